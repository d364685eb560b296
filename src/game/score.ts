import { toText } from './notation.js';
import { resolveRules, type Rules } from './rules.js';
import { scan } from './scanner.js';
import type { GivenThrow } from './throw.js';

/** The score of a game, such as 37 for `1S2D*3T`. Throws a `GameError` if it is not valid. */
export function score(game: string | readonly GivenThrow[], rules?: Rules): number {
  const fullRules = resolveRules(rules);
  return scan(toText(game, fullRules), fullRules);
}
