import { parametersOf } from '../names.js';
import { nameOf, returnsValue, type Routine, type Syntax } from '../syntax.js';
import type { Node } from '../tree.js';

export const python: Syntax = { statements, routines };

/** What stands under an `if`, such as the one for `__main__`, counts as top level. */
function statements(block: Node): Node[] {
  return block.children.flatMap((statement) => {
    if (statement.type !== 'if_statement') return [statement];
    return [statement, ...statement.all('alternative')]
      .flatMap((branch) => branch.get('consequence', 'body') ?? [])
      .flatMap(statements);
  });
}

function routines(root: Node): Routine[] {
  return root.ownNodes().flatMap((node) => {
    const owner = node.enclosing('class');
    if (owner?.enclosing('class')) return [];
    if (node.type === 'function_definition')
      return nameOf(node).startsWith('__') ? [] : [routine(nameOf(node), owner, node)];
    const [left, right] = [node.get('left'), node.get('right')];
    const isVariable = node.type === 'assignment' && !owner && left?.kind === 'name';
    return isVariable && right ? [routine(left.text, undefined, right)] : [];
  });
}

function routine(name: string, owner: Node | undefined, node: Node): Routine {
  const decorators = node.parent!.children.filter(({ type }) => type === 'decorator');
  const isMarked = (mark: string): boolean => decorators.some(({ text }) => text.includes(mark));
  const parameters = parametersOf(node).slice(owner && !isMarked('staticmethod') ? 1 : 0);
  const takesOne = parameters.length > 0 && !parameters.slice(1).some(isRequired);
  const fits = node.kind === 'function' && takesOne && returnsValue(node);

  const needsInstance = !!owner && !isMarked('staticmethod') && !isMarked('classmethod');
  const init = owner?.ownNodes().find((member) => nameOf(member) === '__init__');
  const ownerName = owner ? nameOf(owner) : null;
  return {
    name,
    owner: ownerName,
    node,
    // Python's own error names a parameter too many. A decorator may change what a function takes.
    takesGame: node.kind !== 'function' || parameters.length > 0 || decorators.length > 0,
    gives: fits ? 'number' : 'other',
    needsArguments: needsInstance && !!init && parametersOf(init).slice(1).some(isRequired),
    callee: owner ? `${ownerName}${needsInstance ? '()' : ''}.${name}` : name,
  };
}

function isRequired({ type, text }: Node): boolean {
  return (type === 'identifier' || type === 'typed_parameter') && !text.startsWith('*');
}
