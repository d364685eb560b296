import type { Dialect } from '../../languages/dialect.js';
import { wrap, type Edit } from '../../syntax/edit.js';
import { hasLine, type Node } from '../../syntax/tree.js';
import { ascending } from '../../text/collections.js';
import { loneExpression } from './placement.js';
import { bodyEntered, type Probe } from './probe.js';
import { after, atStartOf, before } from './statements.js';

// A note is what a probe prints each time that the code comes to it. docs/architecture.md has its format.

/** Room for every note, among the solution's own prints. */
export const NOTES_LIMIT = 8 * 1024 * 1024;

// eslint-disable-next-line no-control-regex
const NOTE = /\x1e(\d+) (\d+)\x1d([^\x1e\x1f]*)\x1f/g;

export interface Note {
  /** It is the first of its game. */
  readonly isFirst: boolean;
  readonly probe: number;
  /** What the probe's expression gave. */
  readonly result: string;
  /** What its variables hold. One that cannot be shown, or is not set, comes as no text. */
  readonly texts: readonly string[];
}

/** Picks the notes out of what a runner printed. */
export function notesIn(prints: string): Note[] {
  return [...prints.matchAll(NOTE)].map(([, count, probe, values = '']) => {
    const [result = '', ...texts] = values.split('\x1d');
    return { isFirst: count === '0', probe: Number(probe), result, texts };
  });
}

/** A probe is known by its index, so one that is left out leaves a null. */
export type Probes = readonly (Probe | null)[];

/** The lines of the probes that had to be left out. */
export function uncoveredLines(all: readonly Probe[], placed: Probes): number[] {
  const lost = all.filter(({ kind }, index) => !placed[index] && kind !== 'operand');
  return ascending(lost.map(({ node }) => node.line));
}

/** Edits that make a file print a note at each of these probes. */
export function noteEdits(root: Node, probes: Probes, dialect: Dialect): Edit[] {
  const notes = probes.flatMap((probe, index) => (probe ? editsAt(probe, index, dialect) : []));
  return [...notes, ...dialect.showTypes(root)];
}

function editsAt(probe: Probe, index: number, dialect: Dialect): Edit[] {
  const { kind, node, reads } = probe;
  const names = reads.map((variable) => dialect.reading(variable));
  const [open, close] = dialect.note(index, names);
  const note = `${open}${kind === 'handler' ? dialect.caught(node) : 0}${close}`;
  const body = bodyEntered(probe);
  const lone = body && kind === 'enter' && loneExpression(body, dialect);
  if (lone) return wrap(lone, ...dialect.entering(note, node));
  if (body) return atStartOf(dialect, body, note);
  if (kind === 'leave' && node.kind === 'return') return before(node, note);
  if (kind === 'leave' || kind === 'statement') return after(dialect, node, note);
  if (kind === 'condition') return wrap(node, `${open}${dialect.asTruth}(`, `)${close}`);
  // In `return(x)`, the note would run into the keyword.
  return wrap(node, ` ${open}`, close);
}

/** Where notes on these lines did not compile, they first read less, and then are left out. */
export function withoutBroken(probes: Probes, lines: readonly number[]): Probes {
  const isAt = (probe: Probe, line: number): boolean =>
    probe.node.line <= line && line <= (bodyEntered(probe)?.line ?? probe.node.lastLine);
  // An error may show on another line than its cause, but not in another function.
  const strays = lines.filter((line) => !probes.some((probe) => probe && isAt(probe, line)));
  return probes.map((probe) => {
    if (!probe || strays.some((line) => hasLine(probe.fn, line))) return null;
    if (!lines.some((line) => isAt(probe, line))) return probe;
    const reads = probe.reads.filter((variable) => probe.uses.includes(variable));
    return reads.length < probe.reads.length ? { ...probe, reads } : null;
  });
}
