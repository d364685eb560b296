import { GAME_COUNT, PAIR_COUNT, THROWS, THROW_COUNT, THROW_TEXTS } from '../../game/games.js';
import { POWER } from '../../game/throw.js';
import { NOT_RUN, type Answers } from '../../run/answers.js';

/** Length, then zeros, then powers, then points, spaced so that a game's sums never carry over. */
const THROW_COST = Int32Array.from(THROWS, ({ points, bonus }, index) => {
  const length = THROW_TEXTS[index]!.length;
  return ((length * 4 + Number(points === 0)) * 10 + POWER[bonus]) * 31 + points;
});

function cost(game: number): number {
  const pair = (game / THROW_COUNT) | 0;
  return (
    THROW_COST[(game / PAIR_COUNT) | 0]! +
    THROW_COST[pair % THROW_COUNT]! +
    THROW_COST[game % THROW_COUNT]!
  );
}

export function bySimplicity(a: number, b: number): number {
  return cost(a) - cost(b) || a - b;
}

export function simplest(isWanted: (game: number) => boolean): number | null {
  let best: number | null = null;
  let lowest = Infinity;
  for (let game = 0; game < GAME_COUNT; game++) {
    if (isWanted(game) && cost(game) < lowest) {
      best = game;
      lowest = cost(game);
    }
  }
  return best;
}

/** The games that are simpler than `limit` and have not been run, simplest first. */
export function simplerUnrun(answers: Answers, limit: number): Int32Array {
  const byCost: number[][] = [];
  for (let game = 0; game < GAME_COUNT; game++) {
    if (answers[game] === NOT_RUN && bySimplicity(game, limit) < 0)
      (byCost[cost(game)] ??= []).push(game);
  }
  return Int32Array.from(byCost.flat());
}
