import { NUMBER_LIMIT } from './answers.js';

/** What every driver keeps to. Those in other languages are told when they are built or started. */
export const LIMITS = {
  /** The largest answer. The marks for a game without one come right after it. */
  NUMBER: NUMBER_LIMIT,
  /** Games in one batch. */
  GAMES: 16_384,
  /** Characters of what a game returned or threw. */
  DETAIL: 500,
  /** Notes in a trace, and the characters of each value. */
  NOTES: 4000,
  VALUE: 400,
  /** Turns of all loops in one game of an edited copy. */
  TURNS: 10_000,
  /** After this many, a file's own call that is left out also ends the loop around it. */
  OWN_CALLS: 1000,
  /** The size of a file that is copied for a script. */
  COPIED_BYTES: 32 * 1024 * 1024,
};

export const DRIVER_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, limit]) => [`STARDART_MOST_${name}`, String(limit)]),
);
