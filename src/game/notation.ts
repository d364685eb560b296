import { GameError } from './error.js';
import { WIDEST_RULES, resolveRules, type FullRules, type Rules } from './rules.js';
import { refusal, scan } from './scanner.js';
import { BONUSES, OPTIONS, formatThrow, type GivenThrow, type Throw } from './throw.js';

export type ParseResult = { ok: true; throws: Throw[] } | { ok: false; error: GameError };

/** Reads strict notation, such as `1S2D*3T`. Throws a `GameError` for anything else. */
export function parse(text: string, rules?: Rules): Throw[] {
  const throws: Throw[] = [];
  scan(requireText(text), resolveRules(rules), (thrown) => throws.push(thrown));
  return throws;
}

/** Like `parse`, but returns the error. */
export function safeParse(text: string, rules?: Rules): ParseResult {
  const result = attempt(() => parse(text, rules));
  return result instanceof GameError ? { ok: false, error: result } : { ok: true, throws: result };
}

/** Writes throws in strict notation. They need only be valid under some rules. */
export function format(throws: readonly GivenThrow[]): string {
  if (!Array.isArray(throws)) throw new GameError('invalid-type', 0, 'an array of throws');
  return writeThrows(throws, WIDEST_RULES);
}

export function toText(game: unknown, rules: FullRules): string {
  return typeof game === 'string' ? game : writeThrows(game, rules);
}

/** An array is checked throw by throw, so that an error's offset is the throw's index. */
function writeThrows(game: unknown, rules: FullRules): string {
  if (!Array.isArray(game)) {
    throw new GameError('invalid-type', 0, 'a string or an array of throws');
  }
  let text = '';
  for (let index = 0; index < game.length; index++) {
    if (index === rules.throws) throw refusal('too-many-throws', index, rules);
    text += formatThrow(requireThrow(game[index], index, rules));
  }
  if (game.length < rules.throws && !rules.partial) {
    throw refusal(game.length === 0 ? 'empty' : 'too-few-throws', game.length, rules);
  }
  return text;
}

function requireThrow(value: unknown, index: number, rules: FullRules): Throw {
  const malformed = (expected: string): GameError =>
    new GameError('invalid-throw', index, expected);
  if (typeof value !== 'object' || value === null) throw malformed('an object');
  const { points, bonus } = value as GivenThrow;
  const option = (value as GivenThrow).option ?? undefined;
  if (!Number.isInteger(points) || points < 0) throw malformed('whole points, 0 or more');
  if (points > rules.maxPoints) throw refusal('points-too-high', index, rules);
  if (!BONUSES.includes(bonus)) throw malformed('the bonus S, D or T');
  if (option !== undefined && !OPTIONS.includes(option))
    throw malformed('the option * or #, or none');
  return { points, bonus, option };
}

export function requireText(text: unknown): string {
  if (typeof text !== 'string') throw new GameError('invalid-type', 0, 'a string');
  return text;
}

export function attempt<T>(read: () => T): T | GameError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
