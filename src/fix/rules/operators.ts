import type { Dialect } from '../../languages/dialect.js';
import { asEquality, isCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import type { Node } from '../../syntax/tree.js';
import { asOperation, integerOf } from '../../syntax/views.js';
import { hasLiteral, type Rule } from './rule.js';

const MARKS = [...'SDT*#'];
const OTHER_OPERATORS: Readonly<Record<string, string>> = {
  '<': '<= >',
  '<=': '<',
  '>': '>= <',
  '>=': '>',
  '==': '>= <= !=',
  '!=': '== > <',
  '===': '== >= <= !==',
  '!==': '=== != > <',
  '+': '- *',
  '-': '+',
  '*': '+',
  '=': '+= *=',
  '+=': '= -= *=',
  '-=': '+= *=',
  '*=': '= +=',
  '&&': '||',
  '||': '&&',
  and: 'or',
  or: 'and',
  '..<': '...',
  '...': '..<',
};

/** `c < '9'` → `c <= '9'`, or `total = value` → `total += value`. */
export const otherOperator: Rule = {
  name: 'otherOperator',
  cost: 2,
  controls: [false],
  *changesAt(node, { dialect }) {
    const { left, operator, right } = asOperation(node) ?? {};
    if (!left || !operator) return;
    // `last = first * 2` starts again from a value that may be out of date.
    const product = operator.text === '=' ? asOperation(right, '*') : undefined;
    if (product && integerOf(product.right) && product.left.text !== left.text)
      yield [replace(node, `${left.text} *= ${product.right.text}`)];
    for (const other of othersFor(operator.text, node, dialect)) yield [replace(operator, other)];
  },
};

function othersFor(operator: string, node: Node, dialect: Dialect): string[] {
  // `=` and `==` are told apart by where they stand.
  if (operator === '=' && isCondition(node)) return [dialect.equals];
  if (asEquality(node)?.isEqual && node.isIn('simple')) return ['='];
  const others = OTHER_OPERATORS[operator]?.split(' ') ?? [];
  // `c >= 'D'` or `c != 'D'` may well stand in for `c == 'T'`, but nobody means it.
  const isOfMark = asEquality(node) && hasLiteral(node, ...MARKS);
  return isOfMark ? others.filter((other) => other.startsWith('=')) : others;
}
