import { parametersOf } from '../../syntax/names.js';
import { nameOf, returnsValue, type Routine } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';

/** What stands under an `if`, such as the one for `__main__`, counts as top level. */
export function statements(block: Node): Node[] {
  return block.children.flatMap((statement) => {
    if (!statement.is('if_statement')) return [statement];
    return [statement, ...statement.all('alternative')]
      .flatMap((branch) => branch.get('consequence', 'body') ?? [])
      .flatMap(statements);
  });
}

export function routines(root: Node): Routine[] {
  return root.ownNodes().flatMap((node) => {
    const owner = node.enclosing('class');
    if (owner?.enclosing('class')) return [];
    if (node.is('function_definition'))
      return nameOf(node).startsWith('__') ? [] : [routine(nameOf(node), owner, node)];
    const [left, right] = [node.get('left'), node.get('right')];
    const isVariable = node.is('assignment') && !owner && left?.kind === 'name';
    return isVariable && right ? [routine(left.text, undefined, right)] : [];
  });
}

function routine(name: string, owner: Node | undefined, node: Node): Routine {
  const decorators = node.parent!.children.filter((child) => child.is('decorator'));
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

function isRequired(parameter: Node): boolean {
  return parameter.is('identifier', 'typed_parameter') && !parameter.text.startsWith('*');
}
