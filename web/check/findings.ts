import type { Judged } from '../../src/check/judge.js';
import type { Fixes } from '../../src/fix/found.js';
import type { Review } from '../../src/review/review.js';
import type { Trace } from '../../src/trace/trace.js';
import type { Choice, Target } from './choice.js';
import { isSameCode, type Draft } from './code.js';
import type { Outcome } from './version-store.js';

/** A check holds an answer for every game, so only the last few are kept. */
const MOST_KEPT = 4;

/** All that is known of one text, from a check that has ended. None of it is true of any other. */
export interface Findings {
  readonly draft: Draft;
  readonly choice: Choice | null;
  readonly target: Target;
  readonly judged: Judged;
  trace?: Trace;
  fixes?: Fixes;
  review?: Review;
}

export class KeptFindings {
  private kept: Findings[] = [];

  of(draft: Draft): Findings | undefined {
    return this.kept.find((findings) => isSameCode(findings.draft, draft));
  }

  /** They take the place of any earlier ones for the same text. */
  add(findings: Findings): void {
    const earlier = this.of(findings.draft);
    this.kept = [findings, ...this.kept.filter((other) => other !== earlier)].slice(0, MOST_KEPT);
  }
}

export function outcomeOf({ judged }: Findings): Outcome {
  const { verdict, games, wrong, attempts } = judged.result;
  return { verdict, games, wrong, line: attempts?.find(({ counts }) => counts)?.line };
}
