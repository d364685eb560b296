import {
  OMIT_HEADERS,
  diffArrays,
  formatPatch,
  structuredPatch,
  type StructuredPatch,
  type StructuredPatchHunk,
} from 'diff';
import { by } from '../../text/collections.js';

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
/** Lines that differ in more tokens than this would take long to compare. */
const MOST_TOKENS = 200;

export function diffOf(before: string, after: string): Diff {
  const bare = patchOf(before, after, 0);
  const lines = bare.hunks.flatMap((hunk) =>
    hunk.oldLines === 0 ? hunk.oldStart - 1 || 1 : oldLinesOf(hunk),
  );
  return { lines, hunks: hunksOf(before, after), diff: formatPatch(bare, OMIT_HEADERS) };
}

export function hunksOf(before: string, after: string): Diff['hunks'] {
  return patchOf(before, after, 1).hunks.map(linesOf);
}

export function oldLinesOf({ oldStart, oldLines }: StructuredPatchHunk): number[] {
  return Array.from({ length: oldLines }, (_, index) => oldStart + index);
}

export function patchOf(before: string, after: string, context: number): StructuredPatch {
  return structuredPatch('', '', before, after, undefined, undefined, { context });
}

function linesOf({ oldStart, newStart, lines: rows }: StructuredPatchHunk): DiffLine[] {
  const side = (sign: string): string[] =>
    rows.filter((row) => row.startsWith(sign)).map((row) => row.slice(1));
  let [oldLine, newLine] = [oldStart, newStart];
  return rows.flatMap((row): DiffLine[] => {
    const text = row.slice(1);
    if (row.startsWith('-'))
      return [{ line: oldLine++, sign: '-', parts: partsOf(text, side('+')) }];
    if (row.startsWith('+'))
      return [{ line: newLine++, sign: '+', parts: partsOf(text, side('-')) }];
    // The one other kind of row says that the last line has no end.
    if (!row.startsWith(' ')) return [];
    const line = oldLine++;
    newLine++;
    return text.trim() ? [{ line, sign: ' ', parts: partsOf(text, []) }] : [];
  });
}

/** Marks what a line does not share with the most alike of the others. A line that is all new has no marks. */
function partsOf(line: string, others: readonly string[]): Stretch[] {
  const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
  const sizeOf = (text: string): number => text.replace(/\s/g, '').length;
  const sharedIn = (parts: Stretch[]): number =>
    sizeOf(parts.map(({ text, isChanged }) => (isChanged ? '' : text)).join(''));
  const comparedWith = (other: string): Stretch[] =>
    (diffArrays(tokensOf(line), tokensOf(other), { maxEditLength: MOST_TOKENS }) ?? [])
      .filter(({ added }) => !added)
      .map(({ value, removed }) => ({ text: value.join(''), isChanged: removed }));
  const [best] = others.map(comparedWith).sort(by((parts) => -sharedIn(parts)));
  const isAlike = best && best.length > 0 && sharedIn(best) >= ALIKE * sizeOf(line);
  return isAlike ? best : [{ text: line, isChanged: false }];
}

/** The line of the first text that a line of the second is, unless it was added. */
export function lineBefore(before: string, after: string, line: number): number | null {
  const { hunks } = patchOf(before, after, 0);
  const above = hunks.filter(({ newStart }) => newStart <= line);
  const last = above.at(-1);
  if (last && line < last.newStart + last.newLines)
    return last.oldLines === last.newLines ? last.oldStart + line - last.newStart : null;
  return line + above.reduce((shift, { oldLines, newLines }) => shift + oldLines - newLines, 0);
}
