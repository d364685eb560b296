import { asEquality, isCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { asOperation } from '../../syntax/views.js';
import { hasLiteral, type Rule } from './rule.js';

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
    for (const other of OTHER_OPERATORS[operator.text]?.split(' ') ?? [])
      yield [replace(operator, other)];
  },
};

/** `n ^ 2` or `n * 2` → `n ** 2`, which a bonus asks for. */
export const asPower: Rule = {
  name: 'asPower',
  cost: 1,
  repeatsLoosely: true,
  *changesAt(node, { dialect }) {
    const { left, right } = asOperation(node, '*', '^', '*=', '^=') ?? {};
    if (!left || !right || (right.kind === 'number' && !hasLiteral(right, '2', '3'))) return;
    const power = dialect.power(left.text, right.text);
    yield node.kind === 'binary' ? power : [replace(node, `${left.text} = ${power}`)];
  },
};
