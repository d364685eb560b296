import { PAIR_COUNT, THROW_COUNT, THROW_TEXTS } from '../game/games.js';
import type { Games } from './runner.js';

const LONGEST_LINE = 13;
const LF = 10;

/** A throw has at most four characters, so one 32-bit write copies it. */
const THROW_BYTES = Int32Array.from(THROW_TEXTS, (text) =>
  [...text].reduceRight((bytes, character) => (bytes << 8) | character.charCodeAt(0), 0),
);
const THROW_LENGTH = Uint8Array.from(THROW_TEXTS, (text) => text.length);

/** The games as ASCII, a line each. Every kind of runner is sent this. */
export function toLines(games: Games): Uint8Array {
  if (!(games instanceof Int32Array)) return new TextEncoder().encode(`${games.join('\n')}\n`);
  const bytes = new Uint8Array(games.length * LONGEST_LINE);
  const view = new DataView(bytes.buffer);
  const put = (thrown: number, at: number): number => {
    view.setInt32(at, THROW_BYTES[thrown]!, true);
    return at + THROW_LENGTH[thrown]!;
  };
  let at = 0;
  for (let index = 0; index < games.length; index++) {
    const game = games[index]!;
    at = put((game / PAIR_COUNT) | 0, at);
    at = put(((game / THROW_COUNT) | 0) % THROW_COUNT, at);
    at = put(game % THROW_COUNT, at);
    bytes[at++] = LF;
  }
  return bytes.subarray(0, at);
}
