import type { Judged } from '../check/judge.js';
import type { Settings } from '../check/options.js';
import { hasWarning, isRight, type Result } from '../check/result.js';
import type { Language } from '../languages/language.js';
import type { Runnable } from '../run/host.js';
import { ruleChanges, type RuleChange } from './changes.js';
import { compare, type Approach, type Compared, type Measured } from './comparison.js';
import { survival, type Survival } from './survival.js';

export interface Review {
  readonly check: Result;
  /** All null or empty unless the solution is right. */
  readonly otherThrows: Survival | null;
  readonly higherPoints: Survival | null;
  readonly own: Measured | null;
  readonly approaches: readonly Compared[];
}

export function unreviewed(check: Result): Review {
  return { check, otherThrows: null, higherPoints: null, own: null, approaches: [] };
}

/** For a right solution: the changes of the rules that it survives, and how others compare. */
export async function review(
  { result, opened }: Judged,
  settings: Settings,
  approachesIn: (language: Language) => Approach[],
): Promise<Review> {
  if (!('loaded' in opened)) return unreviewed(result);
  const { loaded } = opened;
  const found = await reviewBuild(result, loaded.build, settings);
  if (!found.otherThrows) return found;
  return { ...found, ...(await compare(loaded, approachesIn(loaded.program.language), settings)) };
}

/** The part of a review that needs no source: what a right solution makes of other rules. */
export async function reviewBuild(
  check: Result,
  build: Runnable,
  settings: Settings,
): Promise<Review> {
  if (!isRight(check) || check.onlyGame) return unreviewed(check);
  const leaks = hasWarning(check, 'state-leak');
  const tryChange = async (change: RuleChange): Promise<Survival> => {
    const found = await survival(change, build.launcher, leaks, settings);
    settings.signal?.throwIfAborted();
    const { counterexample: run } = found;
    const hasDied = run?.ending?.code === 'signal' || run?.ending?.code === 'exit';
    return hasDied && build.locate ? { ...found, counterexample: await build.locate(run) } : found;
  };
  const changes = ruleChanges();
  const otherThrows = await tryChange(changes.otherThrows);
  return { ...unreviewed(check), otherThrows, higherPoints: await tryChange(changes.higherPoints) };
}
