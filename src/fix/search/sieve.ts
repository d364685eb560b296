import { spreadOrder } from '../../check/sweep/orders.js';
import { allScores } from '../../game/games.js';
import { NOT_RUN, type Answers } from '../../run/answers.js';
import { withRunner, type Launcher } from '../../run/runner.js';

/** How many games that failed, and that passed, each stage runs. Few candidates reach the next. */
const STAGES = [
  { failing: 8, passing: 0 },
  { failing: 24, passing: 40 },
  { failing: 200, passing: 500 },
  { failing: 600, passing: 2500 },
];
/** Loops are capped by count, so this is for a pattern or a power that runs away. */
const LIMIT_MS = 1000;

/** Tries variants on a few games. That proves nothing, but leaves few to prove. */
export class Sieve {
  private readonly failing: number[] = [];
  private readonly passing: number[] = [];
  /** How many games pass for each one that fails. */
  private readonly passesPerFailure: number;

  constructor(
    private readonly answers: Answers,
    /** State leaks, so each game needs it fresh. */
    private readonly fresh: boolean,
  ) {
    const scores = allScores();
    for (const game of spreadOrder()) {
      if (answers[game] !== NOT_RUN)
        (answers[game] === scores[game] ? this.passing : this.failing).push(game);
    }
    this.passesPerFailure = this.passing.length / this.failing.length;
  }

  /** Puts a game first, so that every variant that helps at all is tried on it. */
  add(game: number): void {
    (this.answers[game] === allScores()[game] ? this.passing : this.failing).unshift(game);
  }

  /** For each variant, the share of the failures that it removes, less those that it adds. 1 is all. */
  async gains(launcher: Launcher, count: number, shouldStop: () => boolean): Promise<number[]> {
    const gains: number[] = [];
    // A variant that ends its runner leaves the rest to a new runner.
    while (gains.length < count && !shouldStop()) {
      await withRunner(launcher.start(0), async (runner) => {
        let hasEnded = false;
        const rightOn = async (games: number[]): Promise<number> => {
          if (games.length === 0 || hasEnded) return 0;
          const request = {
            games: Int32Array.from(games),
            fresh: this.fresh,
            variant: gains.length,
          };
          const { answers, ending } = await runner.run(request, LIMIT_MS);
          hasEnded = ending !== undefined;
          return games.filter((game, index) => answers[index] === allScores()[game]).length;
        };
        while (gains.length < count && !hasEnded && !shouldStop())
          gains.push(await this.gain(rightOn));
      });
    }
    return gains;
  }

  private async gain(rightOn: (games: number[]) => Promise<number>): Promise<number> {
    let gain = 0;
    for (const [stage, size] of STAGES.entries()) {
      const failing = this.failing.slice(0, size.failing);
      const passing = this.passing.slice(0, size.passing);
      const mended = (await rightOn(failing)) / failing.length;
      if (mended === 0) return 0;
      const broken = (passing.length - (await rightOn(passing))) / Math.max(1, passing.length);
      gain = mended - broken * this.passesPerFailure;
      // Only a candidate that may be a whole fix is worth the last stage.
      if (gain <= 0 || (stage === STAGES.length - 2 && gain < 1)) break;
    }
    return Math.max(0, gain);
  }
}
