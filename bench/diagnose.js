// Prints, on standard error, the milliseconds that loading and running one diagnosis takes.
import { simplest } from '../dist/check/diagnosis/simplicity.js';
import { THROWS, allScores, gameText, throwsOf } from '../dist/game/games.js';

const tenWithOption = ({ points, option }) => points === 10 && option;
const FAULTS = {
  'one-clause': (throws) => throws.some(tenWithOption),
  'three-clauses': ([a, b, c]) =>
    tenWithOption(a) ||
    (a.option && tenWithOption(b)) ||
    (a.option && b.option && tenWithOption(c)),
  scattered: ([a, b, c]) => (a.points * 7 + b.points * 3 + c.points) % 2 === 0,
  'nearly-all': (throws) => throws.some(({ bonus }) => bonus !== 'S'),
};

const fails = FAULTS[process.argv[2]];
const answers = allScores().map((score, game) =>
  fails(throwsOf(game).map((thrown) => THROWS[thrown])) ? score + 1 : score,
);
const failure = {
  game: gameText(simplest((game) => answers[game] !== allScores()[game])),
  returned: null,
};

const start = performance.now();
const { diagnose } = await import('../dist/check/diagnosis/diagnose.js');
diagnose(answers, failure);
console.error(performance.now() - start);
