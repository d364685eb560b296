import { neighbours } from '../../check/diagnosis/nearest.js';
import { spreadOrder } from '../../check/sweep/orders.js';
import { allScores, gameIndex, gameText } from '../../game/games.js';
import { seededRandom } from '../../game/random.js';
import { DIED, NOT_RUN, TIMED_OUT, fails, type Answers } from '../../run/answers.js';

/** Rich in 10, and in the 0 and 1 that look like it. */
const POINTS = [10, 10, 10, 10, 0, 0, 1, 1, 1, 2, 3, 4, 5, 5, 6, 7, 8, 9];
const BONUSES = ['S', 'S', 'D', 'T'];
const OPTIONS = ['', '', '*', '*', '#'];
/** An option that falls on a 0 changes nothing however it is misread, and would hide a fault. */
const OPTION_ON_ZERO = /(?<!1)0[SDT]([*#]|\d+[SDT]\*)/;
const MOST_NEIGHBOURS = 12;
const DRAWN = { unswept: 500, swept: 4000, failing: 30 };

/** Games that may pass, those nearest to the failing one first. The same for every run. */
export function gamesToLearnFrom(failing: number, answers: Answers | null): number[] {
  const pick = seededRandom();
  const drawThrow = (): string => `${pick(POINTS)}${pick(BONUSES)}${pick(OPTIONS)}`;
  const length = answers ? DRAWN.swept : DRAWN.unswept;
  const drawn = Array.from({ length }, () => drawThrow() + drawThrow() + drawThrow());
  const near = [...neighbours(failing)].slice(0, MOST_NEIGHBOURS).map(gameText);
  const games = [...new Set([...near, ...drawn])].filter((game) => !OPTION_ON_ZERO.test(game));
  const mayPass = (game: number): boolean =>
    !answers || answers[game] === NOT_RUN || answers[game] === allScores()[game];
  return games.map(gameIndex).filter(mayPass);
}

/** A fair sample of the games that fail, but for those that would cost a time limit or a process. */
export function failingGames(answers: Answers): number[] {
  const scores = allScores();
  const found: number[] = [];
  for (const game of spreadOrder()) {
    const answer = answers[game]!;
    if (fails(answer, scores[game]!) && answer !== TIMED_OUT && answer !== DIED) found.push(game);
    if (found.length === DRAWN.failing) break;
  }
  return found;
}
