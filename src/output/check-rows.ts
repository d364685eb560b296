import type { Result } from '../check/result.js';
import { GAME_COUNT } from '../game/games.js';
import type { Run } from '../run/run.js';
import { harmless, harmlessLines } from '../text/harmless.js';
import { toReport, withError, type Report } from './check.js';
import { FEWEST_FOR_A_SHARE, checkMessages } from './messages/check.js';
import { diagnosisMessages } from './messages/diagnosis.js';
import { count, type Lang } from './messages/language.js';
import { patternMessages } from './messages/pattern.js';
import { played, type Row, type Tone } from './rows.js';
import { toneOf } from './tone.js';

export interface CheckRows {
  readonly tone: Tone;
  readonly headline: string;
  /** The plainest fault first, then the examples that fail. */
  readonly notes: readonly string[];
  /** Why no game was run, or not all. */
  readonly reason: readonly string[];
  readonly games: readonly Row[];
  readonly diagnosis: readonly Row[];
  readonly warnings: readonly Row[];
  readonly attempts: readonly AttemptRow[];
  /** What it ran on, if it ran. */
  readonly runtime: string | null;
}

export interface AttemptRow {
  readonly line: number;
  readonly name: string;
  readonly tone: Tone;
  readonly verdict: string;
  /** How many games it fails, and the simplest of them. */
  readonly failures: string;
  readonly game: string;
  readonly counts: boolean;
  /** The definitions that it was given, where there was a choice. */
  readonly note: string;
}

export function checkRows(result: Result, name: string, lang: Lang): CheckRows {
  const say = checkMessages[lang];
  const report = toReport(result, lang);
  const { diagnosis, failedExamples, games, wrong, message, onlyGame } = report;
  const namesExamples = failedExamples.length > 0 && (wrong < games || games < FEWEST_FOR_A_SHARE);
  return {
    tone: toneOf(result),
    headline: say.headline(name, result),
    notes: [
      ...(diagnosis?.plain ? [diagnosis.plain.text] : []),
      ...(namesExamples ? [say.failedExamples(failedExamples)] : []),
    ],
    reason: message === null || onlyGame ? [] : harmlessLines(message),
    games: result.failedLoad ? errorRows(result.failedLoad, lang) : gameRows(result, lang),
    diagnosis: diagnosisRows(report, lang),
    attempts: (result.attempts ?? []).map((attempt) => ({
      ...summaryOf(attempt, lang),
      line: attempt.line,
      name: harmless(attempt.function),
      counts: attempt.counts,
      note:
        attempt.definitions.length > 0 ? harmless(say.withDefinitions(attempt.definitions)) : '',
    })),
    runtime: result.runtime && result.games > 0 ? say.runtime(harmless(result.runtime)) : null,
    warnings: report.warnings.map(({ text }) => ({ label: say.warning, lines: [harmless(text)] })),
  };
}

/** A result in a table of several. */
export function summaryOf(
  result: Pick<Result, 'verdict' | 'games' | 'wrong' | 'counterexample'>,
  lang: Lang,
): Pick<AttemptRow, 'tone' | 'verdict' | 'failures' | 'game'> {
  const say = checkMessages[lang];
  const { verdict, games, wrong, counterexample } = result;
  const failures = games === GAME_COUNT ? count(wrong) : say.atLeast(wrong);
  return {
    tone: toneOf(result),
    verdict:
      verdict === 'likely-correct' && games === 1 ? say.rightOnOneGame : say.verdicts[verdict],
    failures: wrong > 0 ? failures : '',
    game: counterexample?.game ?? '',
  };
}

function gameRows({ onlyGame, counterexample, firstCrash, diagnosis }: Result, lang: Lang): Row[] {
  const say = checkMessages[lang];
  const run = onlyGame ?? counterexample;
  if (!run) return [];
  const runRows = (label: string, shown: Run): Row[] => [
    { label, played: played(shown.game, shown, lang), lines: [] },
    ...errorRows(shown, lang),
  ];
  const rows = runRows(onlyGame ? say.game : say.simplestFailure, run);
  if (run.prints)
    rows.push({ label: say.prints, lines: harmlessLines(run.prints), isOutput: true });
  const nearest = diagnosis?.nearestPassing;
  if (nearest)
    rows.push({ label: say.nearestPassing, played: played(nearest, null, lang), lines: [] });
  if (firstCrash && firstCrash.game !== run.game)
    rows.push(...runRows(say.simplestCrash, firstCrash));
  return rows;
}

function errorRows(run: Run, lang: Lang): Row[] {
  const say = checkMessages[lang];
  const { error, line } = withError(run, lang)!;
  const place = line === null ? '' : ` (${say.line(line)})`;
  return error === null ? [] : [{ label: say.error, lines: [harmless(error) + place] }];
}

/** When, what and the hint. */
export function diagnosisRows({ diagnosis, games, wrong }: Report, lang: Lang): Row[] {
  if (diagnosis === null || (diagnosis.plain && diagnosis.plain.code !== 'text')) return [];
  const say = diagnosisMessages[lang];
  const { clause, or } = patternMessages[lang];
  const { pattern, noPattern, effect, hint } = diagnosis;
  const rows: (Row | null)[] = [
    pattern && {
      label: say.when,
      lines: pattern.clauses.map((part, index) => (index === 0 ? '' : or) + clause(part)),
      note: say.patternShares(pattern, wrong),
    },
    // The headline has said it, if every game fails.
    noPattern && wrong !== games ? { label: say.when, lines: [noPattern.text] } : null,
    effect && { label: say.what, lines: [effect.text], note: say.effectShare(effect.wrong, wrong) },
    hint && { label: say.hint, lines: [hint.text] },
  ];
  return rows.filter((row) => row !== null);
}
