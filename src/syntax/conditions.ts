import { contains, withoutParentheses, type Node } from './tree.js';

export function operatorOf(node: Node): Node | undefined {
  const hasOne =
    (node.kind === 'binary' || node.kind === 'assignment') && node.children.length === 2;
  return hasOne ? node.tokens.find(({ isNamed }) => !isNamed) : undefined;
}

/** The condition of an `if`, a loop or a `?:`. */
export function conditionOf(node: Node): Node | undefined {
  const condition = node.kind === 'switch' ? undefined : node.get('condition');
  return condition?.isNamed && condition.text !== ';' ? withoutParentheses(condition) : undefined;
}

/** A condition and, if it is made with `and` or `or`, the conditions that it joins. */
export function partsOfCondition(condition: Node): Node[] {
  const isJoined = /^(&&|\|\||and|or)$/.test(operatorOf(condition)?.text ?? '');
  return [
    condition,
    ...(isJoined ? condition.children.map(withoutParentheses).flatMap(partsOfCondition) : []),
  ];
}

export function conditionAround(node: Node): Node | undefined {
  const conditions = node.ancestors().flatMap((outer) => conditionOf(outer) ?? []);
  return conditions.find((condition) => contains(condition, node));
}

export function isCondition(node: Node): boolean {
  const whole = conditionAround(node);
  return whole !== undefined && partsOfCondition(whole).includes(node);
}
