import { NOT_RUN, TIMED_OUT } from '../../run/answers.js';
import { timer, type Timing } from '../../run/clock.js';
import { runAlone } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import { neighbours } from '../diagnosis/nearest.js';
import type { Ledger } from './ledger.js';
import { EXAMPLES } from './orders.js';

/** The limit for a game that is run only in the hope that it passes. */
const GLANCE_MS = 250;

/** Fills in what a partial sweep missed and the report needs: the examples, and a near pass. */
export async function glanceAround(
  failure: number,
  launcher: Launcher,
  ledger: Ledger,
  { timeoutMs, clock, waits }: Timing,
): Promise<void> {
  const limitMs = Math.min(timeoutMs, GLANCE_MS * (launcher.streams ? 2 : 1));
  const passes = async (game: number, isOver: () => boolean): Promise<boolean> => {
    if (ledger.answers[game] === NOT_RUN && !isOver()) {
      const { answer } = await runAlone(launcher, game, limitMs, 0);
      if (answer !== TIMED_OUT) ledger.overrule(game, answer);
    }
    return ledger.passed(game);
  };
  let isOver = timer(clock, waits.stepMs);
  for (const game of EXAMPLES) await passes(game, isOver);
  isOver = timer(clock, waits.stepMs);
  for (const game of neighbours(failure)) if (await passes(game, isOver)) return;
}
