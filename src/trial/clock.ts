/** Milliseconds since any fixed moment. Tests pass one that their runners move. */
export type Clock = () => number;

export const realClock: Clock = () => performance.now();

/** Gives a test of whether this much time has passed. */
export function timer(clock: Clock, ms: number): () => boolean {
  const end = clock() + ms;
  return () => clock() > end;
}
