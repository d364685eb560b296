import { OMIT_HEADERS, formatPatch, structuredPatch } from 'diff';

export interface DiffLine {
  /** Counted in its own version of the file. */
  readonly line: number;
  readonly sign: '-' | '+';
  readonly text: string;
}

/** How two texts differ. */
export interface Diff {
  /** Lines of the first text. For added lines, that is the one above them. */
  readonly lines: readonly number[];
  /** As a unified diff. */
  readonly diff: string;
  readonly hunks: readonly (readonly DiffLine[])[];
}

export function diffOf(before: string, after: string): Diff {
  const patch = structuredPatch('', '', before, after, undefined, undefined, { context: 0 });
  const lines: number[] = [];
  const hunks = patch.hunks.map(({ oldStart, newStart, lines: rows }) => {
    const side = (sign: DiffLine['sign'], start: number): DiffLine[] =>
      rows
        .filter((row) => row.startsWith(sign))
        .map((row, index) => ({ line: start + index, sign, text: row.slice(1) }));
    const removed = side('-', oldStart);
    lines.push(...(removed.length > 0 ? removed.map(({ line }) => line) : [oldStart - 1 || 1]));
    return [...removed, ...side('+', newStart)];
  });
  return { lines, hunks, diff: formatPatch(patch, OMIT_HEADERS) };
}
