import { structuredPatch } from 'diff';
import { MOST_MARKS } from '../../observe/lead/spectrum.js';

/** Where the fault is likely to be: three lines at most, or none. */
export interface Marks {
  readonly lines: readonly number[];
  /** Something is missing between the two lines. */
  readonly isGap: boolean;
}

export const NO_MARKS: Marks = { lines: [], isGap: false };

/** Where a change lies. Of a larger one, the lines that the trace suspects too. */
export function marksOfChange(before: string, after: string, suspects: readonly number[]): Marks {
  const { hunks } = structuredPatch('', '', before, after, undefined, undefined, { context: 0 });
  const changed = hunks.filter(({ oldLines }) => oldLines > 0);
  const last = hunks.at(-1);
  // An import that comes with an added line stands above it.
  if (changed.length === 0 && last)
    return { lines: [last.oldStart - 1, last.oldStart], isGap: true };

  const code = before.split('\n');
  const lines = changed
    .flatMap(({ oldStart, oldLines }) => Array.from({ length: oldLines }, (_, at) => oldStart + at))
    .filter((line) => /\w/.test(code[line - 1]!));
  if (lines.length <= MOST_MARKS) return { lines, isGap: false };
  const suspected = lines.filter((line) => suspects.includes(line));
  return { lines: (suspected.length > 0 ? suspected : lines).slice(0, MOST_MARKS), isGap: false };
}
