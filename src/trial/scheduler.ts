import { DIED, TIMED_OUT } from '../diagnosis/answers.js';
import { allScores } from '../game/games.js';
import type { Batch, Runner, Solution } from './solution.js';

/** A driver's batch is sized to take about this long, and is given up on after `STALL_MS`. */
const BATCH_MS = 25;
const STALL_MS = 400;
const LARGEST_BATCH = 16_384;
const LARGEST_STREAM = 262_144;

/** A runner this old, and this many times slower than at its best, is clogged by its own state. */
const CLOGGED = { afterMs: 300, times: 10 };

export interface Job {
  readonly games: Int32Array;
  readonly fresh: boolean;
  /** Asked between batches. */
  readonly until: () => boolean;
  /** Use one lane, so that the games finish in their order. */
  readonly inOrder?: boolean;
}

interface Lane {
  runner: Runner | null;
  /** Whether the runner has met any game without fresh state. */
  used: boolean;
  startedAt: number;
  bestNsPerGame: number;
}

export type Recorder = (games: Int32Array, answers: Int32Array, fresh: boolean) => void;

export function answerOf({ answers, ending }: Batch): number {
  return answers[0] ?? (ending?.code === 'timeout' ? TIMED_OUT : DIED);
}

/** Feeds games to runners in batches, and narrows a batch that hangs or dies down to its game. */
export class Scheduler {
  /** Time spent on games that hung or died. */
  lostMs = 0;
  private readonly lanes: Lane[];
  private readonly rates: { nsPerGame: number; games: number; fresh: boolean }[] = [];
  /** The quickest batch seen: what a batch costs before any game. */
  private overheadMs = Infinity;

  constructor(
    private readonly solution: Solution,
    private readonly timeoutMs: number,
    private readonly record: Recorder,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.lanes = Array.from({ length: solution.lanes }, () => this.open());
  }

  async run(job: Job): Promise<void> {
    const { streams } = this.solution;
    const largest =
      job.fresh && this.solution.fresh === 'restart' ? 1 : streams ? LARGEST_STREAM : LARGEST_BATCH;
    const targetMs = streams
      ? Math.min(1000, this.timeoutMs / 4)
      : Math.min(BATCH_MS, this.timeoutMs / 4);
    let next = 0;

    const work = async (lane: Lane): Promise<void> => {
      let size = 1;
      while (next < job.games.length && !job.until()) {
        const games = job.games.subarray(next, (next += size));
        const ms = await this.settle(lane, games, job);
        const busyMs = Math.max(ms - (streams ? Math.min(ms, this.overheadMs) : 0), 0.01);
        size = Math.max(
          1,
          Math.min(largest, size * (streams ? 16 : 4), Math.floor((size * targetMs) / busyMs)),
        );
      }
    };
    await Promise.all((job.inOrder ? this.lanes.slice(0, 1) : this.lanes).map(work));
  }

  /** The median over batches, which leaves out warm-up and the odd pause. */
  nsPerGame(fresh: boolean): number | null {
    const matching = this.rates.filter((rate) => rate.fresh === fresh);
    const rates = (matching.length > 0 ? matching : this.rates).toSorted(
      (a, b) => a.nsPerGame - b.nsPerGame,
    );
    let left = rates.reduce((sum, { games }) => sum + games, 0) / 2;
    const median = rates.find(({ games }) => (left -= games) <= 0);
    return median ? Math.max(1, Math.round(median.nsPerGame)) : null;
  }

  async stop(): Promise<void> {
    await Promise.all(this.lanes.map((lane) => this.retire(lane)));
  }

  /** Gets an answer for each game, unless the job ends first. Returns the time that it took. */
  private async settle(lane: Lane, games: Int32Array, job: Job): Promise<number> {
    if (job.fresh && lane.used) await this.retire(lane);
    this.signal?.throwIfAborted();
    const start = performance.now();
    if (lane.runner === null) Object.assign(lane, this.open());
    lane.used ||= !job.fresh || this.solution.fresh === 'restart';

    const isPatient = games.length === 1 || this.solution.streams;
    const batch = await lane.runner!.run(
      games,
      job.fresh,
      isPatient ? this.timeoutMs : Math.min(STALL_MS, this.timeoutMs),
    );
    this.signal?.throwIfAborted();
    const ms = performance.now() - start;

    if (batch.ending === undefined) {
      this.record(games, batch.answers, job.fresh);
      if (batch.answers.includes(DIED)) this.lostMs += ms;
      else if (this.noteSpeed(lane, batch, ms, job.fresh)) await this.retire(lane);
      return ms;
    }

    await this.retire(lane);
    if (games.length === 1) {
      this.record(games, Int32Array.of(answerOf(batch)), job.fresh);
      this.lostMs += performance.now() - start;
    } else {
      const lostBefore = this.lostMs;
      await this.narrow(lane, games, batch.answers, ms, job);
      // A batch that was only slow is no loss.
      if (this.lostMs > lostBefore) this.lostMs += ms;
    }
    return performance.now() - start;
  }

  private async narrow(
    lane: Lane,
    games: Int32Array,
    answers: Int32Array,
    failedMs: number,
    job: Job,
  ): Promise<void> {
    // A program that skipped a line has shifted the rest, so only its right answers are kept.
    const scores = allScores();
    let done = 0;
    while (done < games.length - 1 && answers[done] === scores[games[done]!]) done++;
    this.record(games, answers.subarray(0, done), job.fresh);

    // The dearer a failure is beside a batch that passes, the more pieces pay off.
    const pieces = Math.max(2, Math.floor(failedMs / Math.min(this.overheadMs, failedMs)));
    const size = Math.ceil((games.length - done - 1) / pieces);
    // The next game goes alone: unless the output was buffered, it is the one at fault.
    for (
      let end = done + 1;
      done < games.length && !job.until();
      done = end, end += Math.max(1, size)
    ) {
      await this.settle(lane, games.subarray(done, end), job);
    }
  }

  /** Returns whether the runner is clogged. */
  private noteSpeed(lane: Lane, { answers, ns }: Batch, ms: number, fresh: boolean): boolean {
    this.overheadMs = Math.min(this.overheadMs, ms);
    const nsPerGame = (ns ?? (ms - this.overheadMs) * 1e6) / answers.length;
    this.rates.push({ nsPerGame, games: answers.length, fresh });
    // A few games say more about themselves than about the runner.
    if (fresh || answers.length < 32) return false;
    lane.bestNsPerGame = Math.min(lane.bestNsPerGame, nsPerGame);
    const isOld = performance.now() - lane.startedAt > CLOGGED.afterMs;
    return isOld && nsPerGame > lane.bestNsPerGame * CLOGGED.times;
  }

  private open(): Lane {
    return {
      runner: this.solution.start(false),
      used: false,
      startedAt: performance.now(),
      bestNsPerGame: Infinity,
    };
  }

  private async retire(lane: Lane): Promise<void> {
    const { runner } = lane;
    Object.assign(lane, { runner: null, used: false });
    await runner?.stop();
  }
}
