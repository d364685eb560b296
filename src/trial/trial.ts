import { NOT_RUN, TIMED_OUT, isCrash } from '../diagnosis/answers.js';
import type { Answers } from '../diagnosis/answers.js';
import { neighbours } from '../diagnosis/nearest.js';
import { simplerUnrun, simplest } from '../diagnosis/simplicity.js';
import { GAME_COUNT, allScores } from '../game/games.js';
import { timer } from './clock.js';
import type { Clock } from './clock.js';
import { Ledger } from './ledger.js';
import type { Mismatch, Nature } from './ledger.js';
import { EXAMPLES, TELLING_GAMES, spreadOrder } from './orders.js';
import { runAlone, toRun } from './run.js';
import type { Run } from './run.js';
import { Scheduler } from './scheduler.js';
import type { Solution } from './solution.js';

/** How many games are run both with fresh state and without, to see whether it matters. */
const FRESH_SAMPLE = { quick: 4096, slow: 256, restart: 64 };
const RECHECKED_FAILURES = 64;
/** The time for each step that only adds to a result. */
const STEP_MS = 2000;
/** Where fresh state is slow, this is all the time that a leaking solution gets. */
const SLOW_FRESH_MS = 5000;
/** Hangs and deaths may cost this much, and more only while the sweep can end within `most`. */
const LOSS_MS = { least: 1500, most: 10_000 };
/** The limit for a game that is run only in the hope that it passes. */
const GLANCE_MS = 250;

export interface Progress {
  readonly games: number;
  readonly total: number;
}

export interface TrialOptions {
  readonly timeoutMs: number;
  readonly budgetMs: number;
  readonly clock: Clock;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Give up at the first game that dies. */
  readonly stopsAtDeath?: boolean;
}

type CutShort = 'budget' | 'stopped-early' | 'slow-fresh-state';
/** Something came up that must be seen to before any more games are run. */
type Interruption = 'mismatch' | 'missing-import' | 'death';

export interface Outcome {
  readonly stop: 'done' | 'death' | CutShort;
  /** Every answer, and those that are a fair sample. */
  readonly answers: Answers;
  readonly spread: Answers;
  /** The simplest failing game or, if the trial stopped at a death, that game. */
  readonly failure: Run | null;
  readonly firstCrash: Run | null;
  readonly isSimplest: boolean;
  readonly nature: Nature;
  readonly nsPerGame: number | null;
}

/** Decides which games a solution runs, with what state, and when to stop. */
export class Trial {
  private readonly ledger = new Ledger();
  private readonly order = spreadOrder();
  private readonly scheduler: Scheduler;
  private readonly endsAt: number;
  private lostMs = 0;

  constructor(
    private readonly solution: Solution,
    private readonly options: TrialOptions,
  ) {
    this.scheduler = new Scheduler(solution, options.timeoutMs, options.clock, options.signal);
    this.endsAt = options.clock() + options.budgetMs;
  }

  async run(): Promise<Outcome> {
    try {
      await this.sample();
      for (;;) {
        const outcome = await this.round();
        if (outcome !== 'again') return outcome;
      }
    } finally {
      await this.scheduler.release();
    }
  }

  /** Sweeps, and confirms the simplest failure. A failure that does not hold means another round. */
  private async round(): Promise<Outcome | 'again'> {
    const { ledger } = this;
    const stop = await this.sweep();
    if (ledger.nature === 'steady') await this.recheckFailures();
    const isSimplest = (await this.searchSimpler((game) => ledger.failed(game))) !== 'enough';

    if (ledger.needsImport !== null) await this.alone(ledger.needsImport);
    if (this.interruption() === 'death') {
      const died = toRun(ledger.died!, ledger.answers[ledger.died!]!);
      return this.outcome('death', died, null, false);
    }
    const game = ledger.wrong === 0 ? null : simplest((one) => ledger.failed(one));
    const failure = game === null || ledger.mismatch ? null : await this.confirm(game);
    if (ledger.mismatch) await this.explain(ledger.mismatch);
    else if (stop !== 'mismatch' && stop !== 'missing-import' && stop !== 'death') {
      if (game === null) return this.outcome(stop, null, null, true);
      if (failure) {
        await this.glanceAround(game);
        return this.outcome(stop, failure, await this.firstCrash(game, failure), isSimplest);
      }
    }
    // Whatever hung or died may have done so only through what was just explained.
    if (ledger.wrong === 0) this.lostMs = 0;
    ledger.needsImport = null;
    return 'again';
  }

  /** Runs the start of the order with fresh state. The sweep runs it again without. */
  private async sample(): Promise<CutShort | Interruption | 'enough' | 'done'> {
    const { solution, ledger, options } = this;
    const size = TELLING_GAMES.length + (solution.streams ? 0 : FRESH_SAMPLE[solution.fresh]);
    const isOver = timer(options.clock, Math.min(STEP_MS, options.budgetMs / 4));
    // Where fresh state is said to be quick and is not, the file is slow to load.
    const least = solution.fresh === 'quick' ? 1 : TELLING_GAMES.length;
    const isEnough = (): boolean => ledger.games >= least && isOver();
    return this.phase(this.order.subarray(0, size), { fresh: true, isSpread: true }, () =>
      isEnough() ? 'enough' : this.tooCostly(),
    );
  }

  private sweep(): Promise<CutShort | Interruption | 'done'> {
    const fresh = this.ledger.nature === 'leaks';
    const games = this.pick((game) => this.ledger.isDue(game));
    const isOver = this.freshTimer();
    const hadItsChance = timer(this.options.clock, STEP_MS);
    return this.phase(games, { fresh, isSpread: true }, () => {
      if (isOver()) return 'slow-fresh-state';
      return this.tooCostly() ?? this.outOfBudget(hadItsChance());
    });
  }

  /** State that leaks only after many calls shows as failures that pass with fresh state. */
  private async recheckFailures(): Promise<Interruption | 'enough' | 'done'> {
    const { ledger } = this;
    if (ledger.wrong === 0) return 'done';
    const isSuspect = (game: number): boolean =>
      ledger.failed(game) && !ledger.ranFresh(game) && !ledger.isCostly(game);
    const isOver = timer(this.options.clock, STEP_MS / 4);
    const games = this.pick(isSuspect, RECHECKED_FAILURES);
    return this.phase(games, { fresh: true }, () => (isOver() ? 'enough' : null));
  }

  /** After a partial sweep, a simpler game of a kind may be among those not run. */
  private async searchSimpler(
    isWanted: (game: number) => boolean,
  ): Promise<Interruption | 'found' | 'enough' | 'done'> {
    const { ledger, options } = this;
    const known = ledger.games === GAME_COUNT || ledger.wrong === 0 ? null : simplest(isWanted);
    if (known === null) return 'done';
    const games = simplerUnrun(ledger.answers, known);
    const isOver = this.freshTimer();
    const isLate = timer(options.clock, Math.max(this.endsAt - options.clock(), SLOW_FRESH_MS));
    let next = 0;
    return this.phase(games, { fresh: ledger.nature === 'leaks', inOrder: true }, () => {
      for (; ledger.answers[games[next]!] !== NOT_RUN && next < games.length; next++)
        if (isWanted(games[next]!)) return 'found';
      return isOver() || isLate() ? 'enough' : null;
    });
  }

  /** Runs a failing game alone. Null if it turns out not to be at fault. */
  private async confirm(game: number): Promise<Run | null> {
    const { ledger } = this;
    const recorded = ledger.answers[game]!;
    const ranFresh = ledger.ranFresh(game);
    const { answer, run } = await this.alone(game);
    ledger.record(Int32Array.of(game), Int32Array.of(answer), true, false);
    if (answer !== run.expected) return run;
    if (ledger.mismatch) return null;
    if (recorded === TIMED_OUT) {
      ledger.overrule(game, answer);
      return null;
    }
    if (ranFresh) ledger.concludeChance(game, recorded);
    return toRun(game, recorded);
  }

  /** A leak does the same again. Chance does not, and nor does a machine that paused. */
  private async explain({ game, fresh, reused }: Mismatch): Promise<void> {
    const score = allScores()[game]!;
    const repeatsFresh = ((await this.alone(game)).answer === score) === (fresh === score);
    const failure = fresh === score ? reused : fresh;
    if (repeatsFresh && (await this.scheduler.replays(game))) this.ledger.concludeLeak();
    else if (failure === TIMED_OUT) this.ledger.overrule(game, score);
    else this.ledger.concludeChance(game, failure);
  }

  private async firstCrash(simplestFailure: number, failure: Run): Promise<Run | null> {
    const crashes = (game: number): boolean => isCrash(this.ledger.answers[game]!);
    if (crashes(simplestFailure)) return failure;
    await this.searchSimpler(crashes);
    const game = simplest(crashes);
    const again = game === null ? null : await this.alone(game);
    return again && isCrash(again.answer) ? again.run : null;
  }

  /** Fills in what a partial sweep missed and the report needs: the examples, and a near pass. */
  private async glanceAround(failure: number): Promise<void> {
    const { ledger, solution, options } = this;
    const limitMs = Math.min(options.timeoutMs, GLANCE_MS * (solution.streams ? 2 : 1));
    const passes = async (game: number, isOver: () => boolean): Promise<boolean> => {
      if (ledger.answers[game] === NOT_RUN && !isOver()) {
        const { answer } = await runAlone(solution, game, limitMs, 0);
        if (answer !== TIMED_OUT) ledger.overrule(game, answer);
      }
      return ledger.passed(game);
    };
    let isOver = timer(options.clock, STEP_MS);
    for (const game of EXAMPLES) await passes(game, isOver);
    isOver = timer(options.clock, STEP_MS);
    for (const game of neighbours(failure)) if (await passes(game, isOver)) return;
  }

  private phase<Why>(
    games: Int32Array,
    how: { fresh: boolean; isSpread?: boolean; inOrder?: boolean },
    stop: () => Why | null,
  ): Promise<Why | Interruption | 'done'> {
    const { ledger, options } = this;
    return this.scheduler.run<Why | Interruption>({
      games,
      ...how,
      stop: () => this.interruption() ?? stop(),
      answered(some, answers) {
        ledger.record(some, answers, how.fresh, how.isSpread ?? false);
        options.onProgress?.({ games: ledger.games, total: GAME_COUNT });
      },
      lost: (ms) => (this.lostMs += ms),
    });
  }

  private async alone(game: number): ReturnType<typeof runAlone> {
    await this.scheduler.release();
    const result = await runAlone(this.solution, game, this.options.timeoutMs);
    this.options.signal?.throwIfAborted();
    return result;
  }

  private interruption(): Interruption | null {
    const { mismatch, needsImport, died } = this.ledger;
    if (needsImport !== null) return 'missing-import';
    if (this.options.stopsAtDeath && died !== null) return 'death';
    return mismatch ? 'mismatch' : null;
  }

  private tooCostly(): 'stopped-early' | null {
    const projectedMs = (this.lostMs * GAME_COUNT) / Math.max(1, this.ledger.games);
    return this.lostMs > LOSS_MS.least && projectedMs > LOSS_MS.most ? 'stopped-early' : null;
  }

  /** A failing solution is also stopped once its own speed shows that it cannot finish. */
  private outOfBudget(hadItsChance: boolean): 'budget' | null {
    const { games, wrong, nature } = this.ledger;
    const leftMs = this.endsAt - this.options.clock();
    if (games < TELLING_GAMES.length) return null;
    if (leftMs < 0) return 'budget';
    if (wrong === 0 || !hadItsChance) return null;
    const msPerGame = (this.scheduler.nsPerGame(nature === 'leaks') ?? 0) / 1e6;
    return (msPerGame * (GAME_COUNT - games)) / this.solution.lanes > leftMs ? 'budget' : null;
  }

  private freshTimer(): () => boolean {
    const isSlow = this.ledger.nature === 'leaks' && this.solution.fresh !== 'quick';
    return timer(this.options.clock, isSlow ? SLOW_FRESH_MS : Infinity);
  }

  private pick(isWanted: (game: number) => boolean, limit: number = GAME_COUNT): Int32Array {
    const { order } = this;
    const games = new Int32Array(limit);
    let length = 0;
    for (let index = 0; index < order.length && length < limit; index++) {
      if (isWanted(order[index]!)) games[length++] = order[index]!;
    }
    return games.subarray(0, length);
  }

  private outcome(
    stop: Outcome['stop'],
    failure: Run | null,
    firstCrash: Run | null,
    isSimplest: boolean,
  ): Outcome {
    const { answers, nature, games } = this.ledger;
    return {
      stop: games === GAME_COUNT && stop !== 'death' ? 'done' : stop,
      answers,
      spread: this.ledger.spreadAnswers(),
      failure,
      firstCrash,
      isSimplest,
      nature,
      nsPerGame: this.scheduler.nsPerGame(nature === 'leaks'),
    };
  }
}
