import type { GameRun, Judgement, Warning } from '../trial/report.js';
import { byCode, checkMessages } from './check.js';
import type { Lang } from './language.js';

type WithText<Data> = Data & { readonly text: string };

/** What `check` found, with words beside the data. */
export interface Report extends Judgement {
  readonly warnings: readonly WithText<Warning>[];
  /** The `reason`, in words. */
  readonly message: string | null;
}

export function toReport(judgement: Judgement, lang: Lang): Report {
  const say = checkMessages[lang];
  const { counterexample, onlyGame, warnings, reason } = judgement;
  const withError = (run: GameRun | null): GameRun | null =>
    run && { ...run, error: run.error ?? (run.ending && byCode(say.endings, run.ending)) };
  return {
    ...judgement,
    counterexample: withError(counterexample),
    onlyGame: withError(onlyGame),
    warnings: warnings.map((warning) => ({ ...warning, text: byCode(say.warnings, warning) })),
    message: reason && byCode(say.reasons, reason),
  };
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
