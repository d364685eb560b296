import type { Diagnosis } from '../diagnosis/diagnose.js';
import type { Result, Warning } from '../judge/result.js';
import type { Run } from '../trial/run.js';
import { FEWEST_FOR_A_SHARE, checkMessages } from './check.js';
import { diagnosisMessages } from './diagnosis.js';
import { byCode, type Lang } from './language.js';
import { patternMessages } from './pattern.js';
import { reasonMessages } from './reasons.js';

type WithText<Data> = Data & { readonly text: string };

type Worded<Part extends keyof Diagnosis> = WithText<NonNullable<Diagnosis[Part]>> | null;

interface WordedDiagnosis extends Diagnosis {
  readonly plain: Worded<'plain'>;
  readonly pattern: Worded<'pattern'>;
  readonly noPattern: Worded<'noPattern'>;
  readonly effect: Worded<'effect'>;
  readonly hint: Worded<'hint'>;
}

/** What `check` found, with words beside the data. */
export interface Report extends Result {
  readonly diagnosis: WordedDiagnosis | null;
  readonly warnings: readonly WithText<Warning>[];
  /** The `reason`, in words. */
  readonly message: string | null;
}

export function toReport(result: Result, lang: Lang): Report {
  const say = reasonMessages[lang];
  const { counterexample, firstCrash, onlyGame, diagnosis, warnings, reason } = result;
  return {
    ...result,
    counterexample: withError(counterexample, lang),
    firstCrash: withError(firstCrash, lang),
    onlyGame: withError(onlyGame, lang),
    diagnosis: diagnosis && wordDiagnosis(diagnosis, result, lang),
    warnings: warnings.map((warning) => ({ ...warning, text: byCode(say.warnings, warning) })),
    message: reason && byCode(say.reasons, reason),
  };
}

/** A run that gave no answer says in `error` how it ended. */
export function withError(run: Run | null, lang: Lang): Run | null {
  const { endings } = reasonMessages[lang];
  return run && { ...run, error: run.error ?? (run.ending && byCode(endings, run.ending)) };
}

/** Such as `got 12` or `timed out`. */
export function describeOutcome(
  { returned, ending }: Pick<Run, 'returned' | 'ending'>,
  lang: Lang,
): string {
  const say = checkMessages[lang];
  if (ending?.code === 'timeout') return say.timedOut;
  return returned === null ? say.crashed : say.got(returned);
}

/** What stands under the headline: the plainest fault first, then the examples that fail. */
export function leadingNotes(
  { diagnosis, failedExamples, games, wrong }: Report,
  lang: Lang,
): string[] {
  const namesExamples = failedExamples.length > 0 && (wrong < games || games < FEWEST_FOR_A_SHARE);
  return [
    ...(diagnosis?.plain ? [diagnosis.plain.text] : []),
    ...(namesExamples ? [checkMessages[lang].failedExamples(failedExamples)] : []),
  ];
}

function wordDiagnosis(
  diagnosis: Diagnosis,
  { games, wrong }: Result,
  lang: Lang,
): WordedDiagnosis {
  const { plain, nearestPassing, pattern, noPattern, effect, hint } = diagnosis;
  const say = diagnosisMessages[lang];
  const { clause, or } = patternMessages[lang];
  const isAll = noPattern?.code === 'nearly-all' && wrong === games;
  return {
    plain: plain && { text: byCode(say.plain, plain), ...plain },
    nearestPassing,
    pattern: pattern && { text: pattern.clauses.map(clause).join(`; ${or}`), ...pattern },
    noPattern: noPattern && {
      text: isAll ? say.everyGame : say.noPattern[noPattern.code],
      ...noPattern,
    },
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
export function diagnosisRows({ diagnosis, games, wrong }: Report, lang: Lang): DiagnosisRow[] {
  if (diagnosis === null || (diagnosis.plain && diagnosis.plain.code !== 'text')) return [];
  const say = diagnosisMessages[lang];
  const { clause, or } = patternMessages[lang];
  const { pattern, noPattern, effect, hint } = diagnosis;
  const rows: (DiagnosisRow | null)[] = [
    pattern && {
      label: say.when,
      lines: pattern.clauses.map((one, index) => (index === 0 ? '' : or) + clause(one)),
      note: say.patternShares(pattern, wrong),
    },
    // The headline has said it, if every game fails.
    noPattern && wrong !== games ? { label: say.when, lines: [noPattern.text], note: null } : null,
    effect && { label: say.what, lines: [effect.text], note: say.effectShare(effect.wrong, wrong) },
    hint && { label: say.hint, lines: [hint.text], note: null },
  ];
  return rows.filter((row) => row !== null);
}
