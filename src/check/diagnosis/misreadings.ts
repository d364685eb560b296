import { THROWS } from '../../game/games.js';
import { POWER, baseValue, ownFactor, previousFactor, type Throw } from '../../game/throw.js';

/** How a solution understands one throw. */
export interface Reading {
  readonly points: number;
  readonly power: number;
  readonly base: number;
  /** What it multiplies itself by, and the throw before it. */
  readonly own: number;
  readonly back: number;
}

function read({ points, bonus, option }: Throw): Reading {
  return {
    points,
    power: POWER[bonus],
    base: baseValue(points, bonus),
    own: ownFactor(option),
    back: previousFactor(option),
  };
}

export const READINGS = THROWS.map(read);

const value = ({ base, own }: Reading): number => base * own;
const isStar = ({ back }: Reading): boolean => back !== 1;
const isPenalty = ({ own }: Reading): boolean => own < 0;
const asPoints = (points: number, { power }: Reading): Partial<Reading> => ({
  base: points ** power,
});

export function total(a: Reading, b: Reading, c: Reading): number {
  return value(a) * b.back + value(b) * c.back + value(c);
}

type Distortion = (reading: Reading) => Partial<Reading> | false;
type Sum = typeof total;

/** Slips in reading one throw. Each has one or more forms. Among equals, the first is named. */
export const THROW_SLIPS = {
  'star-ignored': [(r) => isStar(r) && { own: 1, back: 1 }],
  'penalty-ignored': [(r) => isPenalty(r) && { own: 1 }],
  'option-ignored': [() => ({ own: 1, back: 1 })],
  'star-skips-previous': [() => ({ back: 1 })],
  'star-skips-own': [(r) => isStar(r) && { own: 1 }],
  'star-doubles-twice': [(r) => isStar(r) && { own: 4 }],
  'penalty-zeroes': [(r) => isPenalty(r) && { own: 0 }],
  'penalty-subtracts-one': [(r) => isPenalty(r) && { base: r.base - 1, own: 1 }],
  'penalty-reaches-back': [(r) => isPenalty(r) && { back: -1 }],
  'ten-as-one': [(r) => r.points === 10 && asPoints(1, r)],
  'ten-as-zero': [(r) => r.points === 10 && asPoints(0, r)],
  'zero-as-ten': [(r) => r.points === 0 && asPoints(10, r)],
  'bonus-ignored': [(r) => ({ base: r.points })],
  'power-multiplied': [(r) => ({ base: r.points * r.power })],
  'power-xor': [
    (r) => r.power > 1 && { base: r.points ^ r.power },
    (r) => ({ base: r.points ^ r.power }),
  ],
  'triple-wrong-power': [2, 4].map(
    (power) => (r: Reading) => r.power === 3 && { base: r.points ** power },
  ),
  'character-code': [
    (r) => r.points < 10 && asPoints(r.points + 48, r),
    (r) => asPoints(r.points < 10 ? r.points + 48 : 48, r),
    (r) => asPoints(r.points < 10 ? r.points + 48 : 49 * 10 + 48, r),
  ],
  'throw-dropped': [() => ({ base: 0 }), () => ({ base: 0, back: 1 })],
} as const satisfies Record<string, readonly Distortion[]>;

const NOTHING = READINGS[0]!;

/** A game in which each 0 that `joins` the throw before it becomes one throw with it. */
function joinZeros(
  joins: (before: Reading) => boolean,
  baseOf: (before: Reading, zero: Reading) => number,
): Sum {
  const join = (before: Reading, zero: Reading): Reading | null =>
    zero.points === 0 && joins(before)
      ? { ...zero, points: 10, base: baseOf(before, zero), back: before.back * zero.back }
      : null;
  return (a, b, c) => {
    const early = join(a, b);
    if (early) return total(NOTHING, early, c);
    const late = join(b, c);
    return late ? total(NOTHING, a, late) : total(a, b, c);
  };
}

/** Slips in putting the throws together. */
export const GAME_SLIPS = {
  'star-reaches-all': [(a, b, c) => (value(a) * b.back + value(b)) * c.back + value(c)],
  'star-reaches-next': [(a, b, c) => value(a) + value(b) * a.back + value(c) * b.back],
  'first-star-wraps': [(a, b, c) => total(a, b, c) + value(c) * (a.back - 1)],
  'stars-do-not-stack': [
    (a, b, c) =>
      value(a) * (isStar(a) ? 1 : b.back) + value(b) * (isStar(b) ? 1 : c.back) + value(c),
  ],
  'star-forgets-penalty': [
    (a, b, c) => value(a) + a.base * (b.back - 1) + value(b) + b.base * (c.back - 1) + value(c),
  ],
  'penalty-negates-total': [
    (a, b, c) =>
      (value(a) * (isPenalty(b) ? -1 : b.back) + value(b) * c.back) * (isPenalty(c) ? -1 : 1) +
      value(c),
  ],
  'one-and-zero-as-ten': [
    joinZeros(
      (before) => value(before) === 1,
      (_, zero) => 10 ** zero.power,
    ),
  ],
  'zero-skipped': [(r: Reading) => r.points > 0, (r: Reading) => value(r) === 10].map((joins) =>
    joinZeros(joins, (before, zero) => value(before) ** zero.power),
  ),
  'digits-carried-over': [
    (a, b, c) => {
      const two = Number(`${a.points}${b.points}`);
      return total(
        a,
        { ...b, ...asPoints(two, b) },
        { ...c, ...asPoints(Number(`${two}${c.points}`), c) },
      );
    },
  ],
  'values-joined': [(a, b, c) => Number(`${value(a) * b.back}${value(b) * c.back}${value(c)}`)],
  'sign-lost': [(a, b, c) => Math.abs(total(a, b, c)), (a, b, c) => Math.max(0, total(a, b, c))],
} as const satisfies Record<string, readonly Sum[]>;

export type Slip = keyof typeof THROW_SLIPS | keyof typeof GAME_SLIPS;
