import { judge } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { Settings } from '../check/options.js';
import type { Result } from '../check/result.js';
import { NO_MARKS, type Marks } from '../fix/search/marks.js';
import { observe, unobserved, type Observed } from '../observe/observe.js';
import type { Host } from '../run/host.js';
import { findMarks } from './marking.js';

export interface Trace extends Observed {
  /** Null until they have been looked for. */
  readonly marks: Marks | null;
}

export function untraced(check: Result): Trace {
  return { ...unobserved(check), marks: NO_MARKS };
}

/** Shows what a solution does on the game asked for, or else on its simplest failing game. */
export async function trace(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Trace> {
  const judged = await judge(submission, settings, host);
  const observed = await observe(judged, settings);
  return { ...observed, marks: await findMarks(judged, observed, settings) };
}
