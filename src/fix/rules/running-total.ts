import { assigns } from '../../syntax/names.js';
import { contains, statementAround, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { asOperation } from '../../syntax/views.js';
import { loopAround, unusedName } from './loops.js';
import { workFor } from './option-branch.js';
import type { Change, Context, Rule } from './rule.js';
import type { Patch } from './writer.js';

/** For a star, `total *= 2` → `total += previous + value`: only the last two throws count again. */
export const runningTotal: Rule = {
  name: 'runningTotal',
  cost: 3,
  controls: [],
  *changesAt(node, context) {
    const work = workFor('*', node);
    const [first] = work;
    const loop = first && loopAround(node);
    const total = loop && node.walk().find(isDoubling)?.children[0];
    if (!first || !loop || total?.kind !== 'name') return;
    for (const value of context.scope.amountsAt(first))
      if (value.name !== total.text) yield* keepingPrevious(work, loop, total.text, value, context);
  },
};

function isDoubling(node: Node): boolean {
  const doubles = (part: Node): boolean =>
    !!asOperation(part, '*', '*=') && part.children.some(({ text }) => text === '2');
  return node.kind === 'assignment' && node.walk().some(doubles);
}

/** Where the loop has `total += value`, a new variable keeps the previous throw. */
function* keepingPrevious(
  work: readonly Node[],
  loop: Node,
  total: string,
  { name, at }: Variable,
  { writer, dialect }: Context,
): Generator<Change> {
  const { end } = writer;
  const addsValue = (node: Node): boolean => {
    const sum = node.kind === 'simple' ? asOperation(node.children[0], '+=') : undefined;
    return sum?.left.text === total && sum.right.text === name;
  };
  const isOutsideStar = (node: Node): boolean => !work.some((own) => contains(own, node));
  const adding = loop.walk().filter(addsValue).find(isOutsideStar);
  if (!adding) return;
  const previous = unusedName(loop, 'previous', 'lastThrow');
  const declaration = dialect.declareNumber(previous) + end;
  const declaring = writer.before(statementAround(loop) ?? loop, declaration);
  // The branch for `#` must keep its throw's value up to date too.
  const [endOfPenalty] = loop.walk().flatMap((body) => workFor('#', body).slice(-1));
  const afterPenalty = (code: string): Patch[] =>
    endOfPenalty ? [writer.after(endOfPenalty, code + end)] : [];
  const asStar = (...lines: string[]): Patch =>
    writer.replacing(work, lines.join(`${end}\n`) + end);

  // A turn of the loop is a whole throw, and each branch notes what it added.
  yield [
    declaring,
    asStar(`${total} += ${previous} + ${name} * 2`, `${previous} = ${name} * 2`),
    ...afterPenalty(`${previous} = -${name}`),
    writer.after(adding, `${previous} = ${name}${end}`),
  ];

  // A turn is a character, and the value is kept until the next bonus replaces it.
  const setter = adding.parent?.children.find((statement) => assigns(statement, name));
  if (!setter || contains(loop, at)) return;
  const edits = [
    declaring,
    writer.before(setter, `${previous} = ${name}${end}`),
    asStar(`${total} += ${previous} + ${name}`, `${name} *= 2`),
  ];
  yield edits;
  yield [...edits, ...afterPenalty(`${name} = -${name}`)];
}
