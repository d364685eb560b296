import { asEquality, isCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { asOperation } from '../../syntax/views.js';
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
    const operator = asOperation(node)?.operator;
    if (!operator) return;
    // `=` and `==` are told apart by where they stand.
    if (operator.text === '=' && isCondition(node))
      return yield [replace(operator, dialect.equals)];
    if (asEquality(node)?.isEqual && node.isIn('simple')) return yield [replace(operator, '=')];
    // `c >= 'D'` may well tell the bonuses apart, but nobody means it.
    const isOfMark = asEquality(node) && hasLiteral(node, ...MARKS);
    for (const other of OTHER_OPERATORS[operator.text]?.split(' ') ?? [])
      if (!isOfMark || !/[<>]/.test(other)) yield [replace(operator, other)];
  },
};
