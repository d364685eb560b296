import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { Settings } from '../check/options.js';
import { hasWarning, type Result } from '../check/result.js';
import { PUBLISHED_EXAMPLES, gameIndex } from '../game/games.js';
import type { Host } from '../run/host.js';
import { runAlone, type Run } from '../run/run.js';
import { gamesToLearnFrom } from './lead/games.js';
import { Play } from './lead/invariants.js';
import type { Lead } from './lead/lead.js';
import { readRecording } from './reading.js';
import { Observer } from './record/recorder.js';
import type { Step } from './steps.js';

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
  readonly plays: readonly Play[];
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
    plays: [],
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

export async function traceJudged(
  { result: check, opened, answers }: Judged,
  settings: Settings,
): Promise<Trace> {
  if (!('loaded' in opened) || check.games === 0) return untraced(check);
  const { loaded } = opened;
  const example = async (): Promise<Run> =>
    (await runAlone(loaded.build.launcher, gameIndex(PUBLISHED_EXAMPLES[0]), settings.timeoutMs))
      .run;
  const run = check.onlyGame ?? check.counterexample ?? (await example());
  const game = gameIndex(run.game);
  const plain = { ...untraced(check), run, text: opened.copy.text };

  const observer = await Observer.of(loaded, settings);
  // Where answers depend on chance, what passes proves nothing.
  const canLearn = run.actual !== run.expected && !hasWarning(check, 'unrepeatable');
  const mayLeak = answers === null || hasWarning(check, 'state-leak');
  const recorded = observer?.record(game);
  // A host with one lane has room for one runner at a time.
  if (loaded.build.launcher.lanes === 1) await recorded;
  const [traced, passing = []] = await Promise.all([
    recorded,
    canLearn ? observer?.passingPlays(gamesToLearnFrom(game, answers), mayLeak) : undefined,
  ]);
  if (!traced?.recording) return { ...plain, problem: 'not-traceable' };
  const { recording } = traced;
  if (!isAlike(run, traced.run)) {
    const plays = [new Play(run.game, recording.moments), ...passing];
    return { ...plain, plays, problem: 'changed-answer' };
  }
  return { ...plain, ...readRecording(run, recording, passing, loaded.target.node) };
}

/** The same answer, or the same kind of end. */
function isAlike(one: Run, other: Run): boolean {
  const kindOf = ({ returned, ending, error }: Run): string | undefined => {
    if (ending) return ending.code === 'timeout' || ending.code === 'memory' ? 'endless' : 'died';
    return returned ?? error?.split(':', 1)[0];
  };
  return kindOf(one) === kindOf(other);
}
