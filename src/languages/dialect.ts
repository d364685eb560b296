import type { Node } from '../syntax/tree.js';

/** How a language spells the few things that are added to a copy in order to watch it. */
export interface Dialect {
  /** What goes before and after an expression to report it, and then these variables. */
  note(site: number, names: readonly string[]): [string, string];
  /** What turns the expression after it, in parentheses, into true or false. */
  readonly asTruth: string;
  /** What goes around a function's body of one expression, so that a note comes first. */
  entering(note: string, fn: Node): [string, string];
  /** A body of one expression gives its value, even in braces. */
  readonly returnsLoneExpression?: boolean;
  /** A variable that was given no value can be read all the same. */
  readonly readsUnset?: boolean;
  /** Where objects cannot be looked into: a member that shows these fields. */
  showing?(fields: readonly string[]): string;
  /** A statement that ends the game once its loops have come round too often. */
  readonly turn: string;
  /** What ends a statement. */
  readonly end: string;
  /** Without braces, a block is indented. */
  readonly hasBraces: boolean;
}

/** What the languages that look like C have in common. */
export const LIKE_C = {
  end: ';',
  asTruth: '',
  entering: (note: string): [string, string] => [`(${note}, `, ')'],
  hasBraces: true,
} as const;
