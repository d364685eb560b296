import { parse } from './notation.js';
import { STANDARD_RULES } from './rules.js';
import { scan } from './scanner.js';
import { formatThrow, listThrows } from './throw.js';

// A standard game is known by its index: its three throws are the digits of a number in base 99.

export const THROWS = listThrows(STANDARD_RULES.maxPoints);
export const THROW_TEXTS = THROWS.map(formatThrow);
export const THROW_COUNT = THROWS.length;
export const PAIR_COUNT = THROW_COUNT ** 2;
export const GAME_COUNT = THROW_COUNT ** 3;

export const PUBLISHED_EXAMPLES = [
  '1S2D*3T',
  '1D2S#10S',
  '1D2S0T',
  '1S*2T*3S',
  '1D#2S*3S',
  '1T2D3D#',
  '1D2S3T*',
] as const;

/** The indexes, in `THROWS`, of a game's throws. */
export function throwsOf(game: number): [number, number, number] {
  return [
    Math.floor(game / PAIR_COUNT),
    Math.floor(game / THROW_COUNT) % THROW_COUNT,
    game % THROW_COUNT,
  ];
}

export function gameOf(throws: readonly number[]): number {
  return throws.reduce((game, thrown) => game * THROW_COUNT + thrown);
}

export function gameText(game: number): string {
  const [first, second, third] = throwsOf(game);
  return THROW_TEXTS[first]! + THROW_TEXTS[second]! + THROW_TEXTS[third]!;
}

export function gameIndex(text: string): number {
  return gameOf(parse(text).map((thrown) => THROW_TEXTS.indexOf(formatThrow(thrown))));
}

let scores: Int32Array | undefined;

/** Every game's score, by index. */
export function allScores(): Int32Array {
  if (scores) return scores;
  // A throw affects only its neighbour, so two overlapping pairs give a game's score.
  const partial = { ...STANDARD_RULES, partial: true };
  const alone = THROW_TEXTS.map((text) => scan(text, partial));
  const pairs = Int32Array.from(
    THROW_TEXTS.flatMap((first) => THROW_TEXTS.map((next) => scan(first + next, partial))),
  );
  return (scores = joinPairs(pairs, alone));
}

function joinPairs(pairs: Int32Array, alone: readonly number[]): Int32Array {
  const table = new Int32Array(GAME_COUNT);
  const count = alone.length;
  for (let pair = 0, game = 0; pair < pairs.length; pair++) {
    const second = pair % count;
    const before = pairs[pair]! - alone[second]!;
    for (let third = 0; third < count; third++)
      table[game++] = before + pairs[second * count + third]!;
  }
  return table;
}
