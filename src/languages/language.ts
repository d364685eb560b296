import type { Edit } from '../syntax/edit.js';
import type { Outline } from '../syntax/outline.js';
import type { Routine, Syntax } from '../syntax/syntax.js';
import type { Node } from '../syntax/tree.js';
import type { Dialect } from './dialect.js';

/** A name added here must be given a place in each table that has these keys, or nothing compiles. */
export type LanguageName = 'javascript' | 'typescript' | 'python' | 'java' | 'cpp' | 'swift';

/** All that stardart knows of a language, apart from how a computer builds and runs it. */
export interface Language extends Syntax {
  readonly name: LanguageName;
  readonly title: string;
  readonly extensions: readonly string[];
  /** What a solution's file is usually called. */
  readonly fileName: string;
  /** Words that give it away in a text without a file name. */
  readonly signs: readonly RegExp[];
  /** What to install in order to run it. */
  readonly toolchain: string;
  readonly dialect: Dialect;
  /** How a file becomes the code that a driver runs. Null where a compiler does that. */
  readonly script: ((program: Program) => Promise<Script>) | null;
  /** A text made ready to be saved as UTF-8, where a file can declare another encoding. */
  declaringUtf8?(text: string): string;
  /** The name of what a top-level statement uses, if that keeps it from being run. */
  unsupportedIn?(statement: Node): string | null;
  /** The top-level blocks that ask whether the file is the main program. */
  mainBlocks?(root: Node): Node[];
}

/** What is to be built. */
export interface Program {
  readonly language: Language;
  readonly outline: Outline;
  /** Without one, the file is only checked for errors. */
  readonly target: Routine | null;
  /** Top-level statements that were seen to hang, or to end the process. */
  readonly stuck: readonly Node[];
  /** Whether it is run as the main program, where that differs from being imported. */
  readonly isMain: boolean;
  /** It is to be run on all games, so a build may begin early on what that will need. */
  readonly isSwept: boolean;
  /** Whether it is a module, where the file's name or its package says so either way. */
  readonly isModule?: boolean;
}

export interface Script {
  /** The file as it is, to be checked for syntax errors and not run. */
  readonly plain: string;
  readonly toCode: (edits: readonly Edit[]) => string;
  /** Edits that make a write before the start of a list fail, where the language allows one. */
  readonly indexChecks?: readonly Edit[];
}
