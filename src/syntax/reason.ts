/** Why a solution was run on no game, or not on all. */
export type Reason =
  | ({ readonly code: 'compile-error' } & CompileError)
  | { readonly code: 'unreadable'; readonly cause: string }
  | { readonly code: 'too-large' }
  | { readonly code: 'too-deep' }
  | { readonly code: 'unknown-language'; readonly extensions: readonly string[] }
  | {
      readonly code: 'missing-toolchain';
      readonly language: string;
      readonly tried: readonly string[];
      readonly variable: string;
    }
  | { readonly code: 'toolchain-failed'; readonly output: string }
  | { readonly code: 'cannot-start'; readonly program: string; readonly cause: string }
  | { readonly code: 'broken-install'; readonly cause: string }
  | { readonly code: 'temporary-folder'; readonly folder: string; readonly cause: string }
  | {
      readonly code: 'no-function';
      readonly wanted: string | null;
      readonly candidates: readonly string[];
      /** The function to write, in the file's language. */
      readonly signature: string | null;
      /** The line of a solution that has been commented out. */
      readonly commentedAt?: number;
    }
  | { readonly code: 'several-functions'; readonly candidates: readonly string[] }
  | { readonly code: 'no-attempt'; readonly line: number; readonly lines: readonly number[] }
  | { readonly code: 'needs-arguments'; readonly owner: string }
  | { readonly code: 'missing-import'; readonly name: string }
  | {
      readonly code: 'not-copied';
      readonly file: string;
      readonly cause: 'listed' | 'too-large' | 'unreadable';
    }
  | { readonly code: 'unsupported-syntax'; readonly syntax: string }
  | { readonly code: 'unsupported-language'; readonly language: string }
  | { readonly code: 'foreign-language'; readonly title: string }
  | { readonly code: 'one-answer' }
  | { readonly code: 'load-failed'; readonly line: number }
  | { readonly code: 'budget' | 'stopped-early' | 'slow-fresh-state' | 'one-game' };

/** The first error that a compiler found. */
export interface CompileError {
  readonly output: string;
  readonly line: number | null;
  /** Characters before the error, on its line. */
  readonly column: number | null;
  readonly sourceLine?: string;
}

export class CannotRun extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

export function reasonOf(error: unknown): Reason {
  if (error instanceof CannotRun) return error.reason;
  throw error;
}

export const SOURCE_LIMIT = 1024 * 1024;
export const DEPTH_LIMIT = 1000;
