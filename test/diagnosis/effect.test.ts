import { expect, test } from 'vitest';
import { THREW } from '../../src/diagnosis/answers.js';
import { findEffect } from '../../src/diagnosis/effect.js';
import { setOf } from '../../src/diagnosis/game-set.js';
import { findHint } from '../../src/diagnosis/hint.js';
import { PARTS, answersOf, right } from '../support/answers.js';

const SCORES = answersOf(right);

function effectOf(solve, clauses = []) {
  const answers = answersOf(solve);
  let failures = 0;
  const failing = setOf((game) => answers[game] !== SCORES[game] && ++failures > 0);
  return { effect: findEffect(answers, failing, clauses), failures };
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
      const sum = a.value * b.back + two ** b.power * b.own * c.back + three ** c.power * c.own;
      return Math.abs(sum) > 1e9 ? THREW : sum;
    },
  ],
  [
    'values-joined',
    'add-numbers',
    (a, b, c) => {
      const joined = Number([a.value * b.back, b.value * c.back, c.value].join(''));
      return Math.abs(joined) <= 1e9 ? joined : THREW;
    },
  ],
  ['sign-lost', 'negative', (a, b, c) => Math.abs(right(a, b, c))],
  ['sign-lost', 'negative', (a, b, c) => Math.max(0, right(a, b, c))],
];

test.each(SLIPS)('%s is recognised', (code, hint, solve) => {
  const { effect } = effectOf(solve);
  const wrongNumbers = answersOf(solve).filter(
    (answer, game) => answer !== SCORES[game] && answer <= 1e9,
  ).length;
  expect(effect).toEqual({ code, scope: 'all', wrong: wrongNumbers });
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
    effectOf((a, b, c) =>
      right(a, b, c) < 0 && a.points * b.points * c.points > 500 && count++ < limit
        ? 0
        : right(a, b, c),
    ).effect?.code,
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
