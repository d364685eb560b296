import { allScores, gameIndex, gameText } from '../../game/games.js';
import { DIED, NOT_RUN, TIMED_OUT, isCrash, type Answers } from '../../run/answers.js';
import { timer, type Timing } from '../../run/clock.js';
import { runAlone, toRun, type Run } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import { simplerUnrun, simplest } from '../diagnosis/simplicity.js';
import { Allowance } from './allowance.js';
import { glanceAround } from './glance.js';
import { Ledger, type Mismatch, type Nature } from './ledger.js';
import { TELLING_GAMES } from './orders.js';
import { Scheduler } from './scheduler.js';

/** How many games are run both with fresh state and without, to see whether it matters. */
const FRESH_SAMPLE = { quick: 4096, slow: 256, restart: 64 };
const ENOUGH_FOR_A_PATTERN = 20_000;
const RECHECKED_FAILURES = 64;

export interface Progress {
  readonly games: number;
  readonly total: number;
  /** A game that it has been seen to fail, as a first call. A simpler one may follow. */
  readonly failure: string | null;
}

export interface TrialOptions extends Timing {
  /** The games to sweep, in an order that begins with the telling ones. */
  readonly games: () => Int32Array;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Give up at the first game that dies. */
  readonly stopsAtDeath?: boolean;
}

type CutShort = 'budget' | 'stopped-early' | 'slow-fresh-state';
/** Something came up that must be seen to before any more games are run. */
type Interruption = 'mismatch' | 'missing-import' | 'death';

function isInterruption(stop: string): stop is Interruption {
  return stop === 'mismatch' || stop === 'missing-import' || stop === 'death';
}

export interface Outcome {
  readonly stop: 'done' | 'death' | CutShort;
  /** Every answer, and those that are a fair sample. */
  readonly answers: Answers;
  readonly spread: Answers;
  /** The simplest failing game or, if the trial stopped at a death, that game. */
  readonly failure: Run | null;
  readonly firstCrash: Run | null;
  readonly isSimplest: boolean;
  /** Every game of the sweep has an answer. */
  readonly isComplete: boolean;
  readonly nature: Nature;
  readonly nsPerGame: number | null;
}

/** Decides which games a solution runs, with what state, and when to stop. */
export class Trial {
  private readonly ledger = new Ledger();
  private readonly order: Int32Array;
  private readonly scheduler: Scheduler;
  private readonly allowance: Allowance;
  private firstFailure: string | null = null;

  constructor(
    private readonly launcher: Launcher,
    private readonly options: TrialOptions,
  ) {
    this.order = options.games();
    this.scheduler = new Scheduler(launcher, options.timeoutMs, options.clock, options.signal);
    this.allowance = new Allowance(this.order.length, options);
  }

  async run(): Promise<Outcome> {
    try {
      await this.sample();
      for (;;) {
        const outcome = await this.round();
        if (outcome) return outcome;
        // Whatever hung or died may have done so only through what has just been explained.
        if (this.ledger.wrong === 0) this.allowance.forgiveLosses();
      }
    } finally {
      await this.scheduler.release();
    }
  }

  /** Sweeps, and looks into what it finds. Null if that changes things, so the sweep must go on. */
  private async round(): Promise<Outcome | null> {
    const { ledger } = this;
    const fails = (game: number): boolean => ledger.failed(game);
    const stop = await this.sweep();
    await this.refuseMissingImport();
    await this.recheckFailures();
    const isSimplest = (await this.searchSimpler(fails)) !== 'enough';
    if (this.interruption() === 'death')
      return this.outcome('death', toRun(ledger.died!, DIED), false);

    const game = ledger.wrong === 0 || ledger.mismatch ? null : simplest(fails);
    const failure = game === null ? null : await this.confirm(game);
    if (ledger.mismatch) {
      await this.explain(ledger.mismatch);
      return null;
    }
    const wasCleared = ledger.needsImport !== null || (game !== null && failure === null);
    return wasCleared || isInterruption(stop) ? null : this.outcome(stop, failure, isSimplest);
  }

  /** Runs the start of the order with fresh state. The sweep runs it again without. */
  private async sample(): Promise<CutShort | Interruption | 'enough' | 'done'> {
    const { launcher, ledger, options } = this;
    const size = TELLING_GAMES.length + (launcher.streams ? 0 : FRESH_SAMPLE[launcher.fresh]);
    const isOver = timer(options.clock, Math.min(options.waits.stepMs, options.budgetMs / 4));
    // Where fresh state is said to be quick and is not, the file is slow to load.
    const least = launcher.fresh === 'quick' ? 1 : TELLING_GAMES.length;
    const isEnough = (): boolean => ledger.games >= least && isOver();
    return this.phase(this.order.subarray(0, size), { fresh: true, isSpread: true }, () =>
      isEnough() ? 'enough' : this.allowance.tooCostly(ledger.games),
    );
  }

  private sweep(): Promise<CutShort | Interruption | 'done'> {
    const fresh = this.ledger.nature === 'leaks';
    const games = this.pick((game) => this.ledger.isDue(game));
    const isOver = this.freshTimer();
    const hadItsChance = timer(this.options.clock, this.options.waits.stepMs);
    return this.phase(games, { fresh, isSpread: true }, () => {
      if (isOver()) return 'slow-fresh-state';
      const { games: run, wrong } = this.ledger;
      // A failing solution is stopped as soon as its own speed shows that it cannot finish.
      const nsPerGame = wrong > 0 && hadItsChance() ? this.knownSpeed(fresh) : null;
      const msPerGame = (nsPerGame ?? 0) / 1e6 / this.launcher.lanes;
      return this.allowance.tooCostly(run) ?? this.allowance.outOfBudget(run, msPerGame);
    });
  }

  /** A command's first batches tell little but how long it takes to start. */
  private knownSpeed(fresh: boolean): number | null {
    if (!this.launcher.streams) return this.scheduler.nsPerGame(fresh);
    return this.ledger.games >= ENOUGH_FOR_A_PATTERN ? this.scheduler.clearNsPerGame : null;
  }

  /** State that leaks only after many calls shows as failures that pass with fresh state. */
  private async recheckFailures(): Promise<Interruption | 'enough' | 'done'> {
    const { ledger } = this;
    if (ledger.wrong === 0 || ledger.nature !== 'steady') return 'done';
    const isSuspect = (game: number): boolean =>
      ledger.failed(game) && !ledger.ranFresh(game) && !ledger.isCostly(game);
    const isOver = timer(this.options.clock, this.options.waits.stepMs / 4);
    const games = this.pick(isSuspect, RECHECKED_FAILURES);
    return this.phase(games, { fresh: true }, () => (isOver() ? 'enough' : null));
  }

  /** After a partial sweep, a simpler game of a kind may be among those not run. */
  private async searchSimpler(
    isWanted: (game: number) => boolean,
  ): Promise<Interruption | 'found' | 'enough' | 'done'> {
    const { ledger, options } = this;
    const known = ledger.wrong === 0 || ledger.hasRun(this.order) ? null : simplest(isWanted);
    if (known === null) return 'done';
    const games = simplerUnrun(ledger.answers, known);
    const isOver = this.freshTimer();
    const isLate = timer(options.clock, Math.max(this.allowance.leftMs, options.waits.slowFreshMs));
    let next = 0;
    return this.phase(games, { fresh: ledger.nature === 'leaks', inOrder: true }, () => {
      for (; ledger.answers[games[next]!] !== NOT_RUN && next < games.length; next++)
        if (isWanted(games[next]!)) return 'found';
      return isOver() || isLate() ? 'enough' : null;
    });
  }

  /** Running the game alone throws `CannotRun`, unless the import turns out to be there. */
  private async refuseMissingImport(): Promise<void> {
    if (this.ledger.needsImport !== null) await this.alone(this.ledger.needsImport);
    this.ledger.needsImport = null;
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

  private async firstCrash(failure: Run): Promise<Run | null> {
    const crashes = (game: number): boolean => isCrash(this.ledger.answers[game]!);
    if (crashes(gameIndex(failure.game))) return failure;
    await this.searchSimpler(crashes);
    const game = simplest(crashes);
    const again = game === null ? null : await this.alone(game);
    return again && isCrash(again.answer) ? again.run : null;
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
      answered: (some, answers) => {
        ledger.record(some, answers, how.fresh, how.isSpread ?? false);
        // With state that has been used, a failure may be another game's doing.
        const failed = how.fresh
          ? some.find((game) => ledger.failed(game) && !ledger.isCostly(game))
          : undefined;
        if (failed !== undefined) this.firstFailure ??= gameText(failed);
        const total = this.order.length;
        options.onProgress?.({ games: ledger.games, total, failure: this.firstFailure });
      },
      lost: (ms) => this.allowance.lose(ms),
    });
  }

  private async alone(game: number): ReturnType<typeof runAlone> {
    await this.scheduler.release();
    const result = await runAlone(this.launcher, game, this.options.timeoutMs);
    this.options.signal?.throwIfAborted();
    return result;
  }

  private interruption(): Interruption | null {
    const { mismatch, needsImport, died } = this.ledger;
    if (needsImport !== null) return 'missing-import';
    if (this.options.stopsAtDeath && died !== null) return 'death';
    return mismatch ? 'mismatch' : null;
  }

  private freshTimer(): () => boolean {
    const isSlow = this.ledger.nature === 'leaks' && this.launcher.fresh !== 'quick';
    return timer(this.options.clock, isSlow ? this.options.waits.slowFreshMs : Infinity);
  }

  private pick(isWanted: (game: number) => boolean, limit: number = this.order.length): Int32Array {
    const { order } = this;
    const games = new Int32Array(limit);
    let length = 0;
    for (let index = 0; index < order.length && length < limit; index++) {
      if (isWanted(order[index]!)) games[length++] = order[index]!;
    }
    return games.subarray(0, length);
  }

  private async outcome(
    stop: Outcome['stop'],
    failure: Run | null,
    isSimplest: boolean,
  ): Promise<Outcome> {
    const isReported = failure !== null && stop !== 'death';
    if (isReported)
      await glanceAround(gameIndex(failure.game), this.launcher, this.ledger, this.options);
    const firstCrash = isReported ? await this.firstCrash(failure) : null;
    const { answers, nature } = this.ledger;
    const isComplete = this.ledger.hasRun(this.order);
    return {
      stop: isComplete && stop !== 'death' ? 'done' : stop,
      answers,
      spread: this.ledger.spreadAnswers(),
      failure,
      firstCrash,
      isSimplest,
      isComplete,
      nature,
      nsPerGame: this.scheduler.nsPerGame(nature === 'leaks'),
    };
  }
}
