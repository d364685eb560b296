import { contains, type Range } from './tree.js';

/** New text for a range of the original. */
export interface Edit extends Range {
  readonly text: string;
  /** For one half of a `wrap`: what it goes around. */
  readonly wraps?: Range;
}

export function replace({ start, end }: Range, text: string): Edit {
  return { start, end, text };
}

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function wrap(wraps: Range, before: string, after: string): Edit[] {
  return [
    { ...insert(wraps.start, before), wraps },
    { ...insert(wraps.end, after), wraps },
  ];
}

/** Spaces in place of a stretch of text, so that every line and column stays where it was. */
export function blank(piece: Range & { readonly text: string }): Edit {
  return replace(piece, piece.text.replace(/[^\n]/g, ' '));
}

/** Wraps nest, the earlier outside the later. An edit inside a replaced range is dropped with it. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const replaced = edits.filter(({ start, end }) => end > start);
  const isDropped = ({ wraps }: Edit): boolean =>
    wraps !== undefined &&
    replaced.some((range) => contains(range, wraps) && !contains(wraps, range));

  let result = '';
  let at = 0;
  for (const edit of inOrder(edits)) {
    if (edit.start < at || isDropped(edit)) continue;
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

function inOrder(edits: readonly Edit[]): Edit[] {
  const closing = edits.filter(({ start, wraps }) => wraps && start > wraps.start);
  const opening = edits.filter(({ start, wraps }) => wraps && start === wraps.start);
  const plain = edits.filter(({ wraps }) => !wraps);
  // Sorting is stable, so edits at one place keep the order of this list.
  return [
    ...closing.reverse().sort((inner, outer) => outer.wraps!.start - inner.wraps!.start),
    ...plain.filter(({ start, end }) => end === start),
    ...opening.sort((outer, inner) => inner.wraps!.end - outer.wraps!.end),
    ...plain.filter(({ start, end }) => end > start).sort((long, short) => short.end - long.end),
  ].sort((a, b) => a.start - b.start);
}

/** Where a place in the edited text was before these edits. */
export function offsetBefore(offset: number, edits: readonly Edit[]): number {
  let shift = 0;
  for (const { start, end, text } of inOrder(edits)) {
    if (offset <= start + shift) break;
    if (offset < start + shift + text.length) return start;
    shift += text.length - (end - start);
  }
  return offset - shift;
}
