import { allScores } from '../../game/games.js';
import { DIED } from '../../run/answers.js';
import type { Clock } from '../../run/clock.js';
import { LIMITS } from '../../run/limits.js';
import { withRunner, type Batch, type Launcher } from '../../run/runner.js';
import { by } from '../../text/collections.js';
import { Lane, believedAnswers, type History } from './lane.js';

/** A driver's batch is sized to take about this long, and is given up on after `STALL_MS`. */
const BATCH_MS = 25;
const STALL_MS = 400;
/** A command starts anew for each batch, so its batches are longer. */
const STREAM_MS = 1000;
const LARGEST_STREAM = 262_144;

/** Some games to run, and what to do with what comes of them. */
export interface Phase<Why> {
  readonly games: Int32Array;
  readonly fresh: boolean;
  /** Use one lane, so that the games finish in their order. */
  readonly inOrder?: boolean;
  /** Asked between batches: why the phase should end, if it should. */
  stop(): Why | null;
  answered(games: Int32Array, answers: Int32Array): void;
  /** Time went on games that hung or died. */
  lost(ms: number): void;
}

/** Feeds games to runners in batches, and narrows a batch that hangs or dies down to its game. */
export class Scheduler {
  private readonly lanes: Lane[];
  private readonly histories: History[] = [];
  private readonly rates: { nsPerGame: number; games: number; fresh: boolean }[] = [];
  /** The quickest batch seen: what a batch costs before any game. */
  private overheadMs = Infinity;
  /** The most that starting a command has taken, which on a busy machine varies widely. */
  private slowestStartMs = 0;
  /** The speed of the last batch whose time went mostly on its games. */
  clearNsPerGame: number | null = null;

  constructor(
    private readonly launcher: Launcher,
    private readonly timeoutMs: number,
    private readonly clock: Clock,
    private readonly signal: AbortSignal | undefined,
  ) {
    const open = (): Lane => new Lane(launcher, clock, this.histories);
    this.lanes = Array.from({ length: launcher.lanes }, open);
  }

  async run<Why>(phase: Phase<Why>): Promise<Why | 'done'> {
    let next = 0;
    let why: Why | null = null;
    const stops = (): boolean => (why ??= phase.stop()) !== null;

    const work = async (lane: Lane): Promise<void> => {
      let size = 1;
      while (next < phase.games.length && !stops()) {
        const games = phase.games.subarray(next, next + size);
        next += size;
        const { busyMs } = await this.answerAll(lane, games, phase, stops);
        size = this.nextSize(size, busyMs, phase.fresh);
      }
    };
    await Promise.all((phase.inOrder ? this.lanes.slice(0, 1) : this.lanes).map(work));
    return why ?? 'done';
  }

  /** Asks a new runner all that led up to a game's answer. True if the same games pass and fail. */
  async replays(game: number): Promise<boolean> {
    const asks = ({ games, answers, fresh }: History[number]): boolean =>
      !fresh && games.subarray(0, answers.length).includes(game);
    const history = this.histories.findLast((requests) => requests.some(asks)) ?? [];
    const scores = allScores();
    await this.release();
    return withRunner(this.launcher.start(0), async (runner) => {
      for (const request of history.slice(0, history.findLastIndex(asks) + 1)) {
        const again = believedAnswers(request, await runner.run(request, this.timeoutMs));
        const agrees = (answer: number, index: number): boolean => {
          const score = scores[request.games[index]!];
          return (answer === score) === (again[index] === score);
        };
        if (!request.answers.every(agrees)) return false;
      }
      return true;
    });
  }

  /** Time inside the solution: the median over batches, which leaves out warm-up and pauses. */
  nsPerGame(fresh: boolean): number | null {
    const matching = this.rates.filter((rate) => rate.fresh === fresh);
    const rates = (matching.length > 0 ? matching : this.rates).toSorted(
      by((rate) => rate.nsPerGame),
    );
    let left = rates.reduce((sum, { games }) => sum + games, 0) / 2;
    const median = rates.find(({ games }) => (left -= games) <= 0);
    return median ? Math.max(1, Math.round(median.nsPerGame)) : null;
  }

  /** Stops every runner. The next phase starts new ones. */
  async release(): Promise<void> {
    await Promise.all(this.lanes.map((lane) => lane.retire()));
  }

  private nextSize(size: number, busyMs: number, fresh: boolean): number {
    if (fresh && this.launcher.fresh === 'restart') return 1;
    const [largest, growth, wantedMs] = this.launcher.streams
      ? [LARGEST_STREAM, 16, STREAM_MS]
      : [LIMITS.GAMES, 4, BATCH_MS];
    const batchMs = Math.min(wantedMs, this.timeoutMs / 4) + this.slowestStartMs;
    const fitting = (size * batchMs) / Math.max(busyMs, 0.01);
    return Math.max(1, Math.min(largest, size * growth, Math.floor(fitting)));
  }

  /** Gets an answer for each game, unless the phase stops first. */
  private async answerAll(
    lane: Lane,
    games: Int32Array,
    phase: Phase<unknown>,
    stops: () => boolean,
  ): Promise<{ busyMs: number; hasLoss: boolean }> {
    const request = { games, fresh: phase.fresh };
    await lane.prepare(phase.fresh);
    const start = this.clock();
    const batch = await lane.run(request, this.limitFor(games, lane));
    this.signal?.throwIfAborted();
    const ms = this.clock() - start;
    const answers = believedAnswers(request, batch);
    phase.answered(games, answers);

    if (!batch.ending) {
      const hasLoss = answers.includes(DIED);
      if (hasLoss) phase.lost(ms);
      return { busyMs: hasLoss ? ms : this.noteSpeed(batch, ms, phase.fresh), hasLoss };
    }
    // A batch that was only slow is no loss. One whose lines do not match its games is.
    const isGarbled =
      batch.ending.code === 'exit' && batch.ending.status === 0 && answers.length === 0;
    let hasLoss = games.length === 1 || (isGarbled && this.launcher.streams === true);
    for (const piece of this.split(games.subarray(answers.length), ms)) {
      if (stops()) break;
      if ((await this.answerAll(lane, piece, phase, stops)).hasLoss) hasLoss = true;
    }
    if (hasLoss) phase.lost(ms + lane.startMs);
    return { busyMs: this.clock() - start, hasLoss };
  }

  /** Giving up on a batch costs a new runner, so it waits at least as long as that would take. */
  private limitFor(games: Int32Array, { startMs }: Lane): number {
    const isPatient = games.length === 1 || this.launcher.streams;
    return isPatient ? this.timeoutMs : Math.min(Math.max(STALL_MS, startMs), this.timeoutMs);
  }

  /** The first game goes alone: unless the output was buffered, it is the one at fault. */
  private split(games: Int32Array, failedMs: number): Int32Array[] {
    // The dearer a failure is beside a batch that passes, the more pieces pay off.
    const count = Math.max(2, Math.floor(failedMs / Math.max(this.overheadMs, 0.01)));
    const size = Math.max(1, Math.ceil((games.length - 1) / count));
    const pieces = games.length > 0 ? [games.subarray(0, 1)] : [];
    for (let at = 1; at < games.length; at += size) pieces.push(games.subarray(at, at + size));
    return pieces;
  }

  /** Returns the time spent inside the solution. */
  private noteSpeed({ answers, ns }: Batch, ms: number, fresh: boolean): number {
    this.overheadMs = Math.min(this.overheadMs, ms);
    const insideNs = ns ?? (ms - this.overheadMs) * 1e6;
    this.rates.push({ nsPerGame: insideNs / answers.length, games: answers.length, fresh });
    if (ns !== undefined) return ns / 1e6;
    if (answers.length === 1) this.slowestStartMs = Math.max(this.slowestStartMs, ms);
    const beyondStartMs = Math.max(0, ms - this.slowestStartMs);
    if (beyondStartMs > this.slowestStartMs)
      this.clearNsPerGame = (beyondStartMs * 1e6) / answers.length;
    return beyondStartMs;
  }
}
