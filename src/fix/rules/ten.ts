import {
  asEquality,
  asJoin,
  deciderOf,
  isCondition,
  partsOfCondition,
} from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import type { Node, Range } from '../../syntax/tree.js';
import {
  asCall,
  asIf,
  asOffset,
  asOperation,
  listIndexedBy,
  literalOf,
} from '../../syntax/views.js';
import { by } from '../../text/collections.js';
import { loopIndexes, type Snippet } from './loops.js';
import { hasLiteral, type Context, type Rule } from './rule.js';
import { shifted } from './writer.js';

// Rules for the two digits of a 10.

/** `c == '0' && scores.at(-1) == 1` → `c == '0' && game[i - 1] == '1'`. A throw worth 1 is no 10. */
export const characterBefore: Rule = {
  name: 'characterBefore',
  cost: 1.2,
  *changesAt(node, context) {
    const { dialect } = context;
    const isTen = isCondition(node) ? outcomeForTen(node) : undefined;
    if (isTen === undefined) return;
    // Where the test gets a guard with `or`, that would bind more loosely than an `and` beside it.
    const needsParentheses = !isTen && dialect.mindsBounds && asJoin(node.parent)?.needsBoth;
    const tests = testsForOne(node, isTen, context);
    for (const range of withItsHalves(node))
      for (const { text, needs } of tests)
        yield [replace(range, needsParentheses ? `(${text})` : text), ...needs];
  },
};

/** `n = int(c)` → `n = 10 if game[i - 1] == '1' else int(c)`, in code that knows nothing of 10. */
export const readTen: Rule = {
  name: 'readTen',
  cost: 3,
  *changesAt(node, context) {
    const code = asOperation(node, '-')?.right;
    const isDigit = asCall(node, 'makesNumber') || (code && hasLiteral(code, '0', '48'));
    if (!isDigit || hasLiteral(node.enclosing('function'), '10')) return;
    for (const { text, needs } of testsForOne(node, true, context)) {
      const points = context.dialect.either(text, '10', node.text);
      yield [replace(node, node.isIn('binary') ? `(${points})` : points), ...needs];
    }
  },
};

/** Each way to test that the points at a place begin with a 1, or that they do not. */
function testsForOne(place: Node, isOne: boolean, context: Context): Snippet[] {
  const { scope, writer, dialect } = context;
  const tests: Snippet[] = [];
  for (const game of scope.gamesAt(place)) {
    for (const { text: index, needs } of loopIndexes(place, context)) {
      // The index may be that of the 0, of the 1, or of the bonus after them.
      for (const back of [1, 0, 2]) {
        const test = writer.hasCharacter(game, shifted(index, -back), '1', isOne);
        const guard = isOne ? `> ${back - 1} ${dialect.and}` : `< ${back} ${dialect.or}`;
        const needsGuard = dialect.mindsBounds && back > 0;
        tests.push({ text: needsGuard ? `${index} ${guard} ${test}` : test, needs });
      }
    }
  }
  return tests;
}

/** Whether a condition is meant to be true for a 10, or false. Undefined if it is about other things. */
function outcomeForTen(condition: Node): boolean | undefined {
  const testsMark = condition.walk().some((part) => /[SDT*#]/.test(literalOf(part) ?? ''));
  if (testsMark || testsForZero(condition) || testsCharacterBefore(condition)) return undefined;
  const equality = asEquality(condition);
  const literals = condition.children.map(literalOf);
  if (equality && (literals.includes('1') || literals.includes('10'))) return equality.isEqual;

  // A flag, such as `sawOne`, shows what it means by the branch that has the 10.
  const decider = deciderOf(condition);
  const branch = asIf(decider);
  if (!branch?.condition) return undefined;
  const isBesideZero = testsForZero(branch.condition) && !asJoin(condition);
  if (condition !== branch.condition && !isBesideZero) return undefined;
  if (hasLiteral(branch.body, '10')) return true;
  return decider?.kind === 'ternary' && hasLiteral(branch.otherwise, '10') ? false : undefined;
}

function testsForZero(condition: Node): boolean {
  return condition.walk().some((part) => {
    const compared = asEquality(part)?.right ?? asCall(part, 'equals')?.args[0];
    return compared && literalOf(compared) === '0';
  });
}

/** Whether it has a part such as `game[i - 1] == '1'` already. */
function testsCharacterBefore(condition: Node): boolean {
  const looksBack = (part: Node): boolean => (asOffset(part)?.by ?? 0) < 0 && !!listIndexedBy(part);
  const isOne = (part: Node): boolean => part.kind === 'text' && literalOf(part) === '1';
  return singleTestsIn(condition).some(
    (test) => test.walk().some(looksBack) && test.walk().some(isOne),
  );
}

function singleTestsIn(condition: Node): Node[] {
  return partsOfCondition(condition).filter((part) => !asJoin(part));
}

/**
 * In `c == '0' && scores.length > 0 && scores.at(-1) == 1`, the new test makes both of the last two
 * needless. This gives each run of a condition's parts that holds the test, the longest first.
 */
function withItsHalves(test: Node): Range[] {
  const needsBoth = asJoin(test.parent)?.needsBoth;
  const isJoinedAlike = (node: Node | null): boolean =>
    needsBoth !== undefined && asJoin(node)?.needsBoth === needsBoth;
  const whole = [test, ...test.ancestors()].find(({ parent }) => !isJoinedAlike(parent)) ?? test;
  const isPart = (node: Node): boolean => node === test || !isJoinedAlike(node);
  const parts = whole === test ? [test] : whole.walk((node) => !isPart(node)).filter(isPart);
  const runs = parts.flatMap((_, from) => parts.map((_, to) => parts.slice(from, to + 1)));
  return runs
    .filter((run) => run.includes(test) && !run.some(testsForZero))
    .sort(by((run) => -run.length))
    .map((run) => ({ start: run[0]!.start, end: run.at(-1)!.end }));
}
