import { WIDEST_RULES } from '../game/rules.js';
import { scan } from '../game/scanner.js';
import type { Throw } from '../game/throw.js';
import type { Timing } from '../run/clock.js';
import { runAlone, type Run } from '../run/run.js';
import { withRunner, type Launcher, type Runner } from '../run/runner.js';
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
export async function countRight(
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
  const search = new FailureSearch(launcher, leaks && launcher.fresh !== 'restart', timing);
  let failure = await search.firstIn(change.games);
  const games = search.right;
  // Each simpler game that hangs too would cost a whole time limit.
  while (failure && failure.run.ending?.code !== 'timeout') {
    const simpler = await search.firstIn(simplerThan(failure.game).filter(change.allows));
    if (!simpler) break;
    failure = simpler;
  }
  return { holds: failure === null, counterexample: failure?.run ?? null, games };
}

class FailureSearch {
  /** The games that have passed. */
  right = 0;
  private readonly startedAt: number;

  constructor(
    private readonly launcher: Launcher,
    private readonly fresh: boolean,
    private readonly timing: Timing,
  ) {
    this.startedAt = timing.clock();
  }

  /** A failure counts only if the game fails alone too, so that no other game is to blame. */
  async firstIn(games: readonly Game[]): Promise<{ game: Game; run: Run } | null> {
    const queue = [...games];
    let largest = Infinity;
    while (queue.length > 0 && !this.isOutOfTime(largest)) {
      const failed = await withRunner(this.launcher.start(0), (runner) =>
        this.runUntilFailure(runner, queue, largest),
      );
      // A batch that dies gives no answers, so its games are run again in smaller batches.
      largest = failed > 1 ? Math.ceil(failed / GROWTH) : Infinity;
      const game = failed === 1 && queue.shift();
      if (!game) continue;
      const { run } = await runAlone(this.launcher, textOf(game), this.timing.timeoutMs);
      if (run.actual !== run.expected) return { game, run };
      this.right++;
    }
    return null;
  }

  /** Takes the games that pass off the queue. Gives how many were left of the batch that failed. */
  private async runUntilFailure(runner: Runner, queue: Game[], largest: number): Promise<number> {
    const { timeoutMs } = this.timing;
    const limitMs = this.launcher.streams ? timeoutMs : Math.min(BATCH_MS, timeoutMs);
    for (let size = 1; queue.length > 0 && !this.isOutOfTime(largest); size *= GROWTH) {
      const batch = queue.slice(0, Math.min(size, largest));
      const right = await countRight(runner, batch, this.fresh, limitMs);
      queue.splice(0, right);
      this.right += right;
      if (right < batch.length) return batch.length - right;
    }
    return 0;
  }

  /** Narrowing a failed batch down to its game is worth a longer wait. */
  private isOutOfTime(largest: number): boolean {
    const { clock, waits } = this.timing;
    const allowedMs = (largest === Infinity ? 1 : 6) * waits.slowFreshMs;
    return this.right > 0 && clock() - this.startedAt > allowedMs;
  }
}
