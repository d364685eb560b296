import {
  GAME_COUNT,
  PAIR_COUNT,
  PUBLISHED_EXAMPLES,
  THROW_COUNT,
  gameIndex,
} from '../../game/games.js';
import { REVEALING_GAMES } from '../diagnosis/revealing.js';

export const EXAMPLES = Int32Array.from(PUBLISHED_EXAMPLES, gameIndex);
export const TELLING_GAMES = Int32Array.from(
  [...PUBLISHED_EXAMPLES, ...Object.values(REVEALING_GAMES)],
  gameIndex,
);

// Steps near the golden section of each count, and prime to it, reach everything and spread evenly.
const GAME_STEP = 599_681;
const PAIR_STEP = 6_058;
const SCATTERED = 16_384;

let spread: Int32Array | undefined;

/**
 * Every game, in an order whose every beginning is a fair sample: the telling games, a scatter,
 * then rows of 99 neighbours, which the processor runs much faster.
 */
export function spreadOrder(): Int32Array {
  return (spread ??= makeOrder());
}

function makeOrder(): Int32Array {
  const first = new Set(TELLING_GAMES);
  for (let step = 0; step < SCATTERED; step++) first.add((step * GAME_STEP) % GAME_COUNT);
  const order = new Int32Array(GAME_COUNT);
  const taken = new Uint8Array(GAME_COUNT);
  order.set([...first]);
  for (const game of first) taken[game] = 1;
  addRows(order, first.size, taken);
  return order;
}

function addRows(order: Int32Array, start: number, taken: Uint8Array): void {
  for (let step = 0, at = start; step < PAIR_COUNT; step++) {
    const row = ((step * PAIR_STEP) % PAIR_COUNT) * THROW_COUNT;
    for (let game = row, end = row + THROW_COUNT; game < end; game++)
      if (taken[game] === 0) order[at++] = game;
  }
}
