import { assigns } from '../../syntax/names.js';
import { contains, statementAround, type Node } from '../../syntax/tree.js';
import { asOperation } from '../../syntax/views.js';
import { loopAround, unusedName } from './loops.js';
import { workFor } from './option-branch.js';
import type { Change, Context, Rule } from './rule.js';
import type { Patch } from './writer.js';

/** A statement that adds a throw's value to a total. */
interface Adding {
  readonly statement: Node;
  readonly total: string;
  readonly value: Node;
}

/** For a star, `total *= 2` → `total += previous + value`: only the last two throws count again. */
export const runningTotal: Rule = {
  name: 'runningTotal',
  cost: 3,
  controls: [],
  *changesAt(node, context) {
    const work = workFor('*', node);
    const loop = work.length > 0 && loopAround(node);
    if (!loop) return;
    const outside = loop.walk().filter((statement) => !contains(node, statement));
    const adding = outside.flatMap(asAdding).find(({ total }) => assigns(node, total));
    if (adding) yield* keepingPrevious(work, loop, adding, context);
  },
};

/** `total += value`, or `total = total + value`. */
function asAdding(statement: Node): Adding[] {
  const [work] = statement.kind === 'simple' ? statement.children : [];
  const setting = asOperation(work, '=');
  const sum = asOperation(work, '+=') ?? asOperation(setting?.right, '+');
  if (sum?.left.kind !== 'name' || sum.right.kind !== 'name') return [];
  const total = sum.left.text;
  return setting && setting.left.text !== total ? [] : [{ statement, total, value: sum.right }];
}

/** A new variable keeps the previous throw. */
function* keepingPrevious(
  work: readonly Node[],
  loop: Node,
  { statement: adding, total, value }: Adding,
  { scope, writer, dialect }: Context,
): Generator<Change> {
  const { end } = writer;
  const name = value.text;
  const previous = unusedName(loop, 'previous', 'lastThrow');
  const declaration = dialect.declareNumber(previous) + end;
  const declaring = writer.before(statementAround(loop) ?? loop, declaration);
  const keeping = writer.after(adding, `${previous} = ${name}${end}`);
  // The branch for `#` must keep its throw's value up to date too.
  const [endOfPenalty] = loop.walk().flatMap((body) => workFor('#', body).slice(-1));
  const afterPenalty = (code: string): Patch[] =>
    endOfPenalty ? [writer.after(endOfPenalty, code + end)] : [];
  const asStar = (...lines: string[]): Patch =>
    writer.replacing(work, lines.join(`${end}\n`) + end);

  // The value is added after its option has been seen to, so the total lacks it still.
  const doubling = work.find((statement) => assigns(statement, total));
  if (doubling && work.length > 1)
    yield [declaring, writer.replacing([doubling], `${total} += ${previous}${end}`), keeping];

  // A turn of the loop is a whole throw, and each branch notes what it added.
  yield [
    declaring,
    asStar(`${total} += ${previous} + ${name} * 2`, `${previous} = ${name} * 2`),
    ...afterPenalty(`${previous} = -${name}`),
    keeping,
  ];

  // The value has been added already, and the next bonus replaces it.
  const starring = asStar(`${total} += ${previous} + ${name}`, `${name} *= 2`);
  const declared = scope.variables.meantBy(value)?.at;
  const setter = adding.parent?.children.find((statement) => assigns(statement, name));
  // Or it lasts for one turn, and is kept at the end of that.
  const last = loop.get('body')?.children.at(-1);
  const isPerTurn = declared && contains(loop, declared);
  const keptLate = last && writer.after(last, `${previous} = ${name}${end}`);
  const keptEarly = setter && !isPerTurn && writer.before(setter, `${previous} = ${name}${end}`);
  for (const kept of [keptEarly, keptLate]) {
    if (!kept) continue;
    yield [declaring, kept, starring];
    if (endOfPenalty) yield [declaring, starring, ...afterPenalty(`${name} = -${name}`), kept];
  }
}
