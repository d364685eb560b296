import type { Judged } from '../../src/check/judge.js';
import type { Submission } from '../../src/check/load/copy.js';
import type { Fixes } from '../../src/fix/found.js';
import type { Language } from '../../src/languages/language.js';
import type { Review } from '../../src/review/review.js';
import type { Trace } from '../../src/trace/trace.js';

/** A check holds an answer for every game, so only the last few are kept. */
const MOST_KEPT = 4;

export interface Code extends Submission {
  readonly language: Language;
}

/** Which of a text's functions or attempts was asked for. */
export interface AttemptChoice {
  readonly function?: string;
  readonly line?: number;
}

/** All that is known of one text. Nothing here is true of any other. */
export interface Findings {
  readonly code: Code;
  readonly choice: AttemptChoice;
  /** A game that it fails, known before the check has ended. */
  failure?: string;
  judged?: Judged;
  trace?: Trace;
  fixes?: Fixes;
  review?: Review;
}

export class FindingsByCode {
  private kept: Findings[] = [];

  get isEmpty(): boolean {
    return this.kept.length === 0;
  }

  of({ text, language }: Code): Findings | undefined {
    return this.kept.find(({ code }) => code.text === text && code.language === language);
  }

  /** Begins anew for a text. */
  start(code: Code, choice: AttemptChoice): Findings {
    const [old, findings] = [this.of(code), { code, choice }];
    this.kept = [findings, ...this.kept.filter((other) => other !== old)].slice(0, MOST_KEPT);
    return findings;
  }
}
