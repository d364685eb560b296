// What a solution answered on a game is one 32-bit integer: its number, or one of these marks.
// The drivers in other languages send the same values.

/** A value that cannot be a score: a string, a fraction, nothing, or a number past the limit. */
export const NOT_A_SCORE = 1_000_000_001;
export const THREW = 1_000_000_002;
/** The process ended, or ran out of stack or memory. */
export const DIED = 1_000_000_003;
export const NEEDS_IMPORT = 1_000_000_004;
export const TIMED_OUT = 1_000_000_005;
export const NOT_RUN = 1_000_000_006;

export const NUMBER_LIMIT = 1_000_000_000;

/** What a copy with index checks throws, with the index and the line after it. */
export const STRAY_WRITE = 'stardart: a write to index ';

/** Answers by game index. */
export type Answers = Int32Array;

export function isNumber(answer: number): boolean {
  return answer <= NUMBER_LIMIT;
}

export function fails(answer: number, score: number): boolean {
  return answer !== score && answer !== NOT_RUN;
}

export function isCrash(answer: number): boolean {
  return answer === THREW || answer === DIED || answer === TIMED_OUT;
}

export function toAnswer(value: unknown): number {
  const number = typeof value === 'bigint' ? Number(value) : value;
  const isScore =
    typeof number === 'number' && (number | 0) === number && Math.abs(number) <= NUMBER_LIMIT;
  return isScore ? number | 0 : NOT_A_SCORE;
}

/** The number that a text such as `37`, `-0`, `37.0` or `1e+04` spells, if any. */
export function readNumber(text: string): number | null {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : null;
}
