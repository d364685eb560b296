import type { Dialect } from '../../languages/dialect.js';
import { asEquality, asJoin, deciderOf, isCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { isVariable } from '../../syntax/names.js';
import { withoutParentheses, type Node } from '../../syntax/tree.js';
import { asOperation, integerOf } from '../../syntax/views.js';
import { loopAround, throwCounts } from './loops.js';
import { repeatsOf, type Rule } from './rule.js';

/** Where the three options stand in a game without a 10, and where the three bonuses do. */
const USUAL_POSITIONS = [
  [2, 5, 8],
  [1, 4, 7],
];

/** `i == 2` → `scores.length == 1`. A 10 or an option moves a throw, but never changes its number. */
export const throwFromCount: Rule = {
  name: 'throwFromCount',
  cost: 1,
  *changesAt(node, context) {
    const name = isCondition(node) && node.walk().find(isVariable)?.text;
    if (!name || !context.scope.positionsAt(node).some((index) => index.name === name)) return;
    const isAlike = (other: Node): boolean =>
      isPositionTest(other, name) && loopAround(other) === loopAround(node);
    if (!isAlike(node)) return;

    // All such tests of the loop are changed together, and then this test alone.
    const all = repeatsOf(node, isAlike);
    for (const tests of all.length > 1 ? [all, [node]] : [[node]]) {
      for (const positions of USUAL_POSITIONS) {
        const outcomes = (test: Node): boolean[] =>
          positions.map((position) => outcomeAt(test, name, position) === true);
        // A test that treats the three throws alike does not go by these positions.
        if (tests.some((test) => new Set(outcomes(test)).size === 1)) continue;
        for (const { text: count, needs } of throwCounts(node, context)) {
          // The count may be 1 on the first throw, or 0, or 2.
          for (const start of [1, 0, 2]) {
            const spelled = (test: Node): string =>
              `${count} ${comparisonFor(outcomes(test), start, context.dialect)}`;
            yield [...tests.map((test) => replace(test, spelled(test))), ...needs];
          }
        }
      }
    }
  },
};

/** A whole test of a position against numbers. One against 0, or a loop's own, is about the text. */
function isPositionTest(node: Node, name: string): boolean {
  const compares = (part: Node): boolean =>
    isCondition(part) && outcomeAt(part, name, 0) !== undefined;
  if (!compares(node) || node.ancestors().some(compares)) return false;
  return deciderOf(node)?.kind !== 'loop' && node.walk().some((part) => integerOf(part));
}

/** What a condition gives at a position. Undefined unless it only compares that with numbers. */
function outcomeAt(condition: Node, name: string, position: number): boolean | undefined {
  const [left, right] = condition.children.map(withoutParentheses);
  const join = asJoin(condition);
  if (join && left && right) {
    const outcomes = [outcomeAt(left, name, position), outcomeAt(right, name, position)];
    if (outcomes.includes(undefined)) return undefined;
    return join.needsBoth ? outcomes.every(Boolean) : outcomes.some(Boolean);
  }
  const bound = integerOf(right);
  if (left?.text !== name || bound === undefined) return undefined;
  const equality = asEquality(condition);
  if (equality) return (position === bound) === equality.isEqual;
  const operator = asOperation(condition, '<', '<=', '>', '>=')?.operator.text;
  if (position === bound) return operator?.endsWith('=');
  return operator?.startsWith(position < bound ? '<' : '>');
}

/** What to compare a count with, for these outcomes on the three throws. It counts from `start`. */
function comparisonFor([first, second, third]: boolean[], start: number, dialect: Dialect): string {
  if (first === third) return `${second ? dialect.equals : dialect.differs} ${start + 1}`;
  if (first) return second ? `< ${start + 2}` : `${dialect.equals} ${start}`;
  return second ? `> ${start}` : `${dialect.equals} ${start + 2}`;
}
