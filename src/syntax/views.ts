import type { Purpose } from './library.js';
import { withoutParentheses, type Node } from './tree.js';

// Each view gives the parts of one kind of node by name, or undefined for any other node.

/** `receiver.name(args)`, or `name(args)`. */
export interface Call {
  readonly node: Node;
  readonly receiver: Node | undefined;
  readonly name: Node;
  /** One that is passed by name, as in `key=abs` or `to: 3`, is a `pair`. */
  readonly args: readonly Node[];
}

/** With purposes, only a call of what the library has for one of them. */
export function asCall(node: Node | null | undefined, ...purposes: Purpose[]): Call | undefined {
  const callee = node?.kind === 'call' && (node.get('function', 'name') ?? node.children[0]);
  if (!callee) return undefined;
  const member = asMember(callee);
  // Of `std::stoi`, the name is `stoi`.
  const name = member?.property ?? (callee.kind ? callee : (callee.get('name') ?? callee));
  if (purposes.length > 0 && !name.means(...purposes)) return undefined;
  // In `sum(n for n in list)`, the one argument stands in the place of the list.
  const args = node.all('arguments').flatMap((at) => (at.kind === 'arguments' ? at.children : at));
  return { node, receiver: member?.object ?? node.get('object'), name, args };
}

/** The call that a node is an argument of. */
export function callTaking(argument: Node, ...purposes: Purpose[]): Call | undefined {
  return argument.isIn('arguments') ? asCall(argument.parent?.parent, ...purposes) : undefined;
}

/** `object.property` */
export function asMember(node: Node): { object: Node; property: Node } | undefined {
  const [object, property] = [node.children[0], node.children.at(-1)];
  return node.kind === 'member' && object && property ? { object, property } : undefined;
}

/** `list[index]` */
export function asIndex(node: Node | null | undefined): { list: Node; index: Node } | undefined {
  const [list, brackets] = node?.kind === 'element' ? node.children : [];
  const index = brackets?.field === 'indices' ? brackets.children[0] : brackets;
  return list && index && { list, index };
}

/** The list that a node is an index of, as `i` is in `list[i]` and in `list.get(i)`. */
export function listIndexedBy(node: Node): Node | undefined {
  if (node.hasKind('text', 'slice')) return undefined;
  const element = asIndex(node.parent) ?? asIndex(node.parent?.parent);
  if (element?.index === node) return element.list;
  const setter = callTaking(node, 'setsAt');
  return setter?.args[0] === node ? setter.receiver : callTaking(node, 'readsAt')?.receiver;
}

/** `left + right`, or `left += right`. */
export interface Operation {
  readonly left: Node;
  readonly operator: Node;
  readonly right: Node;
}

/** With operators, only an operation that has one of them. */
export function asOperation(
  node: Node | null | undefined,
  ...operators: string[]
): Operation | undefined {
  const [left, right, third] = node?.hasKind('binary', 'assignment') ? node.children : [];
  const operator = node?.tokens.find(({ isNamed }) => !isNamed);
  if (!left || !right || third || !operator) return undefined;
  const fits = operators.length === 0 || operators.includes(operator.text);
  return fits ? { left, operator, right } : undefined;
}

/** `base + 2` or `base - 1`. `by` has the sign. */
export function asOffset(node: Node | null | undefined): { base: Node; by: number } | undefined {
  const sum = asOperation(node, '+', '-');
  if (sum?.right.kind !== 'number') return undefined;
  return { base: sum.left, by: Number(sum.operator.text + sum.right.text) };
}

/** `let name = value`, or `name = value`. */
export function asBinding(node: Node | null | undefined): { name: Node; value: Node } | undefined {
  if (!node?.hasKind('declarator', 'assignment')) return undefined;
  const [name, value] = [node.children[0], node.get('value', 'right')];
  return name && value && { name, value };
}

/** An `if`, an `elif` or a ternary. `otherwise` is the body of its `else`, or the next `if`. */
export interface If {
  readonly condition: Node | undefined;
  readonly body: Node;
  readonly otherwise: Node | undefined;
}

export function asIf(node: Node | null | undefined): If | undefined {
  if (!node?.hasKind('if', 'elif', 'ternary')) return undefined;
  const [first, second] = node.children.filter(({ field }) => field !== 'condition');
  const body = node.get('consequence') ?? first;
  const rest = node.kind === 'ternary' ? second : node.get('alternative');
  const otherwise = rest?.kind === 'else' ? rest.children.at(-1) : rest;
  return body && { condition: conditionOf(node), body, otherwise };
}

/** The condition of an `if`, a loop or a ternary, without its parentheses. */
export function conditionOf(node: Node): Node | undefined {
  const condition = node.kind === 'switch' ? undefined : node.get('condition');
  return condition?.isNamed && condition.text !== ';' ? withoutParentheses(condition) : undefined;
}

/** `item` and `collection` are those of `for item in collection`. `head` is all but the body. */
export interface Loop {
  readonly head: readonly Node[];
  readonly item: Node | undefined;
  readonly collection: Node | undefined;
  readonly body: Node;
}

export function asLoop(node: Node): Loop | undefined {
  const body = node.kind === 'loop' ? node.get('body') : undefined;
  if (!body) return undefined;
  const head = node.children.filter(({ field }) => field !== 'body' && field !== 'alternative');
  const item = node.get('left', 'item', 'name', 'declarator');
  return { head, item, collection: node.get('right', 'value'), body };
}

/** The value of `3` or `-1`. */
export function integerOf(node: Node | null | undefined): number | undefined {
  const isNegated = node?.kind === 'unary' && node.hasToken('-');
  const digits = isNegated ? node.children.at(-1) : node;
  const value = digits?.kind === 'number' ? Number(digits.text) : NaN;
  if (!Number.isInteger(value)) return undefined;
  return isNegated ? -value : value;
}

/** What `10`, `'10'` and `"10"` all spell. */
export function literalOf(node: Node): string | undefined {
  if (node.kind === 'number') return node.text;
  return node.kind === 'text' ? /^\w?(["'])(.*)\1$/.exec(node.text)?.[2] : undefined;
}
