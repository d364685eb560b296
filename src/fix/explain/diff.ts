import { OMIT_HEADERS, diffArrays, formatPatch, structuredPatch } from 'diff';

/** A stretch of a line. `isChanged` marks what the other version of that line lacks. */
export interface Stretch {
  readonly text: string;
  readonly isChanged: boolean;
}

export interface DiffLine {
  /** Counted in the first text, or for an added line, in the second. */
  readonly line: number;
  readonly sign: '-' | '+' | ' ';
  readonly parts: readonly Stretch[];
}

/** How two texts differ. */
export interface Diff {
  /** Lines of the first text. For added lines, that is the one above them. */
  readonly lines: readonly number[];
  /** As a unified diff. */
  readonly diff: string;
  /** Each with a line of context. */
  readonly hunks: readonly (readonly DiffLine[])[];
}

const TOKEN = /[\p{L}\d_]+|[^]/gu;
/** Two lines that share less than this are not versions of one line. */
const ALIKE = 0.35;

export function diffOf(before: string, after: string): Diff {
  const patch = structuredPatch('', '', before, after, undefined, undefined, { context: 0 });
  const old = before.split('\n');
  const lines: number[] = [];
  const hunks: DiffLine[][] = [];
  let shownTo = 0;
  const context = (line: number): DiffLine[] => {
    if (line <= shownTo || !old[line - 1]?.trim()) return [];
    shownTo = line;
    return [{ line, sign: ' ', parts: [{ text: old[line - 1]!, isChanged: false }] }];
  };

  for (const { oldStart, oldLines, newStart, lines: rows } of patch.hunks) {
    const side = (sign: string): string[] =>
      rows.filter((row) => row.startsWith(sign)).map((row) => row.slice(1));
    const [removed, added] = [side('-'), side('+')];
    const marked = (own: string[], others: string[], sign: '-' | '+', start: number): DiffLine[] =>
      own.map((text, index) => ({ line: start + index, sign, parts: partsOf(text, others) }));
    lines.push(
      ...(oldLines > 0 ? removed.map((_, index) => oldStart + index) : [oldStart - 1 || 1]),
    );
    if (hunks.length === 0 || oldStart > shownTo + 2) hunks.push([]);
    hunks
      .at(-1)!
      .push(
        ...context(oldStart - 1),
        ...marked(removed, added, '-', oldStart),
        ...marked(added, removed, '+', newStart),
      );
    shownTo = oldStart + oldLines - 1;
    hunks.at(-1)!.push(...context(oldStart + oldLines));
  }
  return { lines, hunks, diff: formatPatch(patch, OMIT_HEADERS) };
}

/** Marks what a line does not share with the most alike of the others. A line that is all new has no marks. */
function partsOf(line: string, others: readonly string[]): Stretch[] {
  const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
  const sharedIn = (parts: Stretch[]): number =>
    parts
      .filter(({ isChanged }) => !isChanged)
      .map(({ text }) => text)
      .join('')
      .replace(/\s/g, '').length;
  const [best] = others
    .map((other) =>
      diffArrays(tokensOf(line), tokensOf(other))
        .filter(({ added }) => !added)
        .map(({ value, removed }) => ({ text: value.join(''), isChanged: removed })),
    )
    .sort((one, other) => sharedIn(other) - sharedIn(one));
  const isAlike = best && sharedIn(best) >= ALIKE * line.replace(/\s/g, '').length;
  return isAlike ? best : [{ text: line, isChanged: false }];
}

/** The line of the first text that a line of the second is, unless it was added. */
export function lineBefore(before: string, after: string, line: number): number | null {
  const { hunks } = structuredPatch('', '', before, after, undefined, undefined, { context: 0 });
  const above = hunks.filter(({ newStart }) => newStart <= line);
  const last = above.at(-1);
  if (last && line < last.newStart + last.newLines)
    return last.oldLines === last.newLines ? last.oldStart + line - last.newStart : null;
  return line + above.reduce((shift, { oldLines, newLines }) => shift + oldLines - newLines, 0);
}
