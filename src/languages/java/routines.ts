import { parametersOf } from '../../syntax/names.js';
import { classesAround, nameOf, type Routine } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';

export function statements(holder: Node): Node[] {
  return holder.children.flatMap((member) => {
    if (member.is('enum_body_declarations')) return statements(member);
    const body = member.kind === 'class' ? member.get('body') : undefined;
    return body ? statements(body) : [member];
  });
}

export function hasModifier(node: Node, modifier: string): Node | undefined {
  const modifiers = node.children.find((child) => child.is('modifiers'));
  return modifiers?.tokens.find(({ text }) => text === modifier);
}

export function routines(root: Node): Routine[] {
  return root.ownNodes().flatMap((node) => {
    const classes = node.is('method_declaration') ? classesAround(node) : [];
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
  if (!type.is('class_declaration') || hasModifier(type, 'abstract')) return false;
  const constructors = type
    .get('body')!
    .children.filter((member) => member.kind === 'function' && !member.get('type'));
  const isPlain =
    constructors.length === 0 || constructors.some((made) => parametersOf(made).length === 0);
  const outer = type.enclosing('class');
  const isInner =
    outer !== undefined && outer.is('class_declaration') && !hasModifier(type, 'static');
  return isPlain && (!isInner || canBeMade(outer));
}
