import type { Outline } from './outline.js';
import type { Routine } from './syntax.js';
import type { Node } from './tree.js';

/** What is to be built. */
export interface Program {
  readonly outline: Outline;
  /** Without one, the file is only checked for errors. */
  readonly target: Routine | null;
  /** Top-level statements that were seen to hang, or to end the process. */
  readonly stuck: readonly Node[];
}

const COLUMNS = 10_000;

/** A statement's line and column as one number, by which a driver names it. */
export function placeOf({ line, column }: Node): number {
  return line * COLUMNS + Math.min(column, COLUMNS - 1);
}

export function lineOfPlace(place: number): number {
  return Math.floor(place / COLUMNS);
}

export function statementAt({ statements }: Outline, place: number): Node | undefined {
  const last = statements.findLast((statement) => placeOf(statement) <= place);
  return last && lineOfPlace(place) <= last.lastLine ? last : undefined;
}

/** The statements at these lines that the target does not need. */
export function unneededAt({ outline, target }: Program, lines: readonly number[]): Node[] {
  const needed = target ? outline.neededBy(target) : new Set<Node>();
  return outline.statements.filter((statement) => {
    const { line: first, lastLine: last } = statement;
    return !needed.has(statement) && lines.some((line) => line >= first && line <= last);
  });
}
