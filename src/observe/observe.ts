import type { Judged } from '../check/judge.js';
import type { Settings } from '../check/options.js';
import { hasWarning, type Result } from '../check/result.js';
import { PUBLISHED_EXAMPLES, gameIndex } from '../game/games.js';
import type { Answers } from '../run/answers.js';
import { isEndless, runAlone, type Run } from '../run/run.js';
import { Execution } from './lead/execution.js';
import { failingGames, gamesToLearnFrom } from './lead/games.js';
import { FEW_SUSPECTS, narrow } from './lead/spectrum.js';
import { FEWEST_PASSING, readRecording, type Reading } from './reading.js';
import { Recorder } from './record/recorder.js';

export interface Observed extends Omit<Reading, 'run'> {
  /** The check that chose the game. */
  readonly check: Result;
  /** The game without tracing. For a hang, its line is that of the endless loop. */
  readonly run: Run | null;
  /** The lines where no note could be put. */
  readonly uncovered: readonly number[];
  /** Why a game that ran has no steps. */
  readonly problem: 'changed-answer' | 'not-traceable' | null;
  /** The text that ran, whose lines are those of the user's. */
  readonly text: string;
  readonly recorder: Recorder | null;
  readonly tookMs: number;
}

export function unobserved(check: Result): Observed {
  return {
    check,
    run: check.failedLoad,
    steps: [],
    isCutOff: false,
    uncovered: [],
    lead: null,
    suspects: [],
    problem: null,
    executions: [],
    text: '',
    recorder: null,
    tookMs: 0,
  };
}

/**
 * Records a solution on the game asked for, or else on its simplest failing game.
 * docs/architecture.md has the words, and an example.
 */
export async function observe(
  { result: check, opened, answers }: Judged,
  settings: Settings,
): Promise<Observed> {
  if (!('loaded' in opened) || check.games === 0) return unobserved(check);
  const startedAt = settings.clock();
  const { loaded } = opened;
  const { launcher } = loaded.build;

  // 1. Choose the game. A right solution is shown on a published example.
  const example = gameIndex(PUBLISHED_EXAMPLES[0]);
  const chosen = check.onlyGame ?? check.counterexample;
  const run = chosen ?? (await runAlone(launcher, example, settings.timeoutMs)).run;
  const game = gameIndex(run.game);
  const plain = { ...unobserved(check), run, text: opened.copy.text };

  // 2. Record it, and some games that pass. Where answers depend on chance, those prove nothing.
  const recorder = await Recorder.of(loaded, settings);
  if (!recorder) return { ...plain, problem: 'not-traceable' };
  const canLearn = run.actual !== run.expected && !hasWarning(check, 'unrepeatable');
  const mayLeak = answers === null || hasWarning(check, 'state-leak');
  const recorded = recorder.record(game);
  // A host with one lane has room for one runner at a time.
  if (launcher.lanes === 1) await recorded;
  const [{ run: tracedRun, recording }, passing] = await Promise.all([
    recorded,
    canLearn ? recorder.recordSome('passing', gamesToLearnFrom(game, answers), mayLeak) : [],
  ]);
  if (!recording) return { ...plain, problem: 'not-traceable' };

  // 3. Read the steps and the lead from the recordings, unless the probes changed the outcome.
  if (outcomeOf(run) !== outcomeOf(tracedRun)) {
    const executions = [new Execution(run.game, recording.events), ...passing];
    return { ...plain, executions, problem: 'changed-answer' };
  }
  const { probes, uncovered } = recorder;
  const reading = readRecording(run, recording, passing, probes, loaded.target.node);
  return { ...plain, ...reading, uncovered, recorder, tookMs: settings.clock() - startedAt };
}

/** At most three of the suspects, or none. It records some more games that fail. */
export async function likeliestSuspects(
  { check, suspects, executions, recorder }: Observed,
  answers: Answers,
): Promise<readonly number[]> {
  const [traced, ...passing] = executions;
  if (suspects.length <= FEW_SUSPECTS) return suspects;
  if (!recorder || !traced || passing.length < FEWEST_PASSING) return [];
  const mayLeak = hasWarning(check, 'state-leak');
  const failing = await recorder.recordSome('failing', failingGames(answers), mayLeak);
  return narrow(suspects, [traced, ...failing], passing);
}

/** The answer, or the kind of end. */
function outcomeOf(run: Run): string | undefined {
  if (run.ending) return isEndless(run) ? 'endless' : 'died';
  return run.returned ?? run.error?.split(':', 1)[0];
}
