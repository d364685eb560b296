import type { Source } from '../source/syntax.js';
import { localsOf } from '../source/names.js';
import { clip } from '../text/harmless.js';
import { LIMITS } from '../trial/limits.js';

/** One value that the code set. */
export interface Step {
  readonly line: number;
  readonly name: string;
  readonly value: string;
}

export interface Steps {
  readonly steps: readonly Step[];
  /** Steps that are not shown, and how many shown ones come before them. */
  readonly omitted: { readonly count: number; readonly after: number } | null;
  /** The drivers stop noting after a while, and there may have been more. */
  readonly isCutOff: boolean;
}

const SHOWN = { first: 45, last: 15 };
const LONGEST_VALUE = 80;
// eslint-disable-next-line no-control-regex -- the drivers mark a note with these two
const NOTE = /\x1e(\d+)\t([^\t\x1f]*)\t([^\x1f]*)\x1f/g;

/** A note with no name is one turn of a loop. */
export function notesIn(prints: string): Step[] {
  return [...prints.matchAll(NOTE)].map(([, line, name = '', value = '']) => ({
    line: Number(line),
    name,
    value,
  }));
}

/** Keeps the values that changed, and of a long trace its beginning and its end. */
export function toSteps(notes: readonly Step[], source: Source): Steps {
  const scopes = source.root
    .walk()
    .filter(({ kind }) => kind === 'function')
    .map((fn) => ({ first: fn.line, last: fn.lastLine, locals: localsOf(fn) }));
  const shown = new Map<string, string>();
  const all = notes.flatMap(({ line, name, value }) => {
    const scope = scopes.findLastIndex(
      ({ first, last, locals }) => first <= line && line <= last && locals.has(name),
    );
    const key = `${scope} ${name}`;
    // C++ cannot show what is inside a struct.
    if (name === '' || value.includes('{...}') || shown.get(key) === value) return [];
    shown.set(key, value);
    return { line, name, value: clip(value, LONGEST_VALUE) };
  });

  const isCutOff = notes.length >= LIMITS.NOTES;
  const count = all.length - SHOWN.first - SHOWN.last;
  if (count <= 0) return { steps: all, omitted: null, isCutOff };
  return {
    steps: all.toSpliced(SHOWN.first, count),
    omitted: { count, after: SHOWN.first },
    isCutOff,
  };
}

/** The loop that never ends. Those inside it come round more often than it does. */
export function endlessLoop(notes: readonly Step[]): number | null {
  if (notes.length < LIMITS.NOTES) return null;
  const turns = new Map<number, number>();
  for (const { line, name } of notes.slice(notes.length / 2)) {
    if (name === '') turns.set(line, (turns.get(line) ?? 0) + 1);
  }
  return [...turns].sort((one, other) => one[1] - other[1])[0]?.[0] ?? null;
}
