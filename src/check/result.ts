import { allScores, gameText } from '../game/games.js';
import { NOT_RUN, fails, type Answers } from '../run/answers.js';
import type { Run } from '../run/run.js';
import type { Warning } from '../run/warning.js';
import type { Reason } from '../syntax/reason.js';
import type { Definition } from '../syntax/rivals.js';
import type { Diagnosis } from './diagnosis/diagnose.js';
import { EXAMPLES } from './sweep/orders.js';
import type { Outcome } from './sweep/trial.js';

export type Verdict =
  'correct' | 'likely-correct' | 'wrong' | 'crash' | 'timeout' | 'compile-error' | 'not-checked';

/** What a check found, as codes and data. A `Report` is the same with words beside them. */
export interface Result {
  readonly file: string | null;
  readonly command: string | null;
  readonly function: string | null;
  readonly language: string | null;
  /** What ran or compiled it, with its version. */
  readonly runtime: string | null;
  readonly verdict: Verdict;
  readonly games: number;
  readonly wrong: number;
  readonly examplesPassed: number | null;
  readonly examplesFailed: number | null;
  readonly failedExamples: readonly string[];
  readonly counterexample: Run | null;
  /** The simplest game that crashes or hangs. */
  readonly firstCrash: Run | null;
  /** The game that was asked for alone, right or wrong. */
  readonly onlyGame: Run | null;
  readonly diagnosis: Diagnosis | null;
  readonly nsPerGame: number | null;
  readonly peakMemoryBytes: number | null;
  readonly warnings: readonly Warning[];
  readonly reason: Reason | null;
  /** Null unless the file holds several solutions. */
  readonly attempts: readonly AttemptResult[] | null;
  /** The error in top-level code that the solution needs. No game counts as run. */
  readonly failedLoad: Run | null;
}

export interface AttemptResult extends Pick<
  Result,
  'verdict' | 'games' | 'wrong' | 'counterexample'
> {
  readonly line: number;
  readonly function: string;
  /** The result's own fields are about this one. */
  readonly counts: boolean;
  /** Of each name that it uses and the file defines more than once, the definition that it got. */
  readonly definitions: readonly Definition[];
}

/** Each one takes a whole check, so any more are listed as not checked. */
export const MOST_ATTEMPTS = 12;

const NOTHING_RUN: Result = {
  file: null,
  command: null,
  function: null,
  language: null,
  runtime: null,
  verdict: 'not-checked',
  games: 0,
  wrong: 0,
  examplesPassed: null,
  examplesFailed: null,
  failedExamples: [],
  counterexample: null,
  firstCrash: null,
  onlyGame: null,
  diagnosis: null,
  nsPerGame: null,
  peakMemoryBytes: null,
  warnings: [],
  reason: null,
  attempts: null,
  failedLoad: null,
};

export function isRight({ verdict }: Pick<Result, 'verdict'>): boolean {
  return verdict === 'correct' || verdict === 'likely-correct';
}

export function hasWarning({ warnings }: Pick<Result, 'warnings'>, code: Warning['code']): boolean {
  return warnings.some((warning) => warning.code === code);
}

export function notRun(reason: Reason): Result {
  const verdict = reason.code === 'compile-error' ? 'compile-error' : 'not-checked';
  return { ...NOTHING_RUN, verdict, reason };
}

export function ofFailedLoad(failedLoad: Run): Result {
  const reason = { code: 'load-failed', line: failedLoad.line! } as const;
  return { ...NOTHING_RUN, verdict: verdictOf(failedLoad), reason, failedLoad };
}

export function ofOneGame(run: Run): Result {
  const passes = run.actual === run.expected;
  return {
    ...NOTHING_RUN,
    verdict: passes ? 'likely-correct' : verdictOf(run),
    games: 1,
    wrong: passes ? 0 : 1,
    counterexample: passes ? null : run,
    firstCrash: run.returned === null ? run : null,
    onlyGame: run,
    reason: { code: 'one-game' },
  };
}

export async function ofTrial(outcome: Outcome): Promise<Result> {
  const { stop, answers, spread, failure, firstCrash, nature, nsPerGame } = outcome;
  const { games, wrong } = count(spread);
  const examples = [...EXAMPLES].filter((game) => answers[game] !== NOT_RUN);
  const failed = examples.filter((game) => answers[game] !== allScores()[game]);
  const warnings: Warning[] = [];
  if (nature !== 'steady')
    warnings.push({ code: nature === 'leaks' ? 'state-leak' : 'unrepeatable' });
  if (!outcome.isSimplest) warnings.push({ code: 'maybe-not-simplest' });

  const rightVerdict = outcome.isComplete ? 'correct' : 'likely-correct';
  return {
    ...NOTHING_RUN,
    verdict: failure ? verdictOf(failure) : rightVerdict,
    games,
    wrong,
    examplesPassed: examples.length - failed.length,
    examplesFailed: failed.length,
    failedExamples: failed.map(gameText),
    counterexample: failure,
    firstCrash,
    diagnosis:
      failure && stop !== 'death'
        ? (await import('./diagnosis/diagnose.js')).diagnose(spread, failure, answers)
        : null,
    nsPerGame,
    warnings,
    reason: stop === 'done' || stop === 'death' ? null : { code: stop },
  };
}

function count(answers: Answers): { games: number; wrong: number } {
  const scores = allScores();
  let games = 0;
  let wrong = 0;
  for (let game = 0; game < answers.length; game++) {
    if (answers[game] !== NOT_RUN) games++;
    if (fails(answers[game]!, scores[game]!)) wrong++;
  }
  return { games, wrong };
}

function verdictOf({ returned, ending }: Run): Verdict {
  if (ending?.code === 'timeout') return 'timeout';
  return returned === null ? 'crash' : 'wrong';
}
