import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { Settings } from '../check/options.js';
import { hasWarning, type Result } from '../check/result.js';
import { PUBLISHED_EXAMPLES, gameIndex } from '../game/games.js';
import type { Host } from '../run/host.js';
import { isEndless, runAlone, type Run } from '../run/run.js';
import { Execution } from '../observe/lead/execution.js';
import { gamesToLearnFrom } from '../observe/lead/games.js';
import type { Lead } from '../observe/lead/lead.js';
import { readRecording } from '../observe/reading.js';
import { Recorder } from '../observe/record/recorder.js';
import type { Step } from '../observe/steps.js';

export interface Trace {
  /** The check that chose the game. */
  readonly check: Result;
  /** The game without tracing. For a hang, its line is that of the endless loop. */
  readonly run: Run | null;
  readonly steps: readonly Step[];
  /** Recording stopped before the game did. */
  readonly isCutOff: boolean;
  readonly lead: Lead | null;
  /** Why a game that ran has no steps. */
  readonly problem: 'changed-answer' | 'not-traceable' | null;
  /** What the traced copy did: on that game first, and then on some that pass. */
  readonly executions: readonly Execution[];
  /** The text that ran, whose lines are those of the user's. */
  readonly text: string;
}

export function untraced(check: Result): Trace {
  return {
    check,
    run: check.failedLoad,
    steps: [],
    isCutOff: false,
    lead: null,
    problem: null,
    executions: [],
    text: '',
  };
}

/** Shows what a solution does on the game asked for, or else on its simplest failing game. */
export async function trace(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Trace> {
  return traceJudged(await judge(submission, settings, host), settings);
}

/** The same, going on from a check. docs/architecture.md has the words, and an example. */
export async function traceJudged(
  { result: check, opened, answers }: Judged,
  settings: Settings,
): Promise<Trace> {
  if (!('loaded' in opened) || check.games === 0) return untraced(check);
  const { loaded } = opened;
  const { launcher } = loaded.build;

  // 1. Choose the game. A right solution is shown on a published example.
  const example = gameIndex(PUBLISHED_EXAMPLES[0]);
  const chosen = check.onlyGame ?? check.counterexample;
  const run = chosen ?? (await runAlone(launcher, example, settings.timeoutMs)).run;
  const game = gameIndex(run.game);
  const plain = { ...untraced(check), run, text: opened.copy.text };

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
    canLearn ? recorder.recordPassing(gamesToLearnFrom(game, answers), mayLeak) : [],
  ]);
  if (!recording) return { ...plain, problem: 'not-traceable' };

  // 3. Read the steps and the lead from the recordings, unless the probes changed the outcome.
  if (outcomeOf(run) !== outcomeOf(tracedRun)) {
    const executions = [new Execution(run.game, recording.events), ...passing];
    return { ...plain, executions, problem: 'changed-answer' };
  }
  return { ...plain, ...readRecording(run, recording, passing, loaded.target.node) };
}

/** The answer, or the kind of end. */
function outcomeOf(run: Run): string | undefined {
  if (run.ending) return isEndless(run) ? 'endless' : 'died';
  return run.returned ?? run.error?.split(':', 1)[0];
}
