import type { Node } from './tree.js';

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

/** What stardart needs to know of a language's syntax. */
export interface Syntax {
  /** The file's top-level statements, or its members where it is made of classes. */
  statements(root: Node): Node[];
  routines(root: Node): Routine[];
}

/** Whether a script's function has a `return` with a value, or is one expression. */
export function returnsValue(fn: Node): boolean {
  if (fn.get('body')?.kind !== 'block') return true;
  return fn.ownNodes().some(({ type, children }) => type === 'return_statement' && children[0]);
}

/** The classes around a node, outermost first. */
export function classesAround(node: Node): Node[] {
  return node
    .ancestors()
    .filter(({ kind }) => kind === 'class')
    .reverse();
}

export function nameOf(node: Node): string {
  return node.get('name')?.text ?? '';
}
