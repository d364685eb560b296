import { parametersOf } from '../names.js';
import { classesAround, nameOf, type Routine, type Syntax } from '../syntax.js';
import type { Node } from '../tree.js';

export const java: Syntax = { statements, routines };

function statements(holder: Node): Node[] {
  return holder.children.flatMap((member) => {
    if (member.type === 'enum_body_declarations') return statements(member);
    const body = member.kind === 'class' ? member.get('body') : undefined;
    return body ? statements(body) : [member];
  });
}

export function hasModifier(node: Node, modifier: string): Node | undefined {
  const modifiers = node.children.find(({ type }) => type === 'modifiers');
  return modifiers?.tokens.find(({ type }) => type === modifier);
}

function routines(root: Node): Routine[] {
  return root.ownNodes().flatMap((node) => {
    const classes = node.type === 'method_declaration' ? classesAround(node) : [];
    const owner = classes.at(-1);
    if (!owner || !node.get('body')) return [];
    const [parameter, other] = parametersOf(node);
    const isText = /^(java\.lang\.)?(String|CharSequence)$/.test(
      parameter?.get('type')?.text ?? '',
    );
    const result = node.get('type')!.text;
    const isNumber = /^(int|long|short|double|float|Integer|Long|Double)$/.test(result);
    return {
      name: nameOf(node),
      owner: nameOf(owner),
      node,
      takesGame: isText && !other && !parameter!.get('dimensions'),
      gives: result === 'void' ? 'nothing' : isNumber ? 'number' : 'other',
      needsArguments: !hasModifier(node, 'static') && !canBeMade(owner),
      callee: classes.map(nameOf).join('$'),
    };
  });
}

/** An inner class needs an instance of the class around it too. */
function canBeMade(type: Node): boolean {
  if (type.type !== 'class_declaration' || hasModifier(type, 'abstract')) return false;
  const constructors = type.get('body')!.children.filter((one) => /^constructor/.test(one.type));
  const isPlain =
    constructors.length === 0 || constructors.some((one) => parametersOf(one).length === 0);
  const outer = type.enclosing('class');
  const isInner = outer?.type === 'class_declaration' && !hasModifier(type, 'static');
  return isPlain && (!isInner || canBeMade(outer));
}
