import { PUBLISHED_EXAMPLES, gameIndex } from '../game/games.js';
import type { Dialect } from '../languages/dialect.js';
import type { Language } from '../languages/language.js';
import { noteEdits } from '../repair/notes.js';
import { endlessLoop, notesIn, toSteps, type Steps } from '../repair/steps.js';
import { CannotRun, reasonOf } from '../source/reason.js';
import { runAlone, type Run } from '../trial/run.js';
import type { Host } from './host.js';
import { judge } from './judge.js';
import type { Loaded } from './load.js';
import type { Submission } from './copy.js';
import type { Settings } from './options.js';
import type { Result } from './result.js';

/** Room for every note, among the solution's own prints. */
const PRINT_LIMIT = 4 * 1024 * 1024;

export interface Trace extends Steps {
  /** The check that chose the game. */
  readonly check: Result;
  /** The game without tracing. For a hang, its line is that of the endless loop. */
  readonly run: Run | null;
  /** Why a game that ran has no steps. */
  readonly problem: 'changed-answer' | 'not-traceable' | null;
  /** The text that ran, whose lines are those of the user's. */
  readonly text: string;
}

export function untraced(check: Result): Trace {
  return { check, run: null, problem: null, steps: [], omitted: null, isCutOff: false, text: '' };
}

/** Throws `CannotRun` for a language whose code stardart cannot edit. */
export function dialectOf({ name, dialect }: Language): Dialect {
  if (!dialect) throw new CannotRun({ code: 'unsupported-language', language: name });
  return dialect;
}

/** Shows the values that a solution sets on the game asked for, or else its simplest failing game. */
export async function trace(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Trace> {
  if (submission.language !== 'post') dialectOf(submission.language);
  const { result: check, opened } = await judge(submission, settings, host);
  if (!('loaded' in opened) || check.games === 0)
    return { ...untraced(check), run: check.failedLoad };
  const { loaded } = opened;
  const { source } = loaded.program.outline;
  const dialect = dialectOf(loaded.program.language);

  const known = check.onlyGame ?? check.counterexample;
  const run =
    known ??
    (await runAlone(loaded.build.launcher, gameIndex(PUBLISHED_EXAMPLES[0]), settings.timeoutMs))
      .run;
  const plain = { ...untraced(check), run, text: source.text };

  const traced = await runWithNotes(loaded, dialect, run, settings);
  if (!traced) return { ...plain, problem: 'not-traceable' };
  if (!isAlike(run, traced)) return { ...plain, problem: 'changed-answer' };
  const notes = notesIn(traced.prints);
  const hangs = run.ending?.code === 'timeout' || run.ending?.code === 'memory';
  const line = hangs ? (endlessLoop(notes) ?? notes.at(-1)?.line ?? null) : run.line;
  return { ...plain, ...toSteps(notes, source), run: { ...run, line } };
}

async function runWithNotes(
  { program, build, target }: Loaded,
  dialect: Dialect,
  { game }: Run,
  settings: Settings,
): Promise<Run | null> {
  const { source } = program.outline;
  try {
    const launcher = await build.variants!([noteEdits(source, dialect, target)]);
    const { run } = await runAlone(launcher, gameIndex(game), settings.timeoutMs, PRINT_LIMIT);
    settings.signal?.throwIfAborted();
    return run;
  } catch (error) {
    settings.signal?.throwIfAborted();
    reasonOf(error);
    return null;
  }
}

/** The same answer, or the same kind of end. */
function isAlike(one: Run, other: Run): boolean {
  const kindOf = ({ returned, ending, error }: Run): string | undefined => {
    if (ending) return ending.code === 'timeout' || ending.code === 'memory' ? 'endless' : 'died';
    return returned ?? error?.split(':', 1)[0];
  };
  return kindOf(one) === kindOf(other);
}
