import { PAIR_COUNT, THROW_COUNT } from '../game/games.js';

/** A bit per game: a row for each pair of first throws, with the 99 third throws in four words. */
export type GameSet = Int32Array;

export const ROW_WORDS = 4;

export function emptySet(): GameSet {
  return new Int32Array(PAIR_COUNT * ROW_WORDS);
}

export function setOf(has: (game: number) => boolean): GameSet {
  const set = emptySet();
  for (let row = 0, game = 0; row < set.length; row += ROW_WORDS) {
    for (let third = 0, count = THROW_COUNT; third < count; third++) {
      if (has(game++)) set[row + (third >> 5)]! |= 1 << third;
    }
  }
  return set;
}

/** Visits each game of a set by its first two throws, as one number, and its third. */
export function forEachIn(set: GameSet, visit: (pair: number, third: number) => void): void {
  for (let index = 0; index < set.length; index++) {
    for (let word = set[index]!; word !== 0; word &= (word - 1) | 0) {
      visit((index / ROW_WORDS) | 0, lowestThird(word, index));
    }
  }
}

export function union(one: GameSet, other: GameSet): GameSet {
  const set = one.slice();
  for (let index = 0; index < set.length; index++) set[index]! |= other[index]!;
  return set;
}

export function without(one: GameSet, other: GameSet): GameSet {
  const set = one.slice();
  for (let index = 0; index < set.length; index++) set[index]! &= ~other[index]!;
  return set;
}

/** The game at this rank in the set, counting from 0. */
function gameAtRank(set: GameSet, rank: number): number {
  let index = 0;
  let left = rank;
  while (countBits(set[index]!) <= left) left -= countBits(set[index++]!);
  let word = set[index]!;
  for (; left > 0; left--) word &= word - 1;
  return Math.floor(index / ROW_WORDS) * THROW_COUNT + lowestThird(word, index);
}

/** A few games from all over a set of this size, with no rhythm that the games might share. */
export function sampleOf(set: GameSet, size: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) =>
    gameAtRank(set, Math.floor((((index + 1) * 0.618034) % 1) * size)),
  );
}

/** How many games are in both. */
export function overlap(one: GameSet, other: GameSet): number {
  let count = 0;
  for (let index = 0; index < one.length; index++) count += countBits(one[index]! & other[index]!);
  return count;
}

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The third throw of a word's lowest bit. `index` is the word's, in a set. */
export function lowestThird(word: number, index: number): number {
  return (index % ROW_WORDS) * 32 + 31 - Math.clz32(word & -word);
}
