/** A variable that holds several things, as it was seen to. */
export interface List {
  readonly name: string;
  /** As it was declared, in a language that has types. */
  readonly type: string;
  /** `text` is one string. Only Java and C++ tell `characters` from `texts`. */
  readonly holds: 'text' | 'characters' | 'texts' | 'numbers';
}

/** The pieces that a game can be cut into, with the pattern of one piece. */
export const PIECES = {
  tokens: String.raw`\d+|\D`,
  throws: String.raw`\d+[SDT][*#]?`,
  points: String.raw`\d+`,
  marks: String.raw`\D+`,
};

/** A list's first value, or statements that fill it once it has been declared empty. */
export type Splitter = { value: string; needs?: string } | { statements: string };

/**
 * How a programmer of a language writes what a fix adds. A tab stands for one step of
 * indentation, and a statement comes without its semicolon unless it is inside another.
 */
export interface Idioms {
  readonly equals: string;
  readonly differs: string;
  readonly and: string;
  readonly or: string;
  /** The quotes that may stand around one character, the usual one first. */
  readonly quotes: string;
  /** A statement that does nothing. */
  readonly nothing: string;
  /** Reading before the start of a list is an error, or reads its end. */
  readonly mindsBounds: boolean;
  /** All variants are one program, so a failure at the top level of one ends them all. */
  readonly isOneProgram?: boolean;
  truth(value: boolean): string;
  not(condition: string): string;
  choice(condition: string, yes: string, no: string): string;
  guarded(condition: string, statement: string): string;
  otherwise(statement: string): string;
  declareNumber(name: string): string;
  increment(name: string): string;

  length(list: List): string;
  item(list: List, index: string): string;
  /** The index of a list's last item, or with 2, of the one before it. */
  fromEnd?(place: number): string;
  /** Where an item cannot stand on the left of `=`. */
  setItem?(list: List, index: string, value: string): string;
  /** Where `==` does not compare two strings. */
  sameText?(one: string, other: string): string;
  /** The head of a loop that counts its items too: what it sets, and what it goes over. */
  numbered?(index: string, item: string, list: string): [string, string];

  isBonus(character: string, holds: List['holds']): string;
  startsWithTen(text: string): string;
  /** Where 0 counts as false: a test that a variable has any value. */
  isSet?(name: string): string;
  /** Where a slice of a list is no text: that slice as one. */
  joined?(texts: string): string;
  toNumber(text: string): string;
  power(base: string, exponent: string): string;
  /** The standard way to cut a game into a list. `file` is the whole text, with its imports. */
  splitter(pieces: keyof typeof PIECES, list: List, game: string, file: string): Splitter | null;
}

/** What the languages that look like C have in common. */
export const C_IDIOMS = {
  equals: '==',
  differs: '!=',
  and: '&&',
  or: '||',
  quotes: "'",
  nothing: '{}',
  mindsBounds: true,
  truth: String,
  not: (condition) => `!${condition}`,
  choice: (condition, yes, no) => `${condition} ? ${yes} : ${no}`,
  guarded: (condition, statement) => `if (${condition}) ${statement}`,
  otherwise: (statement) => `else ${statement}`,
  declareNumber: (name) => `int ${name} = 0`,
  increment: (name) => `${name}++`,
  item: ({ name }, index) => `${name}[${index}]`,
  toNumber: (text) => `(${text} - '0')`,
} satisfies Partial<Idioms>;
