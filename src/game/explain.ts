import { toText } from './notation.js';
import { resolveRules, type Rules } from './rules.js';
import { scan } from './scanner.js';
import {
  POWER,
  baseValue,
  ownFactor,
  previousFactor,
  type GivenThrow,
  type Option,
  type Throw,
} from './throw.js';

export interface Multiplier {
  readonly factor: number;
  readonly option: Option;
  /** The index of the throw whose option caused it. */
  readonly from: number;
}

export interface ExplainedThrow extends Throw {
  readonly power: number;
  /** The points raised to the power. */
  readonly base: number;
  readonly multipliers: readonly Multiplier[];
  /** What the throw adds to the final score. */
  readonly value: number;
  /** What a scoreboard showed right after the throw, before any later star. */
  readonly total: number;
}

export interface Explanation {
  readonly game: string;
  readonly score: number;
  readonly throws: readonly ExplainedThrow[];
}

/** The arithmetic of a game, as plain data. Throws a `GameError` if it is not valid. */
export function explain(game: string | readonly GivenThrow[], rules?: Rules): Explanation {
  const fullRules = resolveRules(rules);
  const text = toText(game, fullRules);
  const steps: { thrown: Throw; total: number }[] = [];
  const score = scan(text, fullRules, (thrown, total) => steps.push({ thrown, total }));

  const throws = steps.map(({ thrown, total }, index): ExplainedThrow => {
    const next = steps[index + 1]?.thrown.option;
    const multipliers = [
      { factor: ownFactor(thrown.option), option: thrown.option, from: index },
      { factor: previousFactor(next), option: next, from: index + 1 },
    ].filter((multiplier): multiplier is Multiplier => multiplier.factor !== 1);
    const base = baseValue(thrown.points, thrown.bonus);
    // Adding 0 turns -0 into 0.
    const value = multipliers.reduce((product, { factor }) => product * factor, base) + 0;
    return { ...thrown, power: POWER[thrown.bonus], base, multipliers, value, total };
  });
  return { game: text, score, throws };
}
