import { PAIR_COUNT, THROWS, THROW_COUNT, THROW_TEXTS, allScores } from '../../game/games.js';
import { baseValue, type Throw } from '../../game/throw.js';
import { GameSet } from './game-set.js';
import { isOfKind, type ThrowKind } from './kinds.js';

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

export type Placement = keyof typeof PLACES;

/** The parts in which two throws can be equal. Code that looks a throw up by value confuses them. */
export const PARTS = {
  throw: ({ points, bonus, option }) => `${points}${bonus}${option}`,
  'points-bonus': ({ points, bonus }) => `${points}${bonus}`,
  'bonus-option': ({ bonus, option }) => `${bonus}${option}`,
  value: ({ points, bonus }) => baseValue(points, bonus),
  points: ({ points }) => points,
  bonus: ({ bonus }) => bonus,
} as const satisfies Record<string, (thrown: Throw) => unknown>;

export type ThrowPart = keyof typeof PARTS;

export interface ThrowClause {
  readonly place: Placement;
  readonly throws: readonly ThrowKind[];
  /** Its two throws are equal in this part. */
  readonly equal?: ThrowPart;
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
  if ('place' in clause)
    return clause.equal ? gamesWithEqual(clause, clause.equal) : GameSet.fitting(waysToFit(clause));
  const scores = allScores();
  const { bound, value } = clause;
  if (bound === 'length-from') return GameSet.of((game) => lengthOf(game) >= value);
  const from = bound === 'score-to' ? -Infinity : value;
  const to = bound === 'score-from' ? Infinity : value;
  return GameSet.of((game) => scores[game]! >= from && scores[game]! <= to);
}

/** For each throw, the throws that are equal to it in a part. */
export function equalsIn(part: ThrowPart): number[][] {
  const keys = THROWS.map((thrown) => PARTS[part](thrown));
  return keys.map((key) => [...keys.keys()].filter((other) => keys[other] === key));
}

function gamesWithEqual({ place, throws }: ThrowClause, part: ThrowPart): GameSet {
  const equals = equalsIn(part);
  const set = new GameSet();
  for (const [earlier, later] of PLACES[place] as readonly (readonly number[])[]) {
    const weightOf = (position: number): number => THROW_COUNT ** (2 - position);
    const free = weightOf(3 - earlier! - later!);
    THROWS.forEach((thrown, index) => {
      for (const equal of isOfKind(thrown, throws[1]!) ? equals[index]! : []) {
        const start = index * weightOf(later!) + equal * weightOf(earlier!);
        for (let other = 0; other < THROW_COUNT; other++) set.add(start + other * free);
      }
    });
  }
  return set;
}
