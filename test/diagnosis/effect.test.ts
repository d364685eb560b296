import { expect, test } from 'vitest';
import { toAnswer } from '../../src/run/answers.js';
import { findEffect } from '../../src/check/diagnosis/effect.js';
import { GameSet } from '../../src/check/diagnosis/game-set.js';
import { findHint } from '../../src/check/diagnosis/hint.js';
import { PARTS, right } from '../support/answers.js';

/** Runs one game in 211, which says as much as all of them. */
function effectOf(solve, clauses = []) {
  const answers = new Int32Array(99 ** 3);
  const [failing, passing] = [new GameSet(), new GameSet()];
  let failures = 0;
  for (let game = 0; game < answers.length; game += 211) {
    const throws = [game / 99 / 99, game / 99, game].map((digit) => PARTS[Math.floor(digit) % 99]);
    answers[game] = toAnswer(solve(...throws));
    (answers[game] === right(...throws) ? passing : failing).add(game);
    if (answers[game] === right(...throws)) continue;
    if (answers[game] <= 1e9) failures++;
  }
  return { effect: findEffect(answers, { failing, passing }, clauses), failures };
}

/** A solution that takes each throw to be something else. */
function reading(change) {
  const changed = new Map(PARTS.map((part) => [part, { ...part, ...change(part) }]));
  return (a, b, c) => right(changed.get(a), changed.get(b), changed.get(c));
}
const based = (base) => reading((t) => ({ value: base(t) * t.own }));
const pointed = (points) => based((t) => points(t.points) ** t.power);
const starred = (change) => reading((t) => t.option === '*' && change(t));
const penalised = (change) => reading((t) => t.option === '#' && change(t));

/** A solution that makes one throw of a 0 and the throw before it. */
const joining = (joins, points) => (a, b, c) => {
  const joined = (t, zero) => points(t) ** zero.power * zero.own;
  if (b.points === 0 && joins(a)) return joined(a, b) * c.back + c.value;
  return c.points === 0 && joins(b) ? a.value * b.back * c.back + joined(b, c) : right(a, b, c);
};

const SLIPS = [
  ['star-ignored', null, starred((t) => ({ value: t.base, back: 1 }))],
  ['penalty-ignored', null, penalised((t) => ({ value: t.base }))],
  ['option-ignored', null, reading((t) => ({ value: t.base, back: 1 }))],
  ['star-skips-previous', null, starred(() => ({ back: 1 }))],
  ['star-skips-own', 'star', starred((t) => ({ value: t.base }))],
  ['star-doubles-twice', 'star', starred((t) => ({ value: 4 * t.base }))],
  ['penalty-zeroes', 'penalty', penalised(() => ({ value: 0 }))],
  ['penalty-subtracts-one', 'penalty', penalised((t) => ({ value: t.base - 1 }))],
  ['penalty-reaches-back', 'penalty', penalised(() => ({ back: -1 }))],
  ['ten-as-one', 'two-digits', pointed((p) => (p === 10 ? 1 : p))],
  ['ten-as-zero', 'two-digits', pointed((p) => p % 10)],
  ['zero-as-ten', 'zero', pointed((p) => p || 10)],
  ['bonus-ignored', 'power', based((t) => t.points)],
  ['power-multiplied', 'power', based((t) => t.points * t.power)],
  ['power-xor', 'power', based((t) => t.points ^ t.power)],
  ['power-xor', 'power', based((t) => (t.bonus === 'S' ? t.points : t.points ^ t.power))],
  ['triple-wrong-power', 'power', based((t) => t.points ** Math.min(2, t.power))],
  ['triple-wrong-power', 'power', based((t) => t.points ** { S: 1, D: 2, T: 4 }[t.bonus])],
  ['character-code', 'digit', pointed((p) => (p === 10 ? 10 : String(p).charCodeAt(0)))],
  ['character-code', 'digit', pointed((p) => String(p % 10).charCodeAt(0))],
  [
    'character-code',
    'digit',
    pointed((p) => [...String(p)].reduce((sum, digit) => sum * 10 + digit.charCodeAt(0), 0)),
  ],
  ['star-reaches-all', 'star', (a, b, c) => a.value * b.back * c.back + b.value * c.back + c.value],
  ['star-reaches-next', 'star', (a, b, c) => right(c, b, a)],
  [
    'first-star-wraps',
    'first-star',
    (a, b, c) => right(a, b, c) + (a.option === '*' ? c.value : 0),
  ],
  [
    'stars-do-not-stack',
    'stacking',
    (a, b, c) =>
      right(a, b, c) -
      (a.option + b.option === '**' ? a.value : 0) -
      (b.option + c.option === '**' ? b.value : 0),
  ],
  [
    'star-forgets-penalty',
    'stacking',
    (a, b, c) =>
      a.value +
      b.value +
      c.value +
      (b.option === '*' ? a.base : 0) +
      (c.option === '*' ? b.base : 0),
  ],
  [
    'penalty-negates-total',
    'penalty',
    (a, b, c) => {
      const two = b.option === '#' ? -(a.value + b.base) : a.value * b.back + b.value;
      return c.option === '#' ? -(two + c.base) : two + c.value + b.value * (c.back - 1);
    },
  ],
  [
    'digits-carried-over',
    'reset-points',
    (a, b, c) => {
      const two = a.points * (b.points === 10 ? 100 : 10) + b.points;
      const three = two * (c.points === 10 ? 100 : 10) + c.points;
      return a.value * b.back + two ** b.power * b.own * c.back + three ** c.power * c.own;
    },
  ],
  [
    'values-joined',
    'add-numbers',
    (a, b, c) => Number([a.value * b.back, b.value * c.back, c.value].join('')),
  ],
  [
    'one-and-zero-as-ten',
    'zero',
    joining(
      (t) => t.value === 1,
      () => 10,
    ),
  ],
  [
    'zero-skipped',
    'zero',
    joining(
      (t) => t.points > 0,
      (t) => t.value,
    ),
  ],
  ['sign-lost', 'negative', (a, b, c) => Math.abs(right(a, b, c))],
  ['sign-lost', 'negative', (a, b, c) => Math.max(0, right(a, b, c))],
];

test.each(SLIPS)('%s is recognised', (code, hint, solve) => {
  const { effect, failures } = effectOf(solve);
  expect(effect).toEqual({ code, scope: 'all', wrong: failures });
  expect(findHint([], effect)).toBe(hint);
});

test.each([
  ['first', (a, b, c) => right(a, b, c) - a.value * b.back],
  ['second', (a, b, c) => a.value * b.back + c.value],
  ['second', (a, b, c) => a.value + c.value],
  ['third', (a, b, c) => right(a, b, c) - c.value],
])('a slip in the %s throw alone', (scope, solve) => {
  const { effect, failures } = effectOf(solve);
  expect(effect).toEqual({ code: 'throw-dropped', scope, wrong: failures });
});

test('a slip in the earlier of the throws that the pattern names', () => {
  const clauses = [
    { bound: 'length-from', value: 6 },
    { place: 'next', throws: [{ option: ['#'] }, { points: [7] }] },
  ];
  const undo = (t, next) => (t.option === '#' && next.points === 7 ? 2 * t.base * next.back : 0);
  const { effect, failures } = effectOf(
    (a, b, c) => right(a, b, c) + undo(a, b) + undo(b, c),
    clauses,
  );
  expect(effect).toEqual({ code: 'penalty-ignored', scope: 'named-first', wrong: failures });
});

test.each([
  [12, 'sign-lost'],
  [8, undefined],
])('with one wrong answer in %i unexplained, the slip is %s', (period, code) => {
  let count = 0;
  const { effect } = effectOf((a, b, c) =>
    right(a, b, c) < 0 && count++ % period === 0 ? 12_345 : Math.abs(right(a, b, c)),
  );
  expect(effect?.code).toBe(code);
});

test.each([
  [10, 'sign-lost'],
  [9, undefined],
])('with %i wrong answers, the slip is %s', (limit, code) => {
  let count = 0;
  expect(
    effectOf((a, b, c) => (right(a, b, c) >= 0 ? right(a, b, c) : count++ < limit ? 0 : NaN)).effect
      ?.code,
  ).toBe(code);
});

const TEN = { points: [10] };
const STAR = { option: ['*'] };
const any = (kind) => ({ place: 'any', throws: [kind] });

test.each([
  [[], null, null],
  [[{ bound: 'score-to', value: -1 }], null, null],
  [[any({ worth: 8 })], null, 'special-value'],
  [[{ place: 'first', throws: [STAR] }], 'star-doubles-twice', 'first-star'],
  [[{ place: 'first', throws: [{ bonus: ['D'] }] }], null, null],
  [[any(STAR)], null, 'star'],
  [[{ place: 'first', throws: [{ ...TEN, ...STAR }] }], null, 'first-star-after-ten'],
  [[{ place: 'next', throws: [STAR, { ...TEN, option: ['*', '#'] }] }], null, 'four-characters'],
  [[{ place: 'next', throws: [{ points: [1] }, { points: [0] }] }], null, 'zero'],
  [[{ place: 'next', throws: [{ points: [1] }, TEN] }], null, 'ten-shifts'],
  [[{ place: 'next', throws: [{ points: [1] }, STAR] }], null, 'star'],
  [
    [{ place: 'next', throws: [{ ...TEN, bonus: ['S'], option: ['#'] }, STAR] }],
    null,
    'special-value',
  ],
  [[any({ option: ['#'] })], 'penalty-ignored', 'penalty'],
  [[{ place: 'next', throws: [{ bonus: ['T'] }, { option: ['#'] }] }], null, 'penalty'],
  [[any(TEN)], 'ten-as-one', 'two-digits'],
  [[any({ ...TEN, option: [null, '*'] })], null, 'ten-shifts'],
  [[any(TEN), any(STAR)], null, null],
  [[any({ points: [0, 10] })], 'throw-dropped', null],
  [[], 'zero-skipped', 'zero'],
  [[], 'one-and-zero-as-ten', 'zero'],
])('%j with the slip %s gives the hint %s', (clauses, code, hint) => {
  expect(findHint(clauses, code && { code })).toBe(hint);
});
