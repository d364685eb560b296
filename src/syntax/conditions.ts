import { contains, withoutParentheses, type Node } from './tree.js';
import { asOperation, conditionOf, type Operation } from './views.js';

/** `left && right` or `left || right`, in symbols or in words. */
export function asJoin(
  node: Node | null | undefined,
): (Operation & { needsBoth: boolean }) | undefined {
  const join = asOperation(node, '&&', 'and', '||', 'or');
  return join && { ...join, needsBoth: ['&&', 'and'].includes(join.operator.text) };
}

/** `left == right` or `left != right`. */
export function asEquality(node: Node): (Operation & { isEqual: boolean }) | undefined {
  const test = asOperation(node, '==', '===', '!=', '!==');
  return test && { ...test, isEqual: test.operator.text.startsWith('=') };
}

/** A condition and, if it is made with `and` or `or`, the conditions that it joins. */
export function partsOfCondition(condition: Node): Node[] {
  const parts = asJoin(condition) ? condition.children.map(withoutParentheses) : [];
  return [condition, ...parts.flatMap(partsOfCondition)];
}

/** The `if`, loop, `switch` or ternary in whose condition a node stands. */
export function deciderOf(node: Node): Node | undefined {
  const condition = [node, ...node.ancestors()].find(({ field }) => field === 'condition');
  return condition?.parent ?? undefined;
}

export function conditionAround(node: Node): Node | undefined {
  const conditions = node.ancestors().flatMap((outer) => conditionOf(outer) ?? []);
  return conditions.find((condition) => contains(condition, node));
}

export function isCondition(node: Node): boolean {
  const whole = conditionAround(node);
  return whole !== undefined && partsOfCondition(whole).includes(node);
}

/** The condition or the labels that lead into a body, if it is that of an `if` or of a case. */
export function testsOfBranch(body: Node): Node[] {
  const isLabel = ({ kind, field }: Node): boolean => kind === 'label' || field === 'value';
  const owner = body.parent;
  if (body.kind === 'block' && body.children.some(isLabel)) return body.children.filter(isLabel);
  if (!owner || owner.hasKind('block', 'ternary')) return [];
  if (body.field === 'consequence' && owner.hasKind('if', 'elif')) return owner.all('condition');
  // In `case '*' -> …`, the label stands beside the body.
  const isLast = owner.children.at(-1) === body;
  return isLast ? owner.children.filter(({ kind }) => kind === 'label') : [];
}

/** For the body of a last `else`: the first `if` of its chain. */
export function chainOfElse(body: Node): Node | undefined {
  const ifBefore = (node: Node): Node | undefined => {
    const clause = node.isIn('else') ? node.parent : node;
    return clause?.field === 'alternative' && clause.isIn('if') ? clause.parent! : undefined;
  };
  if (body.hasKind('if', 'elif', 'else')) return undefined;
  let chain = ifBefore(body);
  while (chain && ifBefore(chain)) chain = ifBefore(chain);
  return chain;
}
