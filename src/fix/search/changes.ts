import type { Loaded } from '../../check/load/load.js';
import { hasWarning } from '../../check/result.js';
import type { Observed } from '../../observe/observe.js';
import type { Answers } from '../../run/answers.js';
import { observationsOf } from '../rules/observations.js';
import type { Rule } from '../rules/rule.js';
import { candidatesFor, contextFor } from './candidates.js';
import { editableIn } from './editable.js';
import { cappedBuilder, search, type SearchTools, type Sifted } from './search.js';
import { Sieve } from './sieve.js';

/** The search that `trace` and `fix` share. Nothing is run until its waves are asked for. */
export interface Changes {
  readonly total: number;
  /** The lines that reach outside the program, and so are not edited. */
  readonly offLimits: readonly number[];
  readonly waves: AsyncGenerator<Sifted[]>;
}

/** Lists what the rules make of the code that may be edited, and sifts that, the plainest first. */
export function searchChanges(
  rules: readonly Rule[],
  loaded: Loaded,
  { check, executions, suspects, text }: Observed,
  answers: Answers,
  control: Pick<SearchTools, 'shouldStop' | 'onTried'>,
): Changes {
  const { nodes, offLimits } = editableIn(loaded.program.outline, loaded.target);
  const context = contextFor(loaded.program, observationsOf(executions));
  const candidates = candidatesFor(rules, nodes, context, suspects);
  const waves = search(candidates, {
    build: cappedBuilder(loaded),
    sieve: new Sieve(answers, hasWarning(check, 'state-leak')),
    lanes: loaded.build.launcher.lanes,
    sourceLength: text.length,
    ...control,
  });
  return { total: candidates.length, offLimits, waves };
}

/** The later of two candidates is the less plain, so it must be clearly better. */
export function moreHelpful(best: Sifted | undefined, later: Sifted): Sifted | undefined {
  return later.gain < 1 && later.gain > (best?.gain ?? 0) + 0.05 ? later : best;
}
