import type { Edit } from './edit.js';
import type { Kinds } from './kinds.js';
import type { Library } from './library.js';
import type { Node, Range } from './tree.js';

/** Something in a file that has a name, and might be the function to judge. */
export interface Routine {
  readonly name: string;
  /** The class or object around it, if any. */
  readonly owner: string | null;
  /** The function or, for a variable, the value that it is given. */
  readonly node: Node;
  /** False where its parameters show that it cannot be called with a game. */
  readonly takesGame: boolean;
  /** `nothing` is a typed function's `void`; `other` is no number, or no value in a script. */
  readonly gives: 'number' | 'other' | 'nothing';
  /** Its class cannot be made without arguments. */
  readonly needsArguments: boolean;
  /** How its language's build calls it. */
  readonly callee: string;
}

/** How to read a language's files. */
export interface Syntax {
  /** Also the name of its grammar. */
  readonly name: string;
  /** The function to write, for a file that has none. */
  readonly signature: string;
  readonly kinds: Kinds;
  readonly library: Library;
  /** Sets what the table of kinds cannot. It is given each node after the nodes inside it. */
  reshape?(node: Node): void;
  /** The file's top-level statements, or its members where it is made of classes. */
  statements(root: Node): Node[];
  routines(root: Node): Routine[];
  /** It runs without a compiler, a function needs no types, and a later definition wins. */
  readonly isScript: boolean;
  /** Where a function must stand in a class: the first class that a text names. */
  firstClassIn?(text: string): string | undefined;
  /** Backticks quote a text, so a Markdown fence looks like one. */
  readonly quotesWithBackticks?: boolean;
  /** Mends for damage that only this language can suffer. */
  readonly mends?: Partial<Record<'indented' | 'no-class', (text: string, root: Node) => Edit[]>>;
}

/** Gives the bytes of a language's grammar. It stands here so that our types do not need the parser's. */
export type GrammarReader = (language: string) => Promise<Uint8Array>;

/** A file, and its syntax. */
export interface Source {
  readonly syntax: Syntax;
  readonly text: string;
  readonly root: Node;
  /** They are left out of the tree. */
  readonly comments: readonly Range[];
}

/** Whether a script's function has a `return` with a value, or is one expression. */
export function returnsValue(fn: Node): boolean {
  if (fn.get('body')?.kind !== 'block') return true;
  return fn.ownNodes().some(({ kind, children }) => kind === 'return' && children[0]);
}

/** The classes around a node, outermost first. */
export function classesAround(node: Node): Node[] {
  const outer = node.ancestors().reverse();
  return outer.filter(({ kind }) => kind === 'class');
}

export function nameOf(node: Node): string {
  return node.get('name')?.text ?? '';
}
