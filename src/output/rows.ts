import { explain } from '../game/explain.js';
import { WIDEST_RULES } from '../game/rules.js';
import type { Run } from '../run/run.js';
import { harmless } from '../text/harmless.js';
import { checkMessages } from './messages/check.js';
import { arithmetic } from './messages/game.js';
import type { Lang } from './messages/language.js';

// Rows are what the terminal and the page both draw. Their texts are safe to show.

export type Tone = 'good' | 'bad' | 'neutral';

/** A game, its arithmetic, and what the solution made of it. */
export interface Played {
  readonly game: string;
  readonly expected: string;
  /** Null for a game that is only known to pass. */
  readonly outcome: string | null;
  readonly tone: Tone;
}

export interface Row {
  readonly label: string;
  readonly played?: Played;
  readonly lines: readonly string[];
  /** How far the statement holds. */
  readonly note?: string;
  /** The lines are a program's output. */
  readonly isOutput?: boolean;
}

/** Without a run, the game passes. */
export function played(game: string, run: Run | null, lang: Lang): Played {
  const say = checkMessages[lang];
  const explanation = explain(game, WIDEST_RULES);
  const expected = say.expected(explanation.score, arithmetic(explanation));
  if (!run) return { game, expected, outcome: null, tone: 'good' };
  const noAnswer = run.ending?.code === 'timeout' ? say.timedOut : say.crashed;
  const outcome = run.returned === null ? noAnswer : harmless(say.got(run.returned));
  return { game, expected, outcome, tone: run.actual === run.expected ? 'good' : 'bad' };
}
