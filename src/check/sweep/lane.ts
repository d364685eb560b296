import { allScores } from '../../game/games.js';
import type { Clock } from '../../run/clock.js';
import { answerOf } from '../../run/run.js';
import type { Batch, Launcher, Request, Runner } from '../../run/runner.js';

/** A runner this old, and this many times slower than at its best, is clogged by its own state. */
const CLOGGED = { afterMs: 300, times: 30, fewestGames: 32 };

/** A load may leave timers or promises behind, so a runner gives way after this many. */
const MOST_LOADS = 50_000;

/** All that one runner was asked, in order, and what it answered. */
export type History = (Request<Int32Array> & { readonly answers: Int32Array })[];

/** A place for one runner at a time. */
export class Lane {
  /** What starting the present runner took. */
  startMs = 0;
  private runner: Runner | null = null;
  private history: History = [];
  private loads = 0;
  private readyAt = 0;
  private bestNsPerGame = Infinity;

  constructor(
    private readonly launcher: Launcher,
    private readonly clock: Clock,
    /** Each runner's history is added to this. */
    private readonly histories: History[],
  ) {}

  /** Sees to it that a runner is ready, and has met no game if the next must be fresh. */
  async prepare(fresh: boolean): Promise<void> {
    const isUsed = this.history.some(
      (request) => !request.fresh || this.launcher.fresh === 'restart',
    );
    if ((fresh && isUsed) || this.launcher.streams) await this.retire();
    if (this.runner) return;
    const start = this.clock();
    this.runner = this.launcher.start(0);
    await this.runner.ready();
    this.readyAt = this.clock();
    this.startMs = this.readyAt - start;
    this.bestNsPerGame = Infinity;
    this.histories.push(this.history);
  }

  async run(request: Request<Int32Array>, limitMs: number): Promise<Batch> {
    const batch = await this.runner!.run(request, limitMs);
    this.history.push({ ...request, answers: believedAnswers(request, batch) });
    if (request.fresh) this.loads += request.games.length;
    if (batch.ending || this.loads > MOST_LOADS || this.isClogged(request, batch))
      await this.retire();
    return batch;
  }

  async retire(): Promise<void> {
    const { runner } = this;
    this.runner = null;
    this.history = [];
    this.loads = 0;
    await runner?.stop();
  }

  private isClogged({ games, fresh }: Request<Int32Array>, { ns }: Batch): boolean {
    // A few games say more about themselves than about the runner.
    if (fresh || ns === undefined || games.length < CLOGGED.fewestGames) return false;
    const nsPerGame = Math.max(1, ns / games.length);
    this.bestNsPerGame = Math.min(this.bestNsPerGame, nsPerGame);
    const isOld = this.clock() - this.readyAt > CLOGGED.afterMs + this.startMs;
    return isOld && nsPerGame > this.bestNsPerGame * CLOGGED.times;
  }
}

/** The answers of a batch that can be believed, from its first game on. */
export function believedAnswers({ games }: Request<Int32Array>, batch: Batch): Int32Array {
  if (!batch.ending) return batch.answers;
  if (games.length === 1) return Int32Array.of(answerOf(batch));
  // A program that skipped a line has shifted the rest, so only its right answers are kept.
  const scores = allScores();
  let done = 0;
  while (done < games.length - 1 && batch.answers[done] === scores[games[done]!]) done++;
  return batch.answers.subarray(0, done);
}
