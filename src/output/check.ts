import type { Diagnosis } from '../check/diagnosis/diagnose.js';
import type { Result } from '../check/result.js';
import type { Run } from '../run/run.js';
import type { Warning } from '../run/warning.js';
import { diagnosisMessages } from './messages/diagnosis.js';
import { byCode, type Lang } from './messages/language.js';
import { patternMessages } from './messages/pattern.js';
import { reasonMessages } from './messages/reasons.js';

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
export interface Report extends Omit<Result, 'failedLoad'> {
  readonly diagnosis: WordedDiagnosis | null;
  readonly warnings: readonly WithText<Warning>[];
  /** The `reason`, in words. */
  readonly message: string | null;
}

export function toReport({ failedLoad, ...found }: Result, lang: Lang): Report {
  const say = reasonMessages[lang];
  // Programs that read the JSON know a failed load as one game that crashed.
  const asOneGame = { games: 1, wrong: 1, counterexample: failedLoad, firstCrash: failedLoad };
  const result = failedLoad ? { ...found, ...asOneGame } : found;
  const { counterexample, firstCrash, onlyGame, diagnosis, warnings, reason } = result;
  return {
    ...result,
    counterexample: withError(counterexample, lang),
    firstCrash: withError(firstCrash, lang),
    onlyGame: withError(onlyGame, lang),
    attempts:
      result.attempts?.map((attempt) => ({
        ...attempt,
        counterexample: withError(attempt.counterexample, lang),
      })) ?? null,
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

function wordDiagnosis(
  diagnosis: Diagnosis,
  { games, wrong }: Pick<Result, 'games' | 'wrong'>,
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
