/** Milliseconds since any fixed moment. Tests pass one that their runners move. */
export type Clock = () => number;

export const realClock: Clock = () => performance.now();

/** Gives a test of whether this much time has passed. */
export function timer(clock: Clock, ms: number): () => boolean {
  const end = clock() + ms;
  return () => clock() > end;
}

/** How long stardart waits for some things. Tests pass shorter ones. */
export const WAITS = {
  /** For one top-level statement. */
  loadMs: 10_000,
  /** For the games of a leaking solution, where fresh state is slow. */
  slowFreshMs: 5000,
};
