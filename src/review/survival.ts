import { WIDEST_RULES } from '../game/rules.js';
import { scan } from '../game/scanner.js';
import type { Throw } from '../game/throw.js';
import { timer, type Timing } from '../run/clock.js';
import { runAlone, type Run } from '../run/run.js';
import type { Launcher, Runner } from '../run/runner.js';
import { simplerThan, textOf, type RuleChange } from './changes.js';

/** A batch that takes longer is split, and only a game on its own gets the whole limit. */
const BATCH_MS = 500;
const GROWTH = 8;

export interface Survival {
  readonly holds: boolean;
  readonly counterexample: Run | null;
  /** How many games it was right on. Where fresh state is slow, not all are tried. */
  readonly games: number;
}

type Game = readonly Throw[];

/** How many of these games, from the first on, a runner gets right. */
export async function rightRun(
  runner: Runner,
  games: readonly Game[],
  fresh: boolean,
  limitMs: number,
): Promise<number> {
  const texts = games.map(textOf);
  const { answers } = await runner.run({ games: texts, fresh }, limitMs);
  const wrongAt = texts.findIndex((text, index) => answers[index] !== scan(text, WIDEST_RULES));
  return wrongAt < 0 ? games.length : wrongAt;
}

/** Tries a solution under one change of the rules, and makes what fails as simple as it can. */
export async function survival(
  change: RuleChange,
  launcher: Launcher,
  leaks: boolean,
  timing: Timing,
): Promise<Survival> {
  const isOver = timer(timing.clock, timing.waits.slowFreshMs);
  const isLongOver = timer(timing.clock, 6 * timing.waits.slowFreshMs);
  const limitMs = launcher.streams ? timing.timeoutMs : Math.min(BATCH_MS, timing.timeoutMs);
  const fresh = leaks && launcher.fresh !== 'restart';
  let right = 0;

  /** A failure counts only if the game fails alone too, so that no other game is to blame. */
  const firstFailure = async (games: readonly Game[]): Promise<{ game: Game; run: Run } | null> => {
    // A batch that dies gives no answers, so it is run again in smaller ones.
    let largest = Infinity;
    const mustStop = (): boolean => right > 0 && (largest === Infinity ? isOver() : isLongOver());
    for (let next = 0; next < games.length && !mustStop();) {
      const runner = launcher.start(0);
      let failed: readonly Game[] = [];
      for (
        let size = 1;
        failed.length === 0 && next < games.length && !mustStop();
        size *= GROWTH
      ) {
        const batch = games.slice(next, next + Math.min(size, largest));
        const count = await rightRun(runner, batch, fresh, limitMs);
        failed = batch.slice(count);
        next += count;
        right += count;
      }
      await runner.stop();
      const [game] = failed;
      largest = failed.length > 1 ? Math.ceil(failed.length / GROWTH) : Infinity;
      if (!game || failed.length > 1) continue;
      const { run } = await runAlone(launcher, textOf(game), timing.timeoutMs);
      if (run.actual !== run.expected) return { game, run };
      right++;
      next++;
    }
    return null;
  };

  let failure = await firstFailure(change.games);
  const games = right;
  while (failure && failure.run.ending?.code !== 'timeout') {
    const simpler = await firstFailure(
      simplerThan(failure.game).filter((game) => change.allows(game)),
    );
    if (!simpler) break;
    failure = simpler;
  }
  return { holds: failure === null, counterexample: failure?.run ?? null, games };
}
