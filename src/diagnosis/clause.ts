import { THROWS, THROW_COUNT, THROW_TEXTS, PAIR_COUNT, allScores } from '../game/games.js';
import { ROW_WORDS, emptySet, setOf } from './game-set.js';
import type { GameSet } from './game-set.js';
import { isOfKind } from './kinds.js';
import type { ThrowKind } from './kinds.js';

/** For each place, the ways in which a clause's throws can stand in a game. */
// prettier-ignore
export const PLACES = {
  any: [[0], [1], [2]],
  first: [[0]],
  second: [[1]],
  third: [[2]],
  'not-last': [[0], [1]],
  'not-first': [[1], [2]],
  next: [[0, 1], [1, 2]],
  later: [[0, 1], [0, 2], [1, 2]],
  another: [[0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]],
  'first-second': [[0, 1]],
  'second-third': [[1, 2]],
  'first-third': [[0, 2]],
  all: [[0, 1, 2]],
} as const satisfies Record<string, readonly (readonly number[])[]>;

export type Place = keyof typeof PLACES;

export interface ThrowClause {
  readonly place: Place;
  readonly throws: readonly ThrowKind[];
}

/** A bound on the game as a whole. */
export interface BoundClause {
  readonly bound: 'score-is' | 'score-from' | 'score-to' | 'length-from';
  readonly value: number;
}

export type Clause = ThrowClause | BoundClause;

/**
 * Bit `n` of `fits[position][throw]` says that the throw may stand there in the clause's `n`th way.
 * A game matches if its three throws share a bit.
 */
export function waysToFit({ place, throws }: ThrowClause): [Uint8Array, Uint8Array, Uint8Array] {
  const ways: readonly (readonly number[])[] = PLACES[place];
  const members = throws.map((kind) => THROWS.map((thrown) => isOfKind(thrown, kind)));
  const at = (position: number): Uint8Array => {
    const fits = new Uint8Array(THROW_COUNT);
    ways.forEach((way, bit) => {
      const allowed = members[way.indexOf(position)];
      for (let thrown = 0; thrown < fits.length; thrown++)
        if (allowed?.[thrown] ?? true) fits[thrown]! |= 1 << bit;
    });
    return fits;
  };
  return [at(0), at(1), at(2)];
}

const LENGTHS = THROW_TEXTS.map((text) => text.length);

export function lengthOf(game: number): number {
  return (
    LENGTHS[(game / PAIR_COUNT) | 0]! +
    LENGTHS[((game / THROW_COUNT) | 0) % THROW_COUNT]! +
    LENGTHS[game % THROW_COUNT]!
  );
}

export function gamesOf(clause: Clause): GameSet {
  if ('bound' in clause) {
    const scores = allScores();
    const { bound, value } = clause;
    if (bound === 'length-from') return setOf((game) => lengthOf(game) >= value);
    const [from, to] = [
      bound === 'score-to' ? -Infinity : value,
      bound === 'score-from' ? Infinity : value,
    ];
    return setOf((game) => scores[game]! >= from && scores[game]! <= to);
  }
  const [first, second, third] = waysToFit(clause);
  // The row of third throws for each set of ways that the first two throws can leave open.
  const rows = new Int32Array(ROW_WORDS << PLACES[clause.place].length);
  for (let word = 0; word < rows.length; word += ROW_WORDS) {
    for (let thrown = 0; thrown < third.length; thrown++) {
      if (third[thrown]! & (word / ROW_WORDS)) rows[word + (thrown >> 5)]! |= 1 << thrown;
    }
  }
  return fill(first, second, rows);
}

function fill(first: Uint8Array, second: Uint8Array, rows: Int32Array): GameSet {
  const set = emptySet();
  for (let one = 0, at = 0; one < first.length; one++) {
    for (let two = 0; two < second.length; two++, at += ROW_WORDS) {
      const row = (first[one]! & second[two]!) * ROW_WORDS;
      if (row !== 0)
        for (let word = 0; word < ROW_WORDS; word++) set[at + word] = rows[row + word]!;
    }
  }
  return set;
}
