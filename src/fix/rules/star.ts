import { ownFactor } from '../../game/throw.js';
import type { List } from '../../languages/dialect.js';
import { asEquality, asJoin } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { namesRead } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import { asBinding, asIf, asOffset, integerOf } from '../../syntax/views.js';
import { workFor } from './option-branch.js';
import { isSimple, type Context, type Rule } from './rule.js';
import { type Patch } from './writer.js';

// Rules for a star, which doubles its own throw and the one before, and no more.

/** Whatever the star's branch does → `scores[-1] *= 2`, `if len(scores) > 1: scores[-2] *= 2`. */
export const starReach: Rule = {
  name: 'starReach',
  cost: 3,
  controls: [],
  *changesAt(node, context) {
    const { scope, writer } = context;
    const work = workFor('*', node);
    const [first, last] = [work[0], work.at(-1)];
    if (!first || !last) return;
    for (const list of scope.scoresAt(first)) {
      const ways = [...doublings(list, first, context)];
      // Where the throw's own doubling is right, it stays as it was written.
      for (const code of new Set(ways.map(({ previous }) => previous)))
        yield [writer.after(last, code)];
      // So does what comes after the last use of the list, unless that is in the way.
      const end = work.findLastIndex((statement) => namesRead(statement).has(list.name)) + 1;
      for (const count of new Set([end || work.length, work.length]))
        for (const { own, previous } of ways)
          yield [writer.replacing(work.slice(0, count), `${own}\n${previous}`)];
    }
  },
};

/** The statements that double this throw and the previous, for each way in which they may be kept. */
function* doublings(
  list: List,
  place: Node,
  { scope, writer, dialect }: Context,
): Generator<{ own: string; previous: string }> {
  const double = (index: string): string => writer.multiplyItem(list, index, 2) + writer.end;
  const doubleIf = (test: string, index: string): string => dialect.guarded(test, double(index));
  const [last, beforeLast] = [writer.fromEnd(list, 1), writer.fromEnd(list, 2)];

  // This throw is at the end of the list, or at a counter, or just before it.
  yield { own: double(last), previous: doubleIf(`${dialect.length(list)} > 1`, beforeLast) };
  for (const { name: count } of scope.countersAt(place)) {
    yield { own: double(count), previous: doubleIf(`${count} > 0`, `${count} - 1`) };
    yield { own: double(`${count} - 1`), previous: doubleIf(`${count} > 1`, `${count} - 2`) };
  }
}

/** For a star, `total += value` → `total += value; value *= 2`. The next star needs that value. */
export const keepValue: Rule = {
  name: 'keepValue',
  cost: 2,
  *changesAt(node, { scope, writer }) {
    for (const option of ['*', '#'] as const) {
      const last = workFor(option, node).at(-1);
      if (!last) continue;
      const used = scope.variables.usedIn(node);
      for (const { name } of scope.numbersAt(last).filter((number) => used.includes(number)))
        yield [writer.after(last, `${name} *= ${ownFactor(option)}${writer.end}`)];
    }
  },
};

/** `scores[i - 1] *= 2` → `if (i > 0) scores[i - 1] *= 2`. The first throw has none before it. */
export const guardLookBack: Rule = {
  name: 'guardLookBack',
  cost: 2,
  *changesAt(node, { scope, writer, dialect }) {
    const looksBack = (part: Node): boolean =>
      part.means('takesLast') || [-1, -2].includes(asOffset(part)?.by ?? integerOf(part) ?? 0);
    if (!isSimple(node) || !node.walk().some(looksBack)) return;
    const lengths = scope.scoresAt(node).map((list) => dialect.length(list));
    for (const count of [...lengths, ...scope.countersAt(node).map(({ name }) => name)])
      for (const test of [`${count} > 0`, `${count} > 1`])
        yield [writer.replacing([node], dialect.guarded(test, node.text))];
  },
};

/** `last = -10` and `if (last != -10) add(last)` → `last = 0` and `add(last)`. `10S#` is worth -10. */
export const withoutSentinel: Rule = {
  name: 'withoutSentinel',
  cost: 1,
  controls: [],
  *changesAt(node, { writer }) {
    const { name, value } = asBinding(node) ?? {};
    if (!name || !value || !integerOf(value)) return;
    const edits: Patch[] = [];
    for (const test of node.enclosing('function')?.walk() ?? []) {
      const equality = asEquality(test);
      if (equality?.left.text !== name.text || equality.right.text !== value.text) continue;
      // What stays is the rest of the condition, or the branch for a throw that is there.
      const outer = test.ancestors().find(({ kind }) => kind !== 'parentheses');
      const rest = asJoin(outer) && outer?.children.find((part) => !contains(part, test));
      const branch = asIf(outer);
      const kept =
        branch?.condition === test && (equality.isEqual ? branch.otherwise : branch.body);
      if (outer && rest) edits.push(replace(outer, rest.text));
      if (!outer || !kept) continue;
      if (outer.kind === 'ternary') edits.push(replace(outer, kept.text));
      else edits.push(writer.unwrapping(outer, kept));
    }
    if (edits.length > 0) yield [replace(value, '0'), ...edits];
  },
};
