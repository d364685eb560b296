import { atStartOf } from '../../observe/record/statements.js';
import { replace } from '../../syntax/edit.js';
import { statementAround, type Node } from '../../syntax/tree.js';
import { asBinding, asCall, asIf, literalOf } from '../../syntax/views.js';
import { loopAround, unusedName } from './loops.js';
import { hasLiteral, type Change, type Context, type Rule } from './rule.js';
import { statementsOf } from './writer.js';

// Rules for a search that finds only the first of several.

/** `if '10' in game:` → `while '10' in game:`. What was done for the first 10 or `#` is done for each. */
export const everyMatch: Rule = {
  name: 'everyMatch',
  cost: 1,
  controls: [],
  *changesAt(node, context) {
    const { scope, writer, dialect } = context;
    const branch = node.kind === 'if' && node.field !== 'alternative' && asIf(node);
    if (!branch || !branch.condition || branch.otherwise) return;
    const [keyword] = node.tokens;
    const last = statementsOf(branch.body).at(-1);
    if (!keyword || !last) return;
    const caps = atStartOf(dialect, branch.body, dialect.turn);
    const asLoop = [replace(keyword, 'while'), ...caps.map((cap) => ({ ...cap, isCap: true }))];
    if (hasLiteral(branch.condition, '10')) yield asLoop;
    yield* forEachPlace(node, branch.body, context);

    // The place was found beforehand, and must be found again after each turn.
    for (const { name, at } of scope.variables.usedIn(branch.condition)) {
      const finding = asBinding(at.parent)?.value;
      if (!finding || !hasLiteral(finding, '10', '*', '#')) continue;
      const keywords = at.enclosing('declaration')?.tokens.slice(0, 1) ?? [];
      const constants = keywords.filter(({ text }) => dialect.asVariable(text) !== text);
      for (const again of findingsAfter(finding, name))
        yield [
          ...asLoop,
          writer.after(last, `${name} = ${again}${writer.end}`),
          ...constants.map((constant) => replace(constant, dialect.asVariable(constant.text))),
        ];
    }
  },
};

/** `if '#' in marks: negate(marks.index('#'))` → the same for each index at which `marks` has one. */
function* forEachPlace(
  branch: Node,
  body: Node,
  { scope, writer, dialect }: Context,
): Generator<Change> {
  const finding = body.walk().flatMap((part) => asCall(part, 'finds') ?? [])[0];
  const list = scope.listOf(finding?.receiver);
  const mark = finding?.args[0] && literalOf(finding.args[0]);
  if (!finding || !list || !mark || !['*', '#'].includes(mark)) return;
  const index = unusedName(branch, 'i', 'index', 'position');
  const steps = statementsOf(body).map((step) =>
    writer.lifted(step).replaceAll(finding.node.text, index),
  );
  const turn = dialect.guarded(writer.hasCharacter(list, index, mark, true), steps.join('\n'));
  yield [writer.replacing([branch], dialect.counting(index, dialect.length(list), turn))];
}

/** A 10 may be gone once it has been seen to. Otherwise the search must go on behind its last find. */
function findingsAfter(finding: Node, place: string): string[] {
  const same = hasLiteral(finding, '10') ? [finding.text] : [];
  if (asCall(finding, 'finds')?.args.length !== 1) return same;
  return [...same, `${finding.text.slice(0, -1)}, ${place} + 1)`];
}

/** `game.indexOf('10')` → `game.indexOf('10', i)`. From the start, a search finds the first again. */
export const searchOnwards: Rule = {
  name: 'searchOnwards',
  cost: 2,
  *changesAt(node, { scope, writer, dialect }) {
    const loop = loopAround(node);
    if (!loop || asCall(node, 'finds')?.args.length !== 1) return;
    const from = (start: string): string => `${node.text.slice(0, -1)}, ${start})`;
    const place = asBinding(node.parent)?.name.text;
    for (const { name } of scope.indexesAt(node)) if (name !== place) yield from(name);

    // The variable that takes the place then has to outlast the turn.
    const [statement, whole] = [statementAround(node), statementAround(loop)];
    if (!place || !statement || !whole || statement === whole) return;
    yield [
      writer.before(whole, dialect.declareNumber(place, -1) + writer.end),
      writer.replacing([statement], `${place} = ${from(`${place} + 1`)}${writer.end}`),
    ];
  },
};
