import { allScores, gameText } from '../game/games.js';
import { fails } from './answers.js';
import type { Answers } from './answers.js';
import { findEffect } from './effect.js';
import type { Effect } from './effect.js';
import { overlap, setOf } from './game-set.js';
import { findHint } from './hint.js';
import type { Hint } from './hint.js';
import { nearestPassing } from './nearest.js';
import { findPattern } from './pattern.js';
import type { Pattern } from './pattern.js';

export type NoPattern = 'too-few' | 'nearly-all' | 'scattered';

export interface Diagnosis {
  readonly nearestPassing: string | null;
  readonly pattern: Pattern | null;
  readonly noPattern: { readonly code: NoPattern } | null;
  readonly effect: Effect | null;
  readonly hint: { readonly code: Hint } | null;
}

/** Fewer failures than this fit many descriptions. */
const FEWEST_FAILURES = 20;
const NEARLY_ALL = 0.9;

/** Why a solution fails, from its answers alone. `failure` is its simplest failing game. */
export function diagnose(answers: Answers, failure: number): Diagnosis {
  const scores = allScores();
  const failing = setOf((game) => fails(answers[game]!, scores[game]!));
  const passing = setOf((game) => answers[game] === scores[game]);
  const [failures, passes] = [overlap(failing, failing), overlap(passing, passing)];

  const hopeless =
    failures < FEWEST_FAILURES
      ? 'too-few'
      : failures > NEARLY_ALL * (failures + passes)
        ? 'nearly-all'
        : null;
  const pattern = hopeless ? null : findPattern(failing, passing);
  const effect = findEffect(answers, failing, pattern?.clauses ?? []);
  const hint = findHint(pattern?.clauses ?? [], effect);
  const nearest = nearestPassing(answers, failure);
  return {
    nearestPassing: nearest === null ? null : gameText(nearest),
    pattern,
    noPattern: pattern ? null : { code: hopeless ?? 'scattered' },
    effect,
    hint: hint && { code: hint },
  };
}
