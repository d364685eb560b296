import type { Judged } from '../check/judge.js';
import type { Result } from '../check/result.js';
import type { Lead } from '../observe/lead/lead.js';
import type { Diff } from './explain/diff.js';
import type { Why } from './explain/why.js';
import { NO_MARKS, type Marks } from './search/marks.js';

/** A change that makes a solution right. */
export interface Fix extends Diff {
  /** The whole file, fixed. */
  readonly source: string;
  /** How many separate changes it is made of. One change may be made in several places. */
  readonly changes: number;
  /** The rule behind each of those changes. */
  readonly rules: readonly string[];
  readonly why: Why | null;
  /** The check of `source`. */
  readonly proof: Judged;
}

export interface Fixes {
  readonly check: Result;
  /** Each has been proven on every game. */
  readonly fixes: readonly Fix[];
  /** Where not every game could be run in time: a change that is right on the `games` that were. */
  readonly likelyFix: (Fix & { readonly games: number }) | null;
  readonly lead: Lead | null;
  /** With a fix, they lie in the best one. */
  readonly marks: Marks;
  /** Without a fix: the lines of a change that removes a large share of the failures. */
  readonly suspectLines: readonly number[];
  /** Lines that reach outside the program, and so were not edited. */
  readonly offLimits: readonly number[];
  /** Where the code begins that another attempt needs too, and so was not edited. */
  readonly sharedLines: readonly number[];
  /** How many changes were run. */
  readonly tried: number;
  /** Time ran out before the search did. */
  readonly isOutOfTime: boolean;
}

/** All that is known so far, which is the answer if time runs out. */
export type FixesSoFar = { -readonly [Key in keyof Fixes]: Fixes[Key] };

export function unfixed(check: Result): Fixes {
  return {
    check,
    fixes: [],
    likelyFix: null,
    lead: null,
    marks: NO_MARKS,
    suspectLines: [],
    offLimits: [],
    sharedLines: [],
    tried: 0,
    isOutOfTime: false,
  };
}
