import { GameError } from './error.js';
import { RULE_LIMIT, WIDEST_RULES, type FullRules } from './rules.js';
import {
  BONUSES,
  OPTIONS,
  POWER,
  baseValue,
  makeThrow,
  ownFactor,
  previousFactor,
  type Throw,
} from './throw.js';

export type Fault =
  | 'empty'
  | 'expected-points'
  | 'leading-zero'
  | 'points-too-high'
  | 'expected-bonus'
  | 'second-option'
  | 'too-few-throws'
  | 'too-many-throws'
  | 'trailing-text';

export type ThrowListener = (thrown: Throw, total: number) => void;

const ZERO = 48;
const ASCII = 128;

// The rules as tables. Which bonus or option comes next cannot be predicted, so a look-up is
// several times faster than a branch.
const POWER_OF = new Int8Array(ASCII);
const BASE_VALUE = new Int32Array((RULE_LIMIT + 1) * 4);
for (const bonus of BONUSES) {
  POWER_OF[bonus.charCodeAt(0)] = POWER[bonus];
  for (let points = 0; points <= RULE_LIMIT; points++) {
    BASE_VALUE[points * 4 + POWER[bonus]] = baseValue(points, bonus);
  }
}
const OPTION_WIDTH = new Int8Array(ASCII);
const OWN_FACTOR = new Int8Array(ASCII).fill(1);
const PREVIOUS_AGAIN = new Int8Array(ASCII);
for (const option of OPTIONS) {
  const code = option.charCodeAt(0);
  OPTION_WIDTH[code] = 1;
  OWN_FACTOR[code] = ownFactor(option);
  PREVIOUS_AGAIN[code] = previousFactor(option) - 1;
}

/** The one reader of the notation. It adds up the score as it goes. */
export class Scanner {
  /** Where the last read stopped: after the last throw, or at the fault. */
  offset = 0;
  total = 0;

  /**
   * Reads a full game's throws from `start`, and leaves what follows them to the caller.
   * It builds no error, so that trying a line is cheap.
   */
  read(text: string, start: number, rules: FullRules, listener?: ThrowListener): Fault | null {
    const end = text.length;
    const { maxPoints } = rules;
    let at = start;
    let total = 0;
    let previous = 0;
    let fault: Fault | null = null;
    // One way out keeps the function small enough for V8 to inline.
    throws: for (let left = rules.throws; left > 0; left--) {
      const first = at;
      if (at >= end) {
        fault = 'too-few-throws';
        break throws;
      }
      let points = text.charCodeAt(at) - ZERO;
      if (!isDigit(points)) {
        fault = 'expected-points';
        break throws;
      }

      let code: number;
      for (;;) {
        if (points > maxPoints) {
          at = first;
          fault = 'points-too-high';
          break throws;
        }
        if (++at >= end) {
          fault = 'expected-bonus';
          break throws;
        }
        code = text.charCodeAt(at);
        if (!isDigit(code - ZERO)) break;
        if (points === 0) {
          at = first;
          fault = 'leading-zero';
          break throws;
        }
        points = points * 10 + code - ZERO;
      }

      const power = code < ASCII ? POWER_OF[code]! : 0;
      if (power === 0) {
        fault = 'expected-bonus';
        break throws;
      }
      at++;

      // The shift gives 1 inside the text. At its end the bonus is read again, which is no option.
      code = text.charCodeAt(at - 1 + ((at - end) >>> 31));
      if (code >= ASCII) code = 0;
      at += OPTION_WIDTH[code]!;

      // A throw is worth at most 2 × 1,000³, which fits imul's 32 bits; and imul never gives -0.
      const value = Math.imul(BASE_VALUE[points * 4 + power]!, OWN_FACTOR[code]!);
      total += Math.imul(previous, PREVIOUS_AGAIN[code]!) + value;
      previous = value;
      if (listener !== undefined) listener(throwOf(points, power, code), total);
    }
    this.offset = at;
    this.total = total;
    return fault;
  }
}

const isDigit = (value: number): boolean => value >>> 0 <= 9;

function throwOf(points: number, power: number, optionCode: number): Throw {
  const option = OPTIONS.find((mark) => mark.charCodeAt(0) === optionCode);
  return makeThrow(points, BONUSES[power - 1]!, option);
}

const scanner = new Scanner();

/** Scores a text that must hold one game and nothing else. */
export function scan(text: string, rules: FullRules, listener?: ThrowListener): number {
  const fault = scanner.read(text, 0, rules, listener);
  const complete =
    fault === null ? scanner.offset === text.length : fault === 'too-few-throws' && rules.partial;
  if (!complete) throw refusal(nameFault(fault, text, scanner.offset), scanner.offset, rules);
  return scanner.total;
}

function nameFault(fault: Fault | null, text: string, offset: number): Fault {
  if (text === '') return 'empty';
  if (/^[*#]{2}/.test(text.slice(offset - 1))) return 'second-option';
  return fault ?? (/^\d+[SDT]/.test(text.slice(offset)) ? 'too-many-throws' : 'trailing-text');
}

export function refusal(fault: Fault, offset: number, rules: FullRules): GameError {
  const isKnown = rules !== WIDEST_RULES;
  const points = isKnown ? `points from 0 to ${rules.maxPoints}` : 'the points of a throw';
  const throws = rules.throws === 1 ? '1 throw' : `${rules.throws} throws`;
  const expected: Record<Fault, string> = {
    empty: throws,
    'expected-points': points,
    'leading-zero': points,
    'points-too-high': points,
    'expected-bonus': 'S, D or T',
    'second-option': 'the next throw or the end of the game',
    'too-few-throws': throws,
    'too-many-throws': `the end of the game after ${throws}`,
    'trailing-text': `the end of the game after ${throws}`,
  };
  return new GameError(
    fault,
    offset,
    expected[fault],
    null,
    isKnown ? { throws: rules.throws, maxPoints: rules.maxPoints } : null,
  );
}
