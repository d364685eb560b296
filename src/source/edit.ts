import { contains, type Range } from './tree.js';

/** New text for a range of the original. */
export interface Edit extends Range {
  readonly text: string;
  /** For one half of a `wrap`: what it goes around. */
  readonly around?: Range;
}

export function replace({ start, end }: Range, text: string): Edit {
  return { start, end, text };
}

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function wrap(around: Range, before: string, after: string): Edit[] {
  return [
    { ...insert(around.start, before), around },
    { ...insert(around.end, after), around },
  ];
}

/** Spaces in place of a stretch of text, so that every line and column stays where it was. */
export function blank(piece: Range & { readonly text: string }): Edit {
  return replace(piece, piece.text.replace(/[^\n]/g, ' '));
}

/** Wraps nest, the earlier outside the later. An edit inside a replaced range is dropped with it. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const replaced = edits.filter(({ start, end }) => end > start);
  const isDropped = ({ around }: Edit): boolean =>
    around !== undefined &&
    replaced.some((range) => contains(range, around) && !contains(around, range));

  let result = '';
  let at = 0;
  for (const edit of inOrder(edits)) {
    if (edit.start < at || isDropped(edit)) continue;
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

/** At one place: wraps close, then text is inserted, then wraps open, then text is replaced. */
function inOrder(edits: readonly Edit[]): Edit[] {
  const keyed = edits.map((edit, index) => {
    const { start, end, around } = edit;
    if (around === undefined) return { edit, key: [start, end === start ? 1 : 3, -end, index] };
    const closes = start > around.start;
    return {
      edit,
      key: closes ? [start, 0, -around.start, -index] : [start, 2, -around.end, index],
    };
  });
  keyed.sort((one, other) => {
    const place = one.key.findIndex((value, index) => value !== other.key[index]);
    return place < 0 ? 0 : one.key[place]! - other.key[place]!;
  });
  return keyed.map(({ edit }) => edit);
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
