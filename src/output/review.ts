import type { Verdict } from '../check/result.js';
import type { Compared, Measured } from '../review/comparison.js';
import type { Review } from '../review/review.js';
import type { Survival } from '../review/survival.js';
import { harmless } from '../text/harmless.js';
import { toReport, withError, type Report } from './check.js';
import { checkMessages } from './messages/check.js';
import type { Lang } from './messages/language.js';
import { reviewMessages } from './messages/review.js';
import { played, type Row, type Tone } from './rows.js';

const CHANGES = ['otherThrows', 'higherPoints'] as const;

/** What `review` found. The verdict is that of `check`. */
export interface ReviewReport extends Omit<Review, 'check' | 'approaches'> {
  readonly file: string | null;
  readonly verdict: Verdict;
  readonly check: Report;
  readonly approaches: readonly Omit<Compared, 'text'>[];
}

export function toReviewReport({ check, own, ...found }: Review, lang: Lang): ReviewReport {
  const worded = (survival: Survival | null): Survival | null =>
    survival && { ...survival, counterexample: withError(survival.counterexample, lang) };
  return {
    file: check.file,
    verdict: check.verdict,
    check: toReport(check, lang),
    otherThrows: worded(found.otherThrows),
    higherPoints: worded(found.higherPoints),
    own,
    approaches: found.approaches.map(
      ({ name, file, lines, nsPerGame, otherThrows, higherPoints }) => {
        return { name, file, lines, nsPerGame, otherThrows, higherPoints };
      },
    ),
  };
}

export function changeRows(review: Review, lang: Lang): (Row & { tone: Tone })[] {
  const say = reviewMessages[lang];
  return CHANGES.map((change) => {
    const { counterexample, games } = review[change]!;
    const label = say.changes[change];
    if (!counterexample) return { label, tone: 'good', lines: [say.holds(games)] };
    const { error, line } = withError(counterexample, lang)!;
    const place = line === null ? '' : `${checkMessages[lang].line(line)}: `;
    const lines = error ? [place + harmless(error)] : [];
    return { label, tone: 'bad', played: played(counterexample.game, counterexample, lang), lines };
  });
}

/** A table's head and rows, the solution's own first. */
export function approachCells(review: Review, lang: Lang): string[][] {
  const say = reviewMessages[lang];
  const ownNs = review.own?.nsPerGame;
  const row = (name: string, { lines, nsPerGame }: Measured, holds: boolean[]): string[] => [
    name,
    String(lines),
    nsPerGame === null ? '-' : checkMessages[lang].duration(nsPerGame),
    nsPerGame && ownNs ? `${(nsPerGame / ownNs).toFixed(nsPerGame * 10 < ownNs ? 2 : 1)}×` : '-',
    ...holds.map((isHeld) => (isHeld ? '✓' : '✗')),
  ];
  const ownHolds = CHANGES.map((change) => review[change]!.holds);
  const holdsOf = (approach: Compared): boolean[] => CHANGES.map((change) => approach[change]);
  return [
    [...say.columns, ...CHANGES.map((change) => say.changes[change])],
    row(say.yours, review.own!, ownHolds),
    ...review.approaches.map((approach) => row(approach.name, approach, holdsOf(approach))),
  ];
}
