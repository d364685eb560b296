import type { Timing } from '../../run/clock.js';
import { TELLING_GAMES } from './orders.js';

/** Past their own allowance, hangs and deaths may cost this much in a sweep that can be finished. */
const MOST_LOSS_MS = 10_000;

/** The time that a trial may take, and the part of it that hangs and deaths may waste. */
export class Allowance {
  private readonly endsAt: number;
  private lostMs = 0;

  constructor(
    private readonly gameCount: number,
    private readonly timing: Timing,
  ) {
    this.endsAt = timing.clock() + timing.budgetMs;
  }

  get leftMs(): number {
    return this.endsAt - this.timing.clock();
  }

  lose(ms: number): void {
    this.lostMs += ms;
  }

  forgiveLosses(): void {
    this.lostMs = 0;
  }

  tooCostly(gamesRun: number): 'stopped-early' | null {
    const projectedMs = (this.lostMs * this.gameCount) / Math.max(1, gamesRun);
    return this.lostMs > this.timing.waits.lossMs && projectedMs > MOST_LOSS_MS
      ? 'stopped-early'
      : null;
  }

  /** The telling games are run whatever the budget. Given its speed, it looks ahead. */
  outOfBudget(gamesRun: number, msPerGame: number = 0): 'budget' | null {
    const neededMs = msPerGame * (this.gameCount - gamesRun);
    return gamesRun >= TELLING_GAMES.length && neededMs > this.leftMs ? 'budget' : null;
  }
}
