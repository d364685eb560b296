import { asEquality, conditionAround } from '../../syntax/conditions.js';
import { isVariable } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import {
  asCall,
  asOffset,
  asOperation,
  callTaking,
  integerOf,
  listIndexedBy,
} from '../../syntax/views.js';
import type { Rule } from './rule.js';
import { shifted } from './writer.js';

const USUAL_CONSTANTS = [0, 1, 2, 3, -1, 10];

/** `i += 2` → `i += 1`: a number that is one off, or should be one of the usual ones. */
export const otherConstant: Rule = {
  name: 'otherConstant',
  cost: 2,
  *changesAt(node) {
    const value = integerOf(node);
    // The 1 of `-1` goes with its sign, and that of `i - 1` is left to `offByOne`.
    const isPart = integerOf(node.parent) !== undefined || asOffset(node.parent);
    if (value === undefined || isPart || isSentinel(node)) return;
    const powersOfTen = Math.abs(value) >= 10 ? [100, 1000] : [];
    for (const other of new Set([value + 1, value - 1, ...USUAL_CONSTANTS, ...powersOfTen]))
      if (other !== value) yield String(other);
  },
};

/** A number that a variable is both set to and tested for. Moving it only hides the fault. */
function isSentinel(constant: Node): boolean {
  const variable = constant.parent?.children.find((other) => other !== constant)?.text;
  const isPair = ({ children: [left, right, third] }: Node): boolean =>
    left?.text === variable && right?.text === constant.text && !third;
  const uses = constant.ancestors().at(-1)?.walk().filter(isPair) ?? [];
  const isSet = uses.some((use) => use.kind === 'declarator' || asOperation(use, '='));
  const isTested = uses.some((use) => asEquality(use));
  // A counter starts at 0 or 1 and is tested for it too, and there the test may be wrong.
  const isCounterTest = ['0', '1'].includes(constant.text) && constant.isIn('binary');
  return isSet && isTested && !isCounterTest;
}

/** `scores[i]` → `scores[i - 1]`, `i + 2` → `i + 1`, or `range(n)` → `range(n + 1)`. */
export const offByOne: Rule = {
  name: 'offByOne',
  cost: 2,
  *changesAt(node) {
    const isIndex = node.kind === 'name' && listIndexedBy(node);
    const isBound =
      node.hasKind('name', 'call') && (node.isIn('slice') || callTaking(node, 'counts'));
    if (isIndex || isBound || asOffset(node))
      yield* [shifted(node.text, -1), shifted(node.text, 1)];
  },
};

/** `scores.push(c)` → `scores.push(Number(c))`: a piece of the game is used as a number. */
export const asNumber: Rule = {
  name: 'asNumber',
  cost: 2,
  *changesAt(node, { scope, dialect }) {
    const isPiece = isVariable(node) && scope.piecesAt(node).some(({ name }) => name === node.text);
    const isItem = node.kind === 'element' || asCall(node, 'readsAt', 'takesLast');
    const isGiven = ['right', 'value', 'consequence', 'alternative'].includes(node.field ?? '');
    const isUsed = isGiven || node.isIn('arguments', 'return', 'binary');
    if (!(isPiece || isItem) || !isUsed || node.isIn('loop') || conditionAround(node)) return;
    const number = dialect.toNumber(node.text);
    // Only an operand needs the parentheses of `(c - '0')`.
    yield node.isIn('binary') || !number.startsWith('(') ? number : number.slice(1, -1);
  },
};
