/** Milliseconds since any fixed moment. Tests pass one that their runners move. */
export type Clock = () => number;

export const realClock: Clock = () => performance.now();

/** Gives a test of whether this much time has passed. */
export function timer(clock: Clock, ms: number): () => boolean {
  const end = clock() + ms;
  return () => clock() > end;
}

/** Waits for some work, but only so long. The work is not stopped. */
export function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<boolean>((resolve) => (timeout = setTimeout(resolve, ms, false)));
  return Promise.race([work.then(() => true), deadline]).finally(() => clearTimeout(timeout));
}

/** How long stardart waits for some things. Tests pass shorter ones. */
export const WAITS = {
  /** For one top-level statement. */
  loadMs: 10_000,
  /** For the games of a leaking solution, where fresh state is slow. */
  slowFreshMs: 5000,
  /** For games that hang or die, before a sweep may be stopped early. */
  lossMs: 1500,
  /** For each step that only adds to a result. */
  stepMs: 2000,
  /** For the passing games that a lead is learnt from. */
  learningMs: 8000,
  /** For the search behind a trace's marks, however quick its check was. */
  markingMs: 2000,
  /** For the search for a fix, however quick its check was. */
  searchMs: 5000,
};

export interface Timing {
  readonly timeoutMs: number;
  readonly budgetMs: number;
  readonly clock: Clock;
  readonly waits: typeof WAITS;
}
