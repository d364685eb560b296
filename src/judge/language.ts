import { choose } from '../script/choose.js';
import type { Choice, Routine } from '../script/choose.js';
import { Obstacle } from '../trial/obstacle.js';
import type { Solution } from '../trial/solution.js';
import type { Program } from './driver-runner.js';
import type { Workspace } from './workspace.js';

export interface Job {
  /** The absolute path of the user's file, which is only ever read. */
  readonly path: string;
  readonly source: string;
  /** The function that the user asked for. */
  readonly wanted: string | undefined;
  readonly workspace: Workspace;
}

/** What a crash's report says. */
export interface Trace {
  readonly error: string | null;
  readonly line: number | null;
  readonly isOutOfRange: boolean;
}

export interface Build {
  readonly choice: Choice<Routine>;
  readonly program: Program;
  readonly fresh: Solution['fresh'];
  /** If `program` dies on an out-of-range access: the same without those checks. */
  readonly unchecked?: () => Promise<Program>;
  /** If `program` crashes without naming a line: a slower build that prints one. */
  readonly debug?: { build(): Promise<Program | null>; read(output: string): Trace };
}

export interface Language {
  /** Throws an `Obstacle` if the file cannot be made to run. */
  build(job: Job): Promise<Build>;
}

/** A syntax error can hide every function from an outline, so the compiler has the last word. */
export async function chooseOrCompile<R extends Routine>(
  routines: readonly R[],
  { wanted }: Job,
  requireValidSyntax: () => Promise<void>,
): Promise<Choice<R>> {
  try {
    return choose(routines, wanted);
  } catch (error) {
    if (error instanceof Obstacle && error.blocker.code === 'no-function')
      await requireValidSyntax();
    throw error;
  }
}
