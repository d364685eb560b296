import { NEEDS_IMPORT, NOT_RUN, TIMED_OUT } from '../diagnosis/answers.js';
import type { Answers } from '../diagnosis/answers.js';
import { neighbours } from '../diagnosis/nearest.js';
import { simplerUnrun, simplestFailure } from '../diagnosis/simplicity.js';
import { GAME_COUNT, allScores } from '../game/games.js';
import { Ledger } from './ledger.js';
import { Obstacle } from './obstacle.js';
import { EXAMPLES, TELLING_GAMES, spreadOrder } from './orders.js';
import { Scheduler, answerOf } from './scheduler.js';
import type { Batch, Solution } from './solution.js';

export const DEFAULT_TIMEOUT = 2;
export const DEFAULT_BUDGET = 120;

/** How many games are run both with fresh state and without, to see whether it matters. */
const FRESH_SAMPLE = { quick: 4096, slow: 256, restart: 64 };
const SAMPLE_MS = 2000;
const RECHECKED_FAILURES = 64;
const RECHECK_MS = 500;
/** Where fresh state is slow, this is all the time that a leaking solution gets. */
const SLOW_FRESH_MS = 5000;
/** Hangs and deaths may cost this much, and more only while the sweep can end within `most`. */
const LOSS_MS = { least: 1500, most: 10_000 };
/** A failing solution that cannot finish within the budget is stopped after this long. */
const HOPELESS_MS = 3000;
/** The limit for a game that is run only in the hope that it passes. */
const GLANCE_MS = 100;

export interface Progress {
  readonly games: number;
  readonly total: number;
}

export interface TrialOptions {
  /** Seconds per game. */
  readonly timeout: number;
  /** Seconds in all. */
  readonly budget: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** One game, run by itself with fresh state. */
export interface Observation extends Batch {
  readonly game: number;
  readonly answer: number;
  readonly prints: string;
}

export interface Findings {
  readonly answers: Answers;
  readonly games: number;
  readonly wrong: number;
  readonly failure: Observation | null;
  readonly nsPerGame: number | null;
  readonly leaks: boolean;
  /** Why some games were not run. */
  readonly cutShort: 'budget' | 'stopped-early' | 'slow-fresh-state' | null;
  readonly doubts: readonly ('unrepeatable' | 'maybe-not-simplest')[];
}

export async function observe(
  solution: Solution,
  game: number,
  { timeout, signal }: TrialOptions,
): Promise<Observation> {
  const { batch, prints } = await runAlone(solution, game, timeout * 1000, true);
  signal?.throwIfAborted();
  const answer = answerOf(batch);
  if (answer === NEEDS_IMPORT)
    throw new Obstacle({ code: 'missing-import', name: batch.detail ?? '' });
  return { ...batch, game, answer, prints };
}

async function runAlone(
  solution: Solution,
  game: number,
  limitMs: number,
  watched: boolean,
): Promise<{ batch: Batch; prints: string }> {
  const runner = solution.start(watched);
  // A new runner's first call needs no help to be fresh.
  const batch = await runner.run(Int32Array.of(game), false, limitMs);
  return { batch, prints: await runner.stop() };
}

function timer(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() > end;
}

/** Decides which games a solution runs, with what state, and when to stop. */
export class Trial {
  private readonly ledger: Ledger;
  private readonly scheduler: Scheduler;
  private readonly order: Int32Array;
  private readonly startedAt = performance.now();
  private cutShort: Findings['cutShort'] = null;
  private doubts: Findings['doubts'][number][] = [];
  private stopsAtDeath = false;

  constructor(
    private readonly solution: Solution,
    private readonly options: TrialOptions,
  ) {
    const record = (games: Int32Array, answers: Int32Array, fresh: boolean): void => {
      this.ledger.record(games, answers, fresh);
      options.onProgress?.({ games: this.ledger.games, total: GAME_COUNT });
    };
    this.scheduler = new Scheduler(solution, options.timeout * 1000, record, options.signal);
    // The runners are starting by now, so these tables cost no waiting.
    this.ledger = new Ledger();
    this.order = spreadOrder();
  }

  /** Like `run`, but gives up at the first game that dies, and returns that game. */
  async runUntilDeath(): Promise<Findings | number> {
    this.stopsAtDeath = true;
    const findings = await this.run();
    return this.ledger.died ?? findings;
  }

  async run(): Promise<Findings> {
    const { ledger, scheduler } = this;
    try {
      await this.sample();
      let failure: Observation | null | 'cleared';
      do {
        await this.sweep();
        failure = await this.confirmSimplest();
      } while (failure === 'cleared');
      const { answers, games, wrong, leaks } = ledger;
      const cutShort = games < GAME_COUNT ? this.cutShort : null;
      return {
        answers,
        games,
        wrong,
        failure,
        leaks,
        cutShort,
        doubts: this.doubts,
        nsPerGame: scheduler.nsPerGame(leaks),
      };
    } finally {
      await scheduler.stop();
    }
  }

  private async sample(): Promise<void> {
    await this.scheduler.run({
      games: TELLING_GAMES,
      fresh: true,
      until: () => this.isTooCostly(),
    });
    const enough = timer(Math.min(SAMPLE_MS, (this.options.budget * 1000) / 4));
    const size = this.solution.streams ? 0 : FRESH_SAMPLE[this.solution.fresh];
    const games = this.order.subarray(TELLING_GAMES.length, TELLING_GAMES.length + size);
    await this.scheduler.run({ games, fresh: true, until: () => this.isTooCostly() || enough() });
  }

  private async sweep(): Promise<void> {
    const { ledger, scheduler } = this;
    if (!ledger.leaks) {
      // This takes in the sample again, so that a leak shows at once.
      const isDue = (game: number): boolean =>
        ledger.answers[game] === NOT_RUN || (ledger.ranFresh(game) && !ledger.isCostly(game));
      const games = ledger.wrong === 0 && this.cutShort === null ? this.order : this.pick(isDue);
      const mustStop = this.stopRule();
      await scheduler.run({ games, fresh: false, until: () => ledger.leaks || mustStop() });
    }
    if (!ledger.leaks && ledger.wrong > 0) {
      const suspect = (game: number): boolean =>
        ledger.failed(game) && !ledger.ranFresh(game) && !ledger.isCostly(game);
      const enough = timer(RECHECK_MS);
      const until = (): boolean => ledger.leaks || this.isBlocked() || enough();
      await scheduler.run({ games: this.pick(suspect, RECHECKED_FAILURES), fresh: true, until });
    }
    if (ledger.leaks) {
      // Whatever hung or died may have done so only through the leak.
      if (ledger.wrong === 0) scheduler.lostMs = 0;
      const mustStop = this.stopRule();
      const enough = this.freshTimer();
      const games = this.pick((game) => !ledger.ranFresh(game));
      this.cutShort = 'slow-fresh-state';
      await scheduler.run({ games, fresh: true, until: () => enough() || mustStop() });
    }
  }

  /** Finds the simplest failing game and reruns it. `cleared` means that it was not to blame. */
  private async confirmSimplest(): Promise<Observation | null | 'cleared'> {
    const { ledger } = this;
    if (ledger.needsImport !== null) await observe(this.solution, ledger.needsImport, this.options);
    if (ledger.wrong === 0 || (this.stopsAtDeath && ledger.died !== null)) return null;

    const leaked = ledger.leaks;
    await this.searchSimpler();
    const game = simplestFailure(ledger.answers);
    if (game === null || ledger.leaks !== leaked) return 'cleared';

    const recorded = ledger.answers[game]!;
    const [seen] = await Promise.all([
      observe(this.solution, game, this.options),
      this.glanceAround(game),
    ]);
    if (seen.answer === allScores()[game] && ledger.ranFresh(game) && recorded !== TIMED_OUT) {
      this.doubts.push('unrepeatable');
      return { game, answer: recorded, answers: seen.answers, prints: '' };
    }
    ledger.record(Int32Array.of(game), Int32Array.of(seen.answer), true);
    if (ledger.failed(game) && ledger.leaks === leaked) return seen;
    this.scheduler.lostMs = 0;
    return 'cleared';
  }

  /** After a partial sweep, a simpler failing game may be among those not run. */
  private async searchSimpler(): Promise<void> {
    const { ledger } = this;
    this.doubts = [];
    if (ledger.games === GAME_COUNT) return;
    const { wrong } = ledger;
    const games = simplerUnrun(ledger.answers, simplestFailure(ledger.answers)!);
    const enough = this.freshTimer();
    const outOfTime = timer(Math.max(this.budgetLeftMs(), HOPELESS_MS));
    const until = (): boolean => ledger.wrong > wrong || enough() || outOfTime();
    await this.scheduler.run({ games, fresh: ledger.leaks, until, inOrder: true });
    if (ledger.wrong === wrong && games.some((game) => ledger.answers[game] === NOT_RUN)) {
      this.doubts.push('maybe-not-simplest');
    }
  }

  /** Fills in what a partial sweep missed and the report needs: the examples, and a near pass. */
  private async glanceAround(failure: number): Promise<void> {
    const { ledger, solution } = this;
    const timeoutMs = this.options.timeout * 1000;
    const limitMs = Math.min(timeoutMs, solution.streams ? 5 * GLANCE_MS : GLANCE_MS);
    const enough = timer(Math.max(timeoutMs, SAMPLE_MS));
    const passes = async (game: number): Promise<boolean> => {
      if (ledger.answers[game] === NOT_RUN && !enough() && !this.options.signal?.aborted) {
        const answer = answerOf((await runAlone(solution, game, limitMs, false)).batch);
        if (answer !== TIMED_OUT) ledger.record(Int32Array.of(game), Int32Array.of(answer), true);
      }
      return ledger.passed(game);
    };
    const examples = async (): Promise<void> => {
      for (const game of EXAMPLES) await passes(game);
    };
    const nearest = async (): Promise<void> => {
      for (const game of neighbours(failure)) if (await passes(game)) return;
    };
    if (solution.lanes > 1) await Promise.all([examples(), nearest()]);
    else await examples().then(nearest);
  }

  private pick(wanted: (game: number) => boolean, limit: number = GAME_COUNT): Int32Array {
    const games = new Int32Array(limit);
    let length = 0;
    for (let index = 0; index < GAME_COUNT && length < limit; index++) {
      if (wanted(this.order[index]!)) games[length++] = this.order[index]!;
    }
    return games.subarray(0, length);
  }

  private stopRule(): () => boolean {
    const start = performance.now();
    const gamesAtStart = this.ledger.games;
    return () => {
      const { games, wrong } = this.ledger;
      const spentMs = performance.now() - start;
      const neededMs = (spentMs / Math.max(1, games - gamesAtStart)) * (GAME_COUNT - games);
      const isHopeless = wrong > 0 && spentMs > HOPELESS_MS && neededMs > this.budgetLeftMs();
      const cause = this.isTooCostly()
        ? 'stopped-early'
        : isHopeless || this.budgetLeftMs() < 0
          ? 'budget'
          : null;
      this.cutShort = cause ?? this.cutShort;
      return cause !== null;
    };
  }

  private isTooCostly(): boolean {
    const { lostMs } = this.scheduler;
    const projectedMs = (lostMs * GAME_COUNT) / Math.max(1, this.ledger.games);
    return this.isBlocked() || (lostMs > LOSS_MS.least && projectedMs > LOSS_MS.most);
  }

  private isBlocked(): boolean {
    return this.ledger.needsImport !== null || (this.stopsAtDeath && this.ledger.died !== null);
  }

  private freshTimer(): () => boolean {
    return timer(this.ledger.leaks && this.solution.fresh !== 'quick' ? SLOW_FRESH_MS : Infinity);
  }

  private budgetLeftMs(): number {
    return this.options.budget * 1000 - (performance.now() - this.startedAt);
  }
}
