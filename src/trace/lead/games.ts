import { NOT_RUN, type Answers } from '../../diagnosis/answers.js';
import { neighbours } from '../../diagnosis/nearest.js';
import { allScores, gameIndex } from '../../game/games.js';
import { seededRandom } from '../../trial/random.js';

/** Rich in 10, and in the 0 and 1 that look like it. */
const POINTS = [10, 10, 10, 10, 0, 0, 1, 1, 1, 2, 3, 4, 5, 5, 6, 7, 8, 9];
const BONUSES = ['S', 'S', 'D', 'T'];
const OPTIONS = ['', '', '*', '*', '#'];
const MOST_NEIGHBOURS = 12;
const DRAWN = { unswept: 400, swept: 4000 };

/** Games that may pass, those nearest to the failing one first. The same for every run. */
export function gamesToLearnFrom(failing: number, answers: Answers | null): number[] {
  const pick = seededRandom();
  const drawThrow = (): string => {
    const points = pick(POINTS);
    // A throw like 0T* is worth 0 however it is misread, and would hide a fault.
    return points === 0
      ? `0${pick(BONUSES)}${pick(['', '', '', ...OPTIONS])}`
      : `${points}${pick(BONUSES)}${pick(OPTIONS)}`;
  };
  const length = answers ? DRAWN.swept : DRAWN.unswept;
  const drawn = Array.from({ length }, () => gameIndex(drawThrow() + drawThrow() + drawThrow()));
  const mayPass = (game: number): boolean =>
    !answers || answers[game] === NOT_RUN || answers[game] === allScores()[game];
  return [...new Set([...[...neighbours(failing)].slice(0, MOST_NEIGHBOURS), ...drawn])].filter(
    mayPass,
  );
}
