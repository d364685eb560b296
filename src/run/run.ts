import { allScores, gameText } from '../game/games.js';
import { WIDEST_RULES } from '../game/rules.js';
import { scan } from '../game/scanner.js';
import { CannotRun } from '../syntax/reason.js';
import { DIED, NEEDS_IMPORT, NOT_A_SCORE, TIMED_OUT, isNumber, readNumber } from './answers.js';
import type { Batch, Ending, Launcher } from './runner.js';

export const PRINT_LIMIT = 4096;

/** What happened on one game, run with fresh state. */
export interface Run {
  readonly game: string;
  readonly expected: number;
  readonly actual: number | null;
  /** Whatever came back, as text. */
  readonly returned: string | null;
  readonly error: string | null;
  /** In the solution's own file. */
  readonly line: number | null;
  readonly prints: string;
  readonly ending: Ending | null;
}

/** It was stopped, for its time or its memory. */
export function isEndless({ ending }: Run): boolean {
  return ending?.code === 'timeout' || ending?.code === 'memory';
}

export function answerOf({ answers, ending }: Batch): number {
  return answers[0] ?? (ending?.code === 'timeout' ? TIMED_OUT : DIED);
}

/** Runs one game, given by its index or its text, as the first call of a new runner. */
export async function runAlone(
  launcher: Launcher,
  game: number | string,
  limitMs: number,
  printLimit: number = PRINT_LIMIT,
): Promise<{ answer: number; run: Run }> {
  const runner = launcher.start(printLimit);
  let batch: Batch;
  let prints: string;
  try {
    const games = typeof game === 'number' ? Int32Array.of(game) : [game];
    batch = await runner.run({ games, fresh: false }, limitMs);
  } finally {
    prints = await runner.stop();
  }
  const answer = answerOf(batch);
  if (answer === NEEDS_IMPORT)
    throw new CannotRun({ code: 'missing-import', name: batch.detail ?? '' });
  return { answer, run: toRun(game, answer, batch, prints) };
}

export function toRun(
  game: number | string,
  answer: number,
  { detail, line, ending }: Partial<Batch> = {},
  prints: string = '',
): Run {
  let returned: string | null = null;
  if (isNumber(answer)) returned = String(answer);
  else if (answer === NOT_A_SCORE) returned = detail ?? '?';
  return {
    game: typeof game === 'number' ? gameText(game) : game,
    expected: typeof game === 'number' ? allScores()[game]! : scan(game, WIDEST_RULES),
    actual: returned === null ? null : readNumber(returned),
    returned,
    error: returned === null ? (detail ?? null) : null,
    line: line ?? null,
    prints,
    ending: ending ?? null,
  };
}
