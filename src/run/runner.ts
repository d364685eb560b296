/** How a process or worker stopped without answering. */
export type Ending =
  | { readonly code: 'timeout'; readonly seconds: number }
  | { readonly code: 'memory' }
  | { readonly code: 'exit'; readonly status: number }
  | { readonly code: 'signal'; readonly signal: string };

/** Standard games by their index, or the texts of games under other rules. */
export type Games = Int32Array | readonly string[];

export interface Request<Some extends Games = Games> {
  readonly games: Some;
  /** Each game must meet the state that a first call would. */
  readonly fresh: boolean;
  /** Which of the build's variants to call, where it has several. */
  readonly variant?: number;
}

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

/** A top-level statement that threw. */
export interface LoadError {
  readonly place: number;
  readonly line: number;
  readonly error: string;
  /** The module that it could not find, if that was the error. */
  readonly missing?: string | null;
  /** A call of the solution had been left out by then, which may be the cause. */
  readonly followsOwnCall?: boolean;
}

/** How running a file's top level went. */
export interface Loading {
  readonly errors: readonly LoadError[];
  readonly hasFunction: boolean;
  readonly runtime?: string;
  /** Set if it never finished, with the place of the statement that it had come to. */
  readonly ending?: Ending;
  readonly place?: number;
}

/** One live copy of a solution. After an `ending` it is stopped, and not used again. */
export interface Runner {
  /** Waits for it to start and load, which counts against no game's limit. */
  ready(statementLimitMs?: number): Promise<Loading>;
  run(request: Request, limitMs: number): Promise<Batch>;
  /** Resolves to what the solution printed, if it was watched. */
  stop(): Promise<string>;
}

/** Starts runners of one solution, in processes or in a browser's workers. */
export interface Launcher {
  /** A runner keeps this many bytes of the solution's prints. With 0 it mutes them. */
  start(printLimit: number): Runner;
  /** How many runners may work at once. */
  readonly lanes: number;
  /** Fresh state takes microseconds, or about a millisecond, or a new runner for each game. */
  readonly fresh: 'quick' | 'slow' | 'restart';
  /** Every batch starts a program, whose time limit is on silence rather than on the batch. */
  readonly streams?: boolean;
}

/** Uses a runner, and stops it whatever happens. */
export async function withRunner<Value>(
  runner: Runner,
  use: (runner: Runner) => Promise<Value>,
): Promise<Value> {
  return use(runner).finally(() => runner.stop());
}

export const NO_ANSWERS = new Int32Array(0);
export const LOADED: Loading = { errors: [], hasFunction: true };
