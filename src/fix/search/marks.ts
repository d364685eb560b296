import { MOST_MARKS } from '../../observe/lead/spectrum.js';
import { oldLinesOf, patchOf } from '../explain/diff.js';

/** Where the fault is likely to be: three lines at most, or none. */
export interface Marks {
  readonly lines: readonly number[];
  /** Something is missing between the two lines. */
  readonly isGap: boolean;
}

export const NO_MARKS: Marks = { lines: [], isGap: false };

/** Where a change lies. Of a larger one, the lines that the trace suspects too. */
export function marksOfChange(before: string, after: string, suspects: readonly number[]): Marks {
  const { hunks } = patchOf(before, after, 0);
  const changed = hunks.flatMap(oldLinesOf);
  const last = hunks.at(-1);
  // An import that comes with an added line stands above it.
  if (changed.length === 0 && last)
    return { lines: [last.oldStart - 1, last.oldStart], isGap: true };

  const code = before.split('\n');
  const lines = changed.filter((line) => /\w/.test(code[line - 1]!));
  if (lines.length <= MOST_MARKS) return { lines, isGap: false };
  const suspected = lines.filter((line) => suspects.includes(line));
  return { lines: (suspected.length > 0 ? suspected : lines).slice(0, MOST_MARKS), isGap: false };
}
