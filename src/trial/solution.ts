/** How a process or worker stopped without answering. */
export type Ending =
  | { readonly code: 'timeout'; readonly seconds: number }
  | { readonly code: 'memory' }
  | { readonly code: 'exit'; readonly status: number }
  | { readonly code: 'signal'; readonly signal: string };

export interface Batch {
  /** Fewer than the games asked for, if there is an `ending`. */
  readonly answers: Int32Array;
  readonly ending?: Ending;
  /** Time inside the solution, where that can be measured. */
  readonly ns?: number;
  /** For a batch of one game: what it returned or threw, or the import that it lacks. */
  readonly detail?: string;
  readonly line?: number;
}

/** One live copy of a solution. After an `ending` it is stopped, and not used again. */
export interface Runner {
  /** With `fresh`, each game must meet the state that a first call would. */
  run(games: Int32Array, fresh: boolean, limitMs: number): Promise<Batch>;
  /** Resolves to what the solution printed, if it was watched. */
  stop(): Promise<string>;
}

/** What a trial needs of a solution, whether it runs in processes or in a browser's workers. */
export interface Solution {
  /** A runner that is not watched mutes the solution's prints. */
  start(watched: boolean): Runner;
  /** How many runners may work at once. */
  readonly lanes: number;
  /** Fresh state takes microseconds, or about a millisecond, or a new runner for each game. */
  readonly fresh: 'quick' | 'slow' | 'restart';
  /** Every batch starts a program, whose time limit is on silence rather than on the batch. */
  readonly streams?: boolean;
}

export const PRINT_LIMIT = 4096;

/** How long a runner may take to start, beyond the time limit of a game. */
export const START_UP_MS = 3000;

export const NO_ANSWERS = new Int32Array(0);
