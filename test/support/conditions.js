// What most tests run under, in place of all 970,299 games and the waits that a learner needs.
import { THROW_TEXTS, gameIndex, gameText } from '../../dist/game/games.js';
import { WAITS } from '../../dist/run/clock.js';
import { spreadOrder } from '../../dist/check/sweep/orders.js';

/** More than are run with fresh state, so that some games are met only in the sweep. */
const FAIR_SAMPLE = 4500;

const throwsLike = (pattern) => THROW_TEXTS.filter((text) => pattern.test(text));
const gamesOf = (firsts, seconds, thirds) =>
  firsts.flatMap((a) => seconds.flatMap((b) => thirds.map((c) => gameIndex(a + b + c))));

const simpleThrows = throwsLike(/^(0|1|9|10)S/);
const FEW_GAMES = Int32Array.from(
  new Set([
    ...spreadOrder().subarray(0, FAIR_SAMPLE),
    // The simplest failure of nearly any fault is among these, so it is the same as on all games.
    ...gamesOf(simpleThrows, simpleThrows, simpleThrows),
    ...gamesOf(['1S'], ['1S'], THROW_TEXTS),
    // Tests plant their rare faults here.
    ...gamesOf(['7D#'], ['4T'], throwsLike(/^9/)),
  ]),
);

export const QUICK = {
  games: () => FEW_GAMES,
  waits: { ...WAITS, lossMs: 100, stepMs: 250, markingMs: 30_000, searchMs: 60_000 },
};
export const ALL_GAMES = { games: spreadOrder };

export const FEW_TEXTS = Array.from(FEW_GAMES, gameText);
export const FEW = FEW_GAMES.length;
/** How many of the few games have a text that fits. */
export const fewLike = (pattern) => FEW_TEXTS.filter((text) => pattern.test(text)).length;
