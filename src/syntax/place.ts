import type { Node } from './tree.js';

const COLUMNS = 10_000;

/** A statement's line and column as one number, by which a driver names it. */
export function placeOf({ line, column }: Node): number {
  return line * COLUMNS + Math.min(column, COLUMNS - 1);
}

export function lineOfPlace(place: number): number {
  return Math.floor(place / COLUMNS);
}

export function statementAt(statements: readonly Node[], place: number): Node | undefined {
  const last = statements.findLast((statement) => placeOf(statement) <= place);
  return last && lineOfPlace(place) <= last.lastLine ? last : undefined;
}
