import type { Program } from '../languages/language.js';
import type { Edit } from '../syntax/edit.js';
import type { Reason } from '../syntax/reason.js';
import type { GrammarReader } from '../syntax/syntax.js';
import type { Run } from './run.js';
import type { Launcher } from './runner.js';
import type { Warning } from './warning.js';

/** All that differs between the command line and the page. */
export interface Host {
  readonly readGrammar: GrammarReader;
  /** Throws `CannotRun` if the program cannot be made to run. */
  build(program: Program): Promise<Build>;
  /** The most memory that one runner has used since the last build, where that can be seen. */
  peakBytes(): number | null;
}

export interface Variants {
  readonly launcher: Launcher;
  /** For a single copy that does not compile: the lines of its errors. */
  readonly errorLines: readonly number[];
}

/** What can be judged: a built file, or a user's own command. */
export interface Runnable {
  readonly launcher: Launcher;
  /** Where `launcher` has checks that can change an answer: the file as a judge would build it. */
  plain?(): Promise<Launcher>;
  /** `launcher` does not repeat work that the file would, so only `plain` shows its speed. */
  readonly skipsWork?: boolean;
  /** Where `launcher` dies on undefined behaviour: what it did on that game, and a lenient build. */
  withoutChecks?(game: string): Promise<{ launcher: Launcher; warnings: Warning[] }>;
  /** Where a crash names no line or cause: the same run with them, if they can be found. */
  locate?(crash: Run): Promise<Run>;
  /** What else the build can find out about a failing game. */
  suspect?(failure: Run): Promise<Warning[]>;
}

/** A file or folder of the user's that a script asked for, and that was not copied for it. */
export interface Uncopied extends Omit<Reason & { code: 'not-copied' }, 'code'> {
  /** The top-level statement that asked, or 0 for a game. */
  readonly place: number;
}

export interface Build extends Runnable {
  /** The compiler and its version, where the driver cannot tell. */
  readonly runtime?: string;
  /** What the build excused. */
  readonly warnings?: readonly Warning[];
  /** Where a write out of range passes in silence: the variant of `launcher` in which it fails. */
  readonly checkedVariant?: number;
  /** How many variants add little to the time of a build, where that is more than a few. */
  readonly cheapVariants?: number;
  /** What its runners have gone without so far. */
  uncopied?(): Uncopied[];
  /**
   * Builds many edited copies at once. A copy that does not compile fails every game. If they are
   * `checked`, so does a copy that is right only by luck.
   */
  variants(all: readonly (readonly Edit[])[], mode?: 'checked'): Promise<Variants>;
}
