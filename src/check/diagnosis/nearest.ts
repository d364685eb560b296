import { THROWS, allScores, gameOf, throwsOf } from '../../game/games.js';
import { POWER, type Throw } from '../../game/throw.js';
import type { Answers } from '../../run/answers.js';
import { bySimplicity } from './simplicity.js';

/** How far apart two throws are if they differ in one part. Among equals, points come first. */
function distance(a: Throw, b: Throw): number | null {
  const steps = [
    Math.abs(a.points - b.points),
    Math.abs(POWER[a.bonus] - POWER[b.bonus]),
    Number(a.option !== b.option),
  ];
  const part = steps.findIndex((step) => step > 0);
  return steps.filter((step) => step > 0).length === 1 ? steps[part]! * steps.length + part : null;
}

/** The games with one part of one throw changed, nearest first. */
export function neighbours(game: number): number[] {
  const throws = throwsOf(game);
  return throws
    .flatMap((thrown, place) =>
      THROWS.flatMap((other, index) => {
        const far = distance(THROWS[thrown]!, other);
        return far === null ? [] : [{ game: gameOf(throws.with(place, index)), far }];
      }),
    )
    .sort((a, b) => a.far - b.far || bySimplicity(a.game, b.game))
    .map((neighbour) => neighbour.game);
}

export function nearestPassing(answers: Answers, failure: number): number | null {
  const scores = allScores();
  return neighbours(failure).find((game) => answers[game] === scores[game]) ?? null;
}
