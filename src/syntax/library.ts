/** A language's functions, methods and types, by what they do. Names have spaces between them. */
export interface Library {
  /** What a statement that prints begins with. */
  readonly prints: string;
  /** Reach files, processes or the network, and need no import that names them. */
  readonly reachesOutside: string;
  /** Modules that reach none of those. */
  readonly harmlessModules: string;
  /** Reach none of those and need no import, in a language where one import may bring any name. */
  readonly builtIn: string;
  /** Import a module, though they look like calls. */
  readonly imports: string;
  /** What a method calls its own object. */
  readonly self: string;
  /** Make a function out of their receiver. */
  readonly binds: string;
  /** Add an item at the end of a list. */
  readonly pushes: string;
  /** Read or take the last item of a list. */
  readonly takesLast: string;
  /** Give the place of an item in a list. */
  readonly finds: string;
  /** Read their receiver at the indexes that they are given. */
  readonly readsAt: string;
  /** Set their receiver's item at an index, which is their first argument. */
  readonly setsAt: string;
  /** Give the length of a list or a text. */
  readonly measures: string;
  /** Make a loop count. */
  readonly counts: string;
  /** Call a function with each item and its index. */
  readonly passesIndex: string;
  /** Make another kind of list out of their first argument. */
  readonly wrapsList: string;
  /** Say something of their object, true or false, without being called. */
  readonly asks: string;
  /** Compare two texts as wholes, where `==` does not. */
  readonly equals: string;
  /** Look for one text in another. */
  readonly contains: string;
  /** Take a regular expression as a plain text. */
  readonly takesPattern: string;
  /** Make a number out of a text or a character. */
  readonly makesNumber: string;
  /** Make a whole number out of a quotient. */
  readonly rounds: string;
  /** For a method, those that learners often mean when they write it. */
  readonly mixedUp: Readonly<Record<string, string>>;
  /** For a type that cannot hold every score, one that can. */
  readonly widerTypes: Readonly<Record<string, string>>;
  /** Expressions that do not do what they seem to, each with what was meant. */
  readonly traps: readonly (readonly [written: RegExp, meant: string])[];
}

export type Purpose = Exclude<keyof Library, 'mixedUp' | 'widerTypes' | 'traps'>;
