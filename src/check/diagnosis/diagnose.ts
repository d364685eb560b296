import { allScores, gameIndex, gameText } from '../../game/games.js';
import { NOT_A_SCORE, NOT_RUN, fails, isNumber, type Answers } from '../../run/answers.js';
import { findEffect, type Effect } from './effect.js';
import { GameSet } from './game-set.js';
import { findHint, type Hint } from './hint.js';
import { nearestPassing } from './nearest.js';
import { findPattern, type Pattern } from './pattern.js';

export type NoPattern = 'too-few' | 'nearly-all' | 'scattered';

/** A fault so plain that it comes before any pattern. */
export type Plain =
  { readonly code: 'nothing' | 'text' } | { readonly code: 'constant'; readonly value: number };

export interface Diagnosis {
  readonly plain: Plain | null;
  readonly nearestPassing: string | null;
  readonly pattern: Pattern | null;
  readonly noPattern: { readonly code: NoPattern } | null;
  readonly effect: Effect | null;
  readonly hint: { readonly code: Hint } | null;
}

/** Fewer failures than this fit many descriptions. */
const FEWEST_FAILURES = 20;
const NEARLY_ALL = 0.9;

/**
 * Why a solution fails, from a fair sample of its answers and its simplest failure. Where more
 * games were run than are in the sample, `known` holds them all.
 */
export function diagnose(
  answers: Answers,
  failure: { readonly game: string; readonly returned: string | null },
  known: Answers = answers,
): Diagnosis {
  const scores = allScores();
  const failing = GameSet.of((game) => fails(answers[game]!, scores[game]!));
  const passing = GameSet.of((game) => answers[game] === scores[game]);
  const [failures, passes] = [failing.size, passing.size];
  const plain = findPlain(answers, failure.returned);

  const isNearlyAll = failures > NEARLY_ALL * (failures + passes);
  const hopeless = failures < FEWEST_FAILURES ? 'too-few' : isNearlyAll ? 'nearly-all' : null;
  const pattern = hopeless ? null : findPattern(failing, passing);
  const effect = plain ? null : findEffect(answers, { failing, passing }, pattern?.clauses ?? []);
  const hint = plain?.code === 'text' ? 'add-numbers' : findHint(pattern?.clauses ?? [], effect);
  const nearest = nearestPassing(known, gameIndex(failure.game));
  return {
    plain,
    nearestPassing: nearest === null ? null : gameText(nearest),
    pattern,
    noPattern: pattern ? null : { code: hopeless ?? 'scattered' },
    effect,
    hint: hint && { code: hint },
  };
}

function findPlain(answers: Answers, returned: string | null): Plain | null {
  if (/^(["']).*\1$/s.test(returned ?? '')) return { code: 'text' };
  const first = answers.find((answer) => answer !== NOT_RUN)!;
  if (answers.some((answer) => answer !== first && answer !== NOT_RUN)) return null;
  if (isNumber(first)) return { code: 'constant', value: first };
  const isNothing = first === NOT_A_SCORE && /^(undefined|null|None|nil|)$/.test(returned ?? '');
  return isNothing ? { code: 'nothing' } : null;
}
