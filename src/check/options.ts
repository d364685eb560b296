import { gameIndex } from '../game/games.js';
import { WAITS, realClock } from '../run/clock.js';
import { spreadOrder } from './sweep/orders.js';
import type { Progress, TrialOptions } from './sweep/trial.js';

const DEFAULT_TIMEOUT = 2;
export const DEFAULT_BUDGET = { check: 120, fix: 60 };
/** Unless a budget is given, a search that finds no help ends after so many times its check. */
const SEARCH_PATIENCE = 8;
/** A day. Longer limits would overflow a timer. */
export const MAX_SECONDS = 86_400;

/** What no option can change. Tests put in fewer games and shorter waits. */
export const CONDITIONS = { games: spreadOrder, clock: realClock, waits: WAITS };

export interface Options {
  /** The function to call, where it is not `solution`. */
  readonly function?: string;
  /** Takes the attempt that holds this line, where a file has several. */
  readonly line?: number;
  /** Run just this game, given in strict notation. */
  readonly game?: string;
  /** Seconds per game. */
  readonly timeout?: number;
  /** Seconds in all. */
  readonly budget?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface SearchProgress {
  readonly stage: 'searching' | 'proving';
  readonly tried: number;
  readonly total: number;
}

export interface SearchOptions extends Omit<Options, 'game'> {
  readonly onSearch?: (progress: SearchProgress) => void;
}

/** Options that have been checked, with their defaults. */
export interface Settings extends TrialOptions {
  readonly wanted: string | undefined;
  readonly line: number | undefined;
  readonly onlyGame: number | null;
}

export interface FixSettings extends Settings, Pick<SearchOptions, 'onSearch'> {
  /** How many times as long as its check the search may take, while no change helps. */
  readonly patience?: number;
  /** The scorecard leaves one rule out, to see what it earns. */
  readonly withoutRule?: string;
}

export function fixSettingsOf(options: SearchOptions): FixSettings {
  const settings = settingsOf({ ...options, game: undefined }, DEFAULT_BUDGET.fix);
  const patience = options.budget === undefined ? SEARCH_PATIENCE : undefined;
  return { ...settings, onSearch: options.onSearch, patience };
}

export function settingsOf(
  options: Options,
  defaultBudget: number = DEFAULT_BUDGET.check,
): Settings {
  const { timeout = DEFAULT_TIMEOUT, budget = defaultBudget, game, signal, onProgress } = options;
  for (const [name, seconds] of Object.entries({ timeout, budget })) {
    if (typeof seconds !== 'number' || !(seconds > 0 && seconds <= MAX_SECONDS))
      throw new RangeError(`${name} must be in seconds, above 0 and at most ${MAX_SECONDS}.`);
  }
  if (options.line !== undefined && !(Number.isInteger(options.line) && options.line > 0))
    throw new RangeError('line must be a whole number above 0.');
  signal?.throwIfAborted();
  return {
    wanted: options.function,
    line: options.line,
    onlyGame: game === undefined ? null : gameIndex(game),
    timeoutMs: timeout * 1000,
    budgetMs: budget * 1000,
    ...CONDITIONS,
    signal,
    onProgress,
  };
}
