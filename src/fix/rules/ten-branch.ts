import { testsOfBranch } from '../../syntax/conditions.js';
import { applyEdits, replace } from '../../syntax/edit.js';
import { assigns, namesChanged, namesRead } from '../../syntax/names.js';
import { statementAround, type Node } from '../../syntax/tree.js';
import { asIf, asLoop, asOffset, listIndexedBy } from '../../syntax/views.js';
import { loopIndexes } from './loops.js';
import { hasLiteral, isSimple, type Change, type Context, type Rule } from './rule.js';
import { branchesBeside, stepsLackedBy } from './siblings.js';
import { shifted, statementsOf } from './writer.js';

// Rules for a branch that deals with a 10, and forgets what its second digit moves.

/** `if (isTen) scores.push(10);` → `if (isTen) { scores.push(10); i++; }` */
export const skipZero: Rule = {
  name: 'skipZero',
  cost: 2,
  *changesAt(node, context) {
    const { scope, writer, dialect } = context;
    if (!isForTen(node) || !hasLiteral(node, '10')) return;
    const loop = node.enclosing('loop');
    if (loop && asLoop(loop)?.collection) {
      yield* passingOverZero(node, loop, context);
      return;
    }
    for (const { name } of scope.positionsAt(node))
      if (!assigns(node, name))
        yield [writer.atEndOf(statementsOf(node), dialect.increment(name) + writer.end)];
  },
};

/** A loop over a collection cannot be moved on, so the turn of the 0 must end at once. */
function* passingOverZero(branch: Node, loop: Node, context: Context): Generator<Change> {
  const { scope, writer, dialect } = context;
  const [first] = statementsOf(asLoop(loop)?.body ?? loop);
  if (!first) return;
  for (const game of scope.gamesAt(first)) {
    for (const { text: index, needs } of loopIndexes(first, context)) {
      const digits = [
        [shifted(index, -1), '1'],
        [index, '0'],
      ] as const;
      const tests = digits.map(([at, digit]) => writer.hasCharacter(game, at, digit, true));
      const isZeroOfTen = [`${index} > 0`, ...tests].join(` ${dialect.and} `);
      const inVain = statementsOf(branch).filter((step) => isSimple(step) && assigns(step, index));
      yield [
        ...needs,
        writer.before(first, dialect.guarded(isZeroOfTen, `continue${writer.end}`)),
        ...inVain.map((step) => writer.removing(step)),
      ];
    }
  }
}

/** `points = 10` → `points = 10; option = thrown[3]`, where another branch has `option = thrown[2]`. */
export const optionOfTen: Rule = {
  name: 'optionOfTen',
  cost: 3,
  controls: [],
  *changesAt(node, context) {
    yield* furtherOnForTen(node, context);
    if (!isForTen(node) || hasLiteral(node, '*', '#')) return;
    for (const sibling of branchesBeside(node)) {
      const lacked = stepsLackedBy(node, sibling, context);
      const tests = statementsOf(sibling).filter((step) => hasLiteral(step, '*', '#'));
      const feedsTest = (step: Node): boolean =>
        [...namesChanged(step)].some((name) => tests.some((test) => namesRead(test).has(name)));
      const forOptions = [...lacked.filter(feedsTest), ...tests];
      const codes = forOptions.length > 0 ? copiesOf(forOptions, context) : [];
      // The first copy of a single statement is left to `missingStatement`.
      codes.push(...lacked.flatMap((step) => copiesOf([step], context).slice(1)));
      for (const code of codes) yield [context.writer.atEndOf(statementsOf(node), code)];
    }
  },
};

/** `game[i + 2]` → `game[isTen ? i + 3 : i + 2]`, after a choice that gives 10. */
function* furtherOnForTen(index: Node, context: Context): Generator<Change> {
  const isFixed = index.kind === 'number' || (asOffset(index)?.by ?? 0) > 0;
  if (!isFixed || !indexesOfTextIn(index, context).includes(index)) return;
  const earlier = statementAround(index)?.parent?.children.filter(({ end }) => end <= index.start);
  for (const choice of earlier?.flatMap((statement) => statement.walk()) ?? []) {
    const { condition, body } = asIf(choice) ?? {};
    if (condition && hasLiteral(body, '10') && !hasLiteral(condition, '*', '#'))
      yield context.dialect.either(condition.text, shifted(index.text, 1), index.text);
  }
}

/** Statements as they are, then reading one character further on, and then only if there is one. */
function copiesOf(steps: readonly Node[], context: Context): string[] {
  const { scope, writer, dialect } = context;
  const same = steps.map((step) => writer.lifted(step)).join('\n');
  const [index] = steps.flatMap((step) => indexesOfTextIn(step, context));
  const holder = index && listIndexedBy(index);
  if (!index || !holder) return [same];
  const moved = steps.map((step) => movedOn(step, context)).join('\n');
  const guard = `${dialect.length(scope.listOrText(holder))} > ${shifted(index.text, 1)}`;
  return [same, moved, dialect.guarded(guard, moved)];
}

function isForTen(body: Node): boolean {
  const tests = body.field === 'consequence' ? testsOfBranch(body) : [];
  const hasTen = [body, ...tests].some((code) => hasLiteral(code, '10'));
  return tests.length > 0 && statementsOf(body).length > 0 && hasTen;
}

function indexesOfTextIn(code: Node, { scope }: Context): Node[] {
  const isIndexOfText = (part: Node): boolean => {
    const holder = listIndexedBy(part);
    return !!holder && scope.listOf(holder)?.holds !== 'numbers' && part.kind !== 'unary';
  };
  return code.walk().filter(isIndexOfText);
}

/** A statement that reads its text one character further on, without its indentation. */
function movedOn(step: Node, context: Context): string {
  const edits = indexesOfTextIn(step, context).map(({ start, end, text }) =>
    replace({ start: start - step.start, end: end - step.start }, shifted(text, 1)),
  );
  return applyEdits(step.text, edits).replaceAll(`\n${step.indent}`, '\n');
}
