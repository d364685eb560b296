import { GameError } from './error.js';
import { attempt, requireText } from './notation.js';
import { WIDEST_RULES, resolveRules, type FullRules, type Rules } from './rules.js';
import { scan } from './scanner.js';
import type { Throw } from './throw.js';

/** Spaces, invisible marks, quotes, brackets and list separators. A dash or a dot is not one. */
const FILLER = /[\s\u00ad\u200b-\u200f\u2060"'`´‘’“”«»「」『』()[\]{},、;|/]/;
const DASH = /[-‐‑‒–—−]/;
const LOOK_ALIKES = new Map(
  Object.entries({
    s: 'S',
    d: 'D',
    t: 'T',
    '∗': '*',
    '﹡': '*',
    '♯': '#',
    '﹟': '#',
  }),
);
/** What the S, D and T keys give on a Korean keyboard. Shift+T gives ㅆ. */
const KOREAN_KEYS = new Map(Object.entries({ ㄴ: 'S', ㅇ: 'D', ㅅ: 'T', ㅆ: 'T' }));

/**
 * Turns what a person typed or pasted into strict notation. Throws a `GameError`, whose offset
 * points into `text`, where that would take a guess. Counting the throws is left to `parse`.
 */
export function normalize(text: string): string {
  return readTyped(requireText(text), WIDEST_RULES).game;
}

export interface TypedGame {
  /** In strict notation. */
  readonly game: string;
  readonly throws: Throw[];
  readonly score: number;
}

export type TypedResult = ({ ok: true } & TypedGame) | { ok: false; error: GameError };

/** Reads a game as a person typed it. It never throws, and an error's offset points into `text`. */
export function parseTyped(text: string, rules?: Rules): TypedResult {
  const result = attempt(() => readTyped(requireText(text), resolveRules(rules)));
  return result instanceof GameError ? { ok: false, error: result } : { ok: true, ...result };
}

function readTyped(typed: string, rules: FullRules): TypedGame {
  const { game, origins } = cleanUp(typed);
  const throws: Throw[] = [];
  const result = attempt(() => scan(game, rules, (thrown) => throws.push(thrown)));
  if (!(result instanceof GameError)) return { game, throws, score: result };

  const { code, expected, suggestion } = knownSlip(game, result, rules) ?? result;
  const afterLast = (origins.at(-1) ?? -1) + 1;
  throw new GameError(
    code,
    origins[result.offset] ?? afterLast,
    expected,
    suggestion,
    result.rules,
  );
}

/** Drops only what cannot matter, and leaves all else for the scanner to refuse. */
function cleanUp(typed: string): { game: string; origins: number[] } {
  // Unicode normalisation would go too far: it reads 1² as 12.
  const narrow = typed.replace(/[！-～]/g, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - 0xfee0),
  );
  let game = '';
  const origins: number[] = [];
  let afterDigit = false;
  for (let at = 0; at < narrow.length; at++) {
    const character = narrow.charAt(at);
    const isEscape = character === '\\' && /[*#]/.test(narrow.charAt(at + 1));
    if (isEscape || FILLER.test(character)) continue;

    const isDigit = character >= '0' && character <= '9';
    if (isDigit && afterDigit && origins.at(-1) !== at - 1) {
      game += ' ';
      origins.push(at - 1);
    }
    game += LOOK_ALIKES.get(character) ?? character;
    origins.push(at);
    afterDigit = isDigit;
  }
  return { game, origins };
}

type Typo = Pick<GameError, 'code' | 'expected' | 'suggestion'>;

function knownSlip(
  game: string,
  { code, offset, expected }: GameError,
  rules: FullRules,
): Typo | null {
  const found = game.charAt(offset);
  const suggest = (slip: Typo['code'], meant: string): Typo =>
    attempt(() => scan(meant, rules)) instanceof GameError
      ? { code: slip, expected, suggestion: null }
      : { code: slip, expected, suggestion: meant };

  if (code === 'expected-bonus' && found === ' ') {
    return { code: 'split-points', expected, suggestion: null };
  }
  if (code === 'expected-bonus' && KOREAN_KEYS.has(found)) {
    return suggest(
      'korean-keyboard',
      game.replace(/./g, (key) => KOREAN_KEYS.get(key) ?? key),
    );
  }
  if (code === 'expected-points' && DASH.test(found)) {
    return { code: 'minus-sign', expected, suggestion: null };
  }
  if (/^[SDT]\d/.test(game)) return suggest('bonus-first', game.replace(/([SDT])(\d+)/g, '$2$1'));
  return null;
}
