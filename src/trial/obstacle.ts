/** Why a solution could not be run. */
export type Blocker =
  | { readonly code: 'compile-error'; readonly output: string; readonly line: number | null }
  | { readonly code: 'unreadable'; readonly cause: string }
  | { readonly code: 'too-large' }
  | { readonly code: 'unknown-language'; readonly extensions: readonly string[] }
  | {
      readonly code: 'missing-toolchain';
      readonly language: string;
      readonly tried: readonly string[];
      readonly variable: string;
    }
  | { readonly code: 'toolchain-failed'; readonly output: string }
  | {
      readonly code: 'no-function';
      readonly wanted: string | null;
      readonly candidates: readonly string[];
    }
  | { readonly code: 'several-functions'; readonly candidates: readonly string[] }
  | { readonly code: 'missing-import'; readonly name: string }
  | { readonly code: 'unsupported-syntax'; readonly syntax: string };

export class Obstacle extends Error {
  constructor(readonly blocker: Blocker) {
    super(blocker.code);
  }
}

export const SOURCE_LIMIT = 1024 * 1024;
