import type { Edit } from '../syntax/edit.js';
import type { Node } from '../syntax/tree.js';
import type { Variable } from '../syntax/variables.js';

/** A variable that holds several things, as it was seen to. */
export interface List {
  readonly name: string;
  /** As it was declared, in a language that has types. */
  readonly type: string;
  /** `text` is one string, and `texts` a list of strings or characters. */
  readonly holds: 'text' | 'texts' | 'numbers';
}

/** The pieces that a game can be cut into, with the pattern of one piece. */
export const PIECES = {
  tokens: String.raw`\d+|\D`,
  throws: String.raw`\d+[SDT][*#]?`,
  points: String.raw`\d+`,
  marks: String.raw`\D+`,
};

export type Pieces = keyof typeof PIECES;

/** A list's first value, or statements that fill it once it has been declared empty. */
export type Splitter = { value: string } | { statements: string };

/**
 * How a language spells what stardart adds to a file. A tab stands for one step of indentation,
 * and a statement comes without its `end` unless it is inside another.
 */
export interface Dialect {
  /** What ends a statement. */
  readonly end: string;
  /** Without braces, a block is indented. */
  readonly hasBraces: boolean;

  // For a trace.

  /** What goes before and after an expression to report it, and then these variables. */
  note(probe: number, names: readonly string[]): [string, string];
  /** What a note is given in order to read a variable. */
  reading(variable: Variable): string;
  /** An expression that gives what a handler has caught, or 0 where that cannot be had. */
  caught(handler: Node): string;
  /** What turns the expression after it, in parentheses, into true or false. */
  readonly asTruth: string;
  /** What goes around a function's body of one expression, so that a note comes first. */
  entering(note: string, fn: Node): [string, string];
  /** A statement that ends the game once its loops have come round too often. */
  readonly turn: string;
  /** A body of one expression gives its value, even in braces. */
  readonly returnsLoneExpression: boolean;
  /** Whether a function of one expression is seen to give nothing, whatever that expression gives. */
  dropsValue(fn: Node): boolean;
  /** A variable that was given no value can be read all the same. */
  readonly readsUnset: boolean;
  /** Whether a function keeps its meaning with notes in it. */
  canTrace(fn: Node): boolean;
  /** Whether nothing may come before a statement in its block. */
  mustComeFirst(statement: Node): boolean;
  /** Whether a note cannot read what a variable leads to. */
  isPointer(variable: Variable): boolean;
  /** Whether a variable looks into another, which may have changed or gone since. */
  isView(variable: Variable): boolean;
  /** Whether reading a variable would run the user's code. */
  isComputed(variable: Variable): boolean;
  /** What a note needs in order to look into the file's own types. */
  showTypes(root: Node): Edit[];

  // For a fix.

  readonly equals: string;
  readonly differs: string;
  readonly and: string;
  readonly or: string;
  /** What goes before an `if` to chain it to the one above. */
  readonly chain: string;
  /** The quotes that may stand around one character, the usual one first. */
  readonly quotes: string;
  /** A statement that does nothing. */
  readonly nothing: string;
  /** Reading before the start of a list is an error, or reads its end. */
  readonly mindsBounds: boolean;
  /** All variants start together, so a failure at the top level of one ends them all. */
  readonly isOneProgram: boolean;
  truth(value: boolean): string;
  /** The code may be several lines. */
  guarded(condition: string, code: string): string;
  either(condition: string, ifTrue: string, ifFalse: string): string;
  otherwise(statement: string): string;
  /** A loop whose index goes from 0 up to a length. */
  counting(index: string, length: string, code: string): string;
  /** Its value is 0, unless another is given. */
  declareNumber(name: string, value?: number): string;
  /** What a declaration's keyword must become, if its variable is to be assigned again. */
  asVariable(keyword: string): string;
  increment(name: string): string;
  toNumber(text: string): string;
  power(base: string, exponent: string): string;
  /** The lines that a file lacks at its top, for this new code. */
  imports(code: string, file: string): string[];
  /** A test of a character. Null unless a number can stand for a condition, and be mistaken for it. */
  isDigit(character: string): string | null;
  /** A test of an item of this list. */
  isBonus(item: string, list: List): string;

  length(list: List): string;
  item(list: List, index: string): string;
  /** The index of the last item of a list of this length, or with 2, of the one before it. */
  fromEnd(length: string, count: number): string;
  /** Null where an item can stand on the left of `=`. */
  setItem(list: List, index: string, value: string): string | null;
  /** Compares an item of this list with a text. Null where that is done as for a character. */
  isText(item: string, list: List, text: string, isEqual: boolean): string | null;
  /** The head of a loop that counts its items too: what it sets, and what it goes over. */
  numbered(index: string, item: string, list: string): [string, string] | null;
  /** The standard way to cut a game into a list. `file` is the whole text, with its imports. */
  splitter(pieces: Pieces, list: List, game: string, file: string): Splitter | null;
}

/** `n * n`, where a language has no power of whole numbers. Null unless that is plain and short. */
export function multiplied(base: string, exponent: string): string | null {
  const isPlain = /^[\p{L}\d_.[\]]+(\(\))?$/u.test(base) && ['2', '3'].includes(exponent);
  return isPlain ? Array.from({ length: Number(exponent) }, () => base).join(' * ') : null;
}

/** Code as the body of what stands before it: on new lines, and one step deeper. */
export function indented(code: string): string {
  return `\n${code}`.replace(/\n(?=.)/g, '\n\t');
}

export function inBraces(code: string): string {
  return `{${indented(code)}\n}`;
}

/** What the languages that look like C have in common. */
export const LIKE_C = {
  end: ';',
  hasBraces: true,
  reading: ({ name }) => name,
  caught: () => '0',
  asTruth: '',
  entering: (note) => [`(${note}, `, ')'],
  returnsLoneExpression: false,
  dropsValue: () => false,
  canTrace: () => true,
  mustComeFirst: () => false,
  isPointer: () => false,
  isView: () => false,
  isComputed: () => false,
  showTypes: () => [],
  equals: '==',
  differs: '!=',
  and: '&&',
  or: '||',
  chain: 'else ',
  quotes: "'",
  nothing: '{}',
  mindsBounds: true,
  isOneProgram: false,
  truth: String,
  guarded: (condition, code) => `if (${condition}) ${code.includes('\n') ? inBraces(code) : code}`,
  either: (condition, ifTrue, ifFalse) => `${condition} ? ${ifTrue} : ${ifFalse}`,
  otherwise: (statement) => `else ${statement}`,
  counting: (index, length, code) =>
    `for (int ${index} = 0; ${index} < ${length}; ${index}++) ${inBraces(code)}`,
  declareNumber: (name, value = 0) => `int ${name} = ${value}`,
  asVariable: (keyword) => keyword,
  increment: (name) => `${name}++`,
  toNumber: (text) => `(${text} - '0')`,
  imports: () => [],
  isDigit: () => null,
  item: ({ name }, index) => `${name}[${index}]`,
  fromEnd: (length, count) => `${length} - ${count}`,
  setItem: () => null,
  isText: () => null,
  numbered: () => null,
} satisfies Partial<Dialect>;
