import {
  asEquality,
  asJoin,
  conditionAround,
  deciderOf,
  isCondition,
  partsOfCondition,
} from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { holderOf } from '../../syntax/names.js';
import type { Node, Range } from '../../syntax/tree.js';
import { asBinding, asCall, asIf, asOffset, listIndexedBy, literalOf } from '../../syntax/views.js';
import { atStartOf } from '../../observe/record/statements.js';
import { loopIndexes } from './loops.js';
import { hasLiteral, type Rule } from './rule.js';
import { shifted, statementsOf } from './writer.js';

// Rules for the two digits of a 10.

/** `c == '0' && scores.at(-1) == 1` → `c == '0' && game[i - 1] == '1'`. A throw worth 1 is no 10. */
export const characterBefore: Rule = {
  name: 'characterBefore',
  cost: 1.2,
  *changesAt(node, context) {
    const { scope, writer, dialect } = context;
    const isTen = isCondition(node) ? outcomeForTen(node) : undefined;
    if (isTen === undefined) return;
    // Where the test gets a guard with `or`, that would bind more loosely than an `and` beside it.
    const needsParentheses = !isTen && dialect.mindsBounds && asJoin(node.parent)?.needsBoth;
    for (const game of scope.gamesAt(node)) {
      for (const { text: index, needs } of loopIndexes(node, context)) {
        // The index may be that of the 0, of the 1, or of the bonus after them.
        for (const back of [1, 0, 2]) {
          let test = writer.hasCharacter(game, shifted(index, -back), '1', isTen);
          const guard = isTen ? `> ${back - 1} ${dialect.and}` : `< ${back} ${dialect.or}`;
          if (dialect.mindsBounds && back > 0) test = `${index} ${guard} ${test}`;
          yield [replace(withItsGuard(node), needsParentheses ? `(${test})` : test), ...needs];
        }
      }
    }
  },
};

/** Whether a condition is meant to be true for a 10, or false. Undefined if it is about other things. */
function outcomeForTen(condition: Node): boolean | undefined {
  const testsMark = condition.walk().some((part) => /^[SDT*#]/.test(literalOf(part) ?? ''));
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

/** In `stack.length > 0 && stack.at(-1) === 1`, the guard is there only for the test. */
function withItsGuard(test: Node): Range {
  const list = holderOf(test.children[0] ?? test)?.text;
  const tests = singleTestsIn(conditionAround(test) ?? test);
  const before = tests[tests.indexOf(test) - 1];
  const isGuard = before?.walk().some(({ text }) => text === list) && !asEquality(before)?.isEqual;
  return before && isGuard ? { start: before.start, end: test.end } : test;
}

/** `if '10' in game:` → `while '10' in game:`. What was done for the first 10 is done for each. */
export const everyTen: Rule = {
  name: 'everyTen',
  cost: 1,
  controls: [],
  *changesAt(node, { scope, writer, dialect }) {
    const branch = node.kind === 'if' && node.field !== 'alternative' && asIf(node);
    if (!branch || !branch.condition || branch.otherwise) return;
    const [keyword] = node.tokens;
    const last = statementsOf(branch.body).at(-1);
    if (!keyword || !last) return;
    const caps = atStartOf(dialect, branch.body, dialect.turn);
    const asLoop = [replace(keyword, 'while'), ...caps.map((cap) => ({ ...cap, isCap: true }))];
    if (hasLiteral(branch.condition, '10')) yield asLoop;

    // The place of the 10 was found beforehand, and must be found again after each turn.
    for (const { name, at } of scope.variables.usedIn(branch.condition)) {
      const finding = asBinding(at.parent)?.value;
      if (!finding || !hasLiteral(finding, '10')) continue;
      const keywords = at.enclosing('declaration')?.tokens.slice(0, 1) ?? [];
      const constants = keywords.filter(({ text }) => dialect.asVariable(text) !== text);
      yield [
        ...asLoop,
        writer.after(last, `${name} = ${finding.text}${writer.end}`),
        ...constants.map((constant) => replace(constant, dialect.asVariable(constant.text))),
      ];
    }
  },
};
