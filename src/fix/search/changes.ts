import type { Copy } from '../../check/load/copy.js';
import type { Loaded } from '../../check/load/load.js';
import { hasWarning } from '../../check/result.js';
import type { Observed } from '../../observe/observe.js';
import type { Answers } from '../../run/answers.js';
import { sharingOf } from '../../syntax/sharing.js';
import { observationsOf } from '../rules/observations.js';
import type { Rule } from '../rules/rule.js';
import { candidatesFor, contextFor } from './candidates.js';
import { editableIn, type Editable } from './editable.js';
import { Search, cappedBuilder, type SearchTools } from './search.js';
import { Sieve } from './sieve.js';

/** A text that runs, and the copy that it was made from. */
export interface Running {
  readonly copy: Copy;
  readonly loaded: Loaded;
}

/** The search that `trace` and `fix` share: what the rules make of the code that may be edited. */
export function searchChanges(
  rules: readonly Rule[],
  { copy, loaded }: Running,
  { check, executions, suspects, text }: Observed,
  answers: Answers,
  control: Pick<SearchTools, 'shouldStop' | 'onTried'>,
): { search: Search; editable: Editable } {
  const { program, target, build } = loaded;
  const sharing = sharingOf(target.node, copy.withAllAttempts ?? program.outline);
  const editable = editableIn(program.outline, target, sharing);
  const context = contextFor(program, observationsOf(executions));
  const leaks = hasWarning(check, 'state-leak');
  // A new process for each game is too slow for a sieve.
  const canSift = !leaks || build.launcher.fresh !== 'restart';
  const search = new Search(canSift ? candidatesFor(rules, editable, context, suspects) : [], {
    build: cappedBuilder(loaded),
    sieve: new Sieve(answers, leaks),
    lanes: build.launcher.lanes,
    firstWave: build.cheapVariants,
    sourceLength: text.length,
    ...control,
  });
  return { search, editable };
}
