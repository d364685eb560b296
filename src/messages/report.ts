import type { Diagnosis } from '../diagnosis/diagnose.js';
import type { GameRun, Judgement, Warning } from '../trial/report.js';
import { byCode, checkMessages } from './check.js';
import { diagnosisMessages } from './diagnosis.js';
import type { Lang } from './language.js';
import { patternMessages } from './pattern.js';

type WithText<Data> = Data & { readonly text: string };

type Worded<Part extends keyof Diagnosis> = WithText<NonNullable<Diagnosis[Part]>> | null;

interface WordedDiagnosis extends Diagnosis {
  readonly pattern: Worded<'pattern'>;
  readonly noPattern: Worded<'noPattern'>;
  readonly effect: Worded<'effect'>;
  readonly hint: Worded<'hint'>;
}

/** What `check` found, with words beside the data. */
export interface Report extends Judgement {
  readonly diagnosis: WordedDiagnosis | null;
  readonly warnings: readonly WithText<Warning>[];
  /** The `reason`, in words. */
  readonly message: string | null;
}

export function toReport(judgement: Judgement, lang: Lang): Report {
  const say = checkMessages[lang];
  const { counterexample, onlyGame, diagnosis, warnings, reason } = judgement;
  const withError = (run: GameRun | null): GameRun | null =>
    run && { ...run, error: run.error ?? (run.ending && byCode(say.endings, run.ending)) };
  return {
    ...judgement,
    counterexample: withError(counterexample),
    onlyGame: withError(onlyGame),
    diagnosis: diagnosis && wordDiagnosis(diagnosis, lang),
    warnings: warnings.map((warning) => ({ ...warning, text: byCode(say.warnings, warning) })),
    message: reason && byCode(say.reasons, reason),
  };
}

export function isRight({ verdict }: Report): boolean {
  return verdict === 'correct' || verdict === 'likely-correct';
}

/** Such as `got 12` or `timed out`. */
export function describeOutcome({ returned, error, ending }: GameRun, lang: Lang): string {
  const say = checkMessages[lang];
  return ending?.code === 'timeout'
    ? say.timedOut
    : error === null
      ? say.got(returned ?? '?')
      : say.crashed;
}

function wordDiagnosis(
  { nearestPassing, pattern, noPattern, effect, hint }: Diagnosis,
  lang: Lang,
): WordedDiagnosis {
  const say = diagnosisMessages[lang];
  const { clause, or } = patternMessages[lang];
  return {
    nearestPassing,
    pattern: pattern && { text: pattern.clauses.map(clause).join(`; ${or}`), ...pattern },
    noPattern: noPattern && { text: say.noPattern[noPattern.code], ...noPattern },
    effect: effect && { text: say.effect(effect), ...effect },
    hint: hint && { text: say.hints[hint.code], ...hint },
  };
}

export interface DiagnosisRow {
  readonly label: string;
  readonly lines: readonly string[];
  /** How far the statement holds. */
  readonly note: string | null;
}

/** When, what and the hint, for the terminal and the page alike. */
export function diagnosisRows({ diagnosis, wrong }: Report, lang: Lang): DiagnosisRow[] {
  if (diagnosis === null) return [];
  const say = diagnosisMessages[lang];
  const { clause, or } = patternMessages[lang];
  const { pattern, noPattern, effect, hint } = diagnosis;
  const rows: (DiagnosisRow | null)[] = [
    pattern && {
      label: say.when,
      lines: pattern.clauses.map((one, index) => (index === 0 ? '' : or) + clause(one)),
      note: say.patternShares(pattern, wrong),
    },
    noPattern && { label: say.when, lines: [noPattern.text], note: null },
    effect && { label: say.what, lines: [effect.text], note: say.effectShare(effect.wrong, wrong) },
    hint && { label: say.hint, lines: [hint.text], note: null },
  ];
  return rows.filter((row) => row !== null);
}
