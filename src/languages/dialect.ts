import type { Node } from '../source/tree.js';

export interface Variable {
  readonly name: string;
  /** As it was declared, in a language that has types. */
  readonly type: string;
}

/** How a language spells the few things that an edit or a trace adds. */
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
  length(list: Variable): string;
  item(list: Variable, index: string): string;
  /** The index of a list's last item, or with 2, of the one before it. */
  fromEnd?(place: number): string;
  /** The head of a loop that counts its items too: what it sets, and what it goes over. */
  numbered?(index: string, item: string, list: string): [string, string];
  /** The quotes that may stand around one character, the usual one first. */
  readonly quotes: string;
  toNumber(text: string): string;
  power(base: string, exponent: string): string;
  readonly equals: string;
  readonly differs: string;
  readonly and: string;
  readonly or: string;
  truth(value: boolean): string;
  /** A statement that does nothing. */
  readonly nothing: string;
  /** What ends a statement. */
  readonly end: string;
  /** Without braces, a block is indented. */
  readonly hasBraces: boolean;
  /** Reading before the start of a list is an error. */
  readonly mindsBounds: boolean;
  /** All variants are one program, so a failure at the top level of one ends them all. */
  readonly isOneProgram?: boolean;
}

/** What the languages that look like C have in common. */
export const LIKE_C = {
  quotes: "'",
  equals: '==',
  differs: '!=',
  and: '&&',
  or: '||',
  truth: String,
  nothing: '{}',
  end: ';',
  asTruth: '',
  entering: (note: string): [string, string] => [`(${note}, `, ')'],
  hasBraces: true,
  mindsBounds: true,
  item: ({ name }: Variable, index: string) => `${name}[${index}]`,
  toNumber: (text: string) => `(${text} - '0')`,
} as const;
