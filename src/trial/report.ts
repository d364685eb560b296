import {
  DIED,
  NOT_A_SCORE,
  NOT_RUN,
  THREW,
  TIMED_OUT,
  isNumber,
  readNumber,
} from '../diagnosis/answers.js';
import type { Diagnosis } from '../diagnosis/diagnose.js';
import { allScores, gameText } from '../game/games.js';
import type { Blocker } from './obstacle.js';
import { EXAMPLES } from './orders.js';
import type { Ending } from './solution.js';
import type { Findings, Observation } from './trial.js';

export type Verdict =
  'correct' | 'likely-correct' | 'wrong' | 'crash' | 'timeout' | 'compile-error' | 'not-checked';

/** Why the solution was run on no game, or not on all. */
export type Reason = Blocker | { readonly code: NonNullable<Findings['cutShort']> | 'one-game' };

export type Warning =
  | { readonly code: 'state-leak' | Findings['doubts'][number] }
  | { readonly code: 'redefined'; readonly line: number }
  | { readonly code: 'out-of-range'; readonly game: string; readonly line: number | null };

/** What happened on one game, run with fresh state. */
export interface GameRun {
  readonly game: string;
  readonly expected: number;
  readonly actual: number | null;
  /** Whatever came back, as text. */
  readonly returned: string | null;
  readonly error: string | null;
  /** In the solution's own file. */
  readonly line: number | null;
  readonly prints: string;
  readonly ending: Ending | null;
}

export interface Subject {
  readonly file: string | null;
  readonly command: string | null;
  readonly function: string | null;
  readonly language: string | null;
}

/** A report as codes and data, before it is put into words. */
export interface Judgement extends Subject {
  readonly verdict: Verdict;
  readonly games: number;
  readonly wrong: number;
  readonly examplesPassed: number | null;
  readonly examplesFailed: number | null;
  readonly counterexample: GameRun | null;
  /** The game that was asked for alone, right or wrong. */
  readonly onlyGame: GameRun | null;
  readonly diagnosis: Diagnosis | null;
  readonly nsPerGame: number | null;
  readonly peakMemoryBytes: number | null;
  readonly warnings: readonly Warning[];
  readonly reason: Reason | null;
}

function blank(subject: Subject, verdict: Verdict, reason: Reason | null): Judgement {
  return {
    ...subject,
    verdict,
    games: 0,
    wrong: 0,
    examplesPassed: null,
    examplesFailed: null,
    counterexample: null,
    onlyGame: null,
    diagnosis: null,
    nsPerGame: null,
    peakMemoryBytes: null,
    warnings: [],
    reason,
  };
}

export function judgeBlocked(subject: Subject, blocker: Blocker): Judgement {
  return blank(
    subject,
    blocker.code === 'compile-error' ? 'compile-error' : 'not-checked',
    blocker,
  );
}

export function judgeOneGame(subject: Subject, seen: Observation): Judgement {
  const run = toGameRun(seen);
  const isRight = seen.answer === run.expected;
  return {
    ...blank(subject, isRight ? 'likely-correct' : verdictOf(seen), { code: 'one-game' }),
    games: 1,
    wrong: isRight ? 0 : 1,
    counterexample: isRight ? null : run,
    onlyGame: run,
  };
}

export async function judgeFindings(subject: Subject, findings: Findings): Promise<Judgement> {
  const { answers, games, wrong, failure, nsPerGame, cutShort } = findings;
  const examplesRun = EXAMPLES.filter((game) => answers[game] !== NOT_RUN);
  const examplesPassed = examplesRun.filter((game) => answers[game] === allScores()[game]).length;
  const verdict = failure
    ? verdictOf(failure)
    : games === answers.length
      ? 'correct'
      : 'likely-correct';
  return {
    ...blank(subject, verdict, cutShort && { code: cutShort }),
    games,
    wrong,
    examplesPassed,
    examplesFailed: examplesRun.length - examplesPassed,
    counterexample: failure && toGameRun(failure),
    diagnosis:
      failure && (await import('../diagnosis/diagnose.js')).diagnose(answers, failure.game),
    nsPerGame,
    warnings: [...(findings.leaks ? (['state-leak'] as const) : []), ...findings.doubts].map(
      (code) => ({ code }),
    ),
  };
}

function verdictOf({ answer }: Observation): Verdict {
  return answer === TIMED_OUT ? 'timeout' : answer === THREW || answer === DIED ? 'crash' : 'wrong';
}

function toGameRun({ game, answer, detail, line, prints, ending }: Observation): GameRun {
  const returned = isNumber(answer)
    ? String(answer)
    : answer === NOT_A_SCORE
      ? (detail ?? null)
      : null;
  return {
    game: gameText(game),
    expected: allScores()[game]!,
    actual: returned === null ? null : readNumber(returned),
    returned,
    error: returned === null ? (detail ?? null) : null,
    line: line ?? null,
    prints,
    ending: ending ?? null,
  };
}
