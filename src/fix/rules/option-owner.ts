import { replace } from '../../syntax/edit.js';
import { isAssigned, isVariable } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import {
  asCall,
  asOffset,
  asOperation,
  callTaking,
  integerOf,
  listIndexedBy,
} from '../../syntax/views.js';
import { loopAround, loopIndexes, throwCounts } from './loops.js';
import { repeatsOf, type Rule } from './rule.js';
import { shifted } from './writer.js';

// Rules for finding an option, and the throw that it belongs to. No place in the text says which.

/** `throws.indexOf(thrown)` → `i`. Of two equal throws, a search finds only the first. */
export const positionFromLoop: Rule = {
  name: 'positionFromLoop',
  cost: 1,
  *changesAt(node, context) {
    const { scope, dialect } = context;
    // A search that gives an iterator is followed by the start: `find(…) - throws.begin()`.
    const difference = asOperation(node, '-');
    const search = asCall(difference?.left ?? node, 'finds');
    const givesIndex = difference ? !search?.receiver : search?.receiver?.hasKind('name', 'member');
    if (!search || !givesIndex || node.walk().some(({ kind }) => kind === 'text')) return;

    const loop = loopAround(node) ?? node;
    const repeats = repeatsOf(node, (other) => other.text === node.text && contains(loop, other));
    const searches = repeats.map((old) => (old.parent?.kind === 'unwrap' ? old.parent : old));
    if (searches.length === 0) return;
    const list = scope.listOf(search.receiver);
    const latest = list ? [{ text: `${dialect.length(list)} - 1`, needs: [] }] : [];
    for (const { text, needs } of [...loopIndexes(node, context), ...latest])
      yield [...searches.map((old) => replace(old, text)), ...needs];
  },
};

/** `scores[Math.floor(i / 3)]` → `scores[scores.length - 1]`: a count of the throws read so far. */
export const ownerFromCount: Rule = {
  name: 'ownerFromCount',
  cost: 1,
  *changesAt(node, context) {
    const divisor = integerOf(asOperation(node, '/', '//')?.right);
    if (divisor !== 2 && divisor !== 3) return;
    const divisions = repeatsOf(node, ({ text }) => text === node.text);
    if (divisions.length === 0) return;
    for (const { text: count, needs } of throwCounts(node, context)) {
      for (const shift of [-1, 0, -2, 1]) {
        const edits = divisions.map(withRounding).map((owner) => {
          // What is added to the quotient is worked into the shift.
          const offset = asOffset(owner.parent);
          const whole = (offset && owner.parent) ?? owner;
          return replace(whole, shifted(count, shift + (offset?.by ?? 0)));
        });
        yield [...edits, ...needs];
      }
    }
  },
};

/** A quotient with the parentheses, casts and calls that make it whole. */
function withRounding(quotient: Node): Node {
  const { parent } = quotient;
  const isWrapped = quotient.isIn('cast', 'parentheses') && parent?.field !== 'condition';
  const outer = isWrapped ? parent : callTaking(quotient, 'rounds')?.node;
  return outer ? withRounding(outer) : quotient;
}

/** `game[i + 1]` → `tokens[i + 1]`: an index of one copy of the game is used on another. */
export const otherList: Rule = {
  name: 'otherList',
  cost: 1,
  *changesAt(node, { scope }) {
    const { parent } = node;
    const isHolder = isVariable(node) && parent?.children[0] === node;
    if (!isHolder || !node.isIn('element', 'member', 'call') || isAssigned(parent)) return;
    const names = scope.gamesAt(node).map(({ name }) => name);
    if (names.includes(node.text)) yield* names.filter((name) => name !== node.text);
  },
};

/** `thrown[2]` → `thrown[-1]`, or `game[start + 2]` → `game[i + 1]`. A 10 moves its option on. */
export const placeOfOption: Rule = {
  name: 'placeOfOption',
  cost: 1.5,
  *changesAt(node, { scope, writer }) {
    const holder = listIndexedBy(node);
    if (!holder) return;
    const list = scope.listOrText(holder);
    if (node.kind === 'number' && list.holds !== 'numbers')
      yield* [writer.fromEnd(list, 1), writer.fromEnd(list, 2)];
    const start = asOperation(node, '+', '-')?.left;
    for (const { name } of start ? scope.positionsAt(node) : [])
      if (name !== start?.text) yield `${name} + 1`;
  },
};
