import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOT_RUN } from '../../src/run/answers.js';
import { PARTS, answersOf, diagnosisOf, failingWhen, right } from '../support/answers.js';
import { IS_THOROUGH } from '../support/thorough.js';

const WAYS = {
  any: ['0', '1', '2'],
  first: ['0'],
  second: ['1'],
  third: ['2'],
  'not-last': ['0', '1'],
  'not-first': ['1', '2'],
  next: ['01', '12'],
  later: ['01', '02', '12'],
  another: ['01', '02', '12', '10', '20', '21'],
  'first-second': ['01'],
  'second-third': ['12'],
  'first-third': ['02'],
  all: ['012'],
};

/** What clauses mean, written again: 1 for each game that they name. */
function gamesNamedBy(clauses) {
  const named = new Uint8Array(99 ** 3);
  const members = (kind = {}) =>
    [...PARTS.keys()].filter((index) => {
      const { points, bonus, option, value } = PARTS[index];
      return (
        (kind.points ?? [points]).includes(points) &&
        (kind.bonus ?? [bonus]).includes(bonus) &&
        (kind.option ?? [option || null]).includes(option || null) &&
        (kind.worth ?? value) === value
      );
    });
  for (const { place, throws } of clauses) {
    for (const way of WAYS[place]) {
      const [firsts, seconds, thirds] = ['0', '1', '2'].map((position) =>
        members(throws[way.indexOf(position)]),
      );
      for (const a of firsts)
        for (const b of seconds) for (const c of thirds) named[(a * 99 + b) * 99 + c] = 1;
    }
  }
  return named;
}

function plant(clauses) {
  const planted = gamesNamedBy(clauses);
  let game = 0;
  return { planted, ...diagnosisOf(failingWhen(() => planted[game++])) };
}

const count = (games, also = games) =>
  games.reduce((sum, bit, game) => sum + (bit & also[game]), 0);

describe('says it in the fewest words', () => {
  test.each([
    ['a throw of 10 has * or #', [['any', { points: [10], option: ['*', '#'] }]]],
    ['a throw is 10, and another is 10', [['another', { points: [10] }, { points: [10] }]]],
    ['a throw of 6 or more has T', [['any', { points: [6, 7, 8, 9, 10], bonus: ['T'] }]]],
    ['throw 2 is 1 or 10 with S or D', [['second', { points: [1, 10], bonus: ['S', 'D'] }]]],
    [
      'throw 3 is 2 to 9 with no *',
      [['third', { points: [2, 3, 4, 5, 6, 7, 8, 9], option: [null, '#'] }]],
    ],
    ['throw 1 or 2 is 0 or 10 with S or T', [['not-last', { points: [0, 10], bonus: ['S', 'T'] }]]],
    ['throw 2 or 3 is 0 or 1 with no #', [['not-first', { points: [0, 1], option: [null, '*'] }]]],
    [
      'throw 2 is 0 or 1 or 10, and throw 3 has D and #',
      [['second-third', { points: [0, 1, 10] }, { bonus: ['D'], option: ['#'] }]],
    ],
    [
      'throw 1 has no option, throw 2 is 0 to 9, and throw 3 has D or T',
      [
        [
          'all',
          { option: [null] },
          { points: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] },
          { bonus: ['D', 'T'] },
        ],
      ],
    ],
    [
      'throw 1 is 4; or a throw is 7, and the next has S; or throw 3 is 2 with #',
      [
        ['third', { points: [2], option: ['#'] }],
        ['first', { points: [4] }],
        ['next', { points: [7] }, { bonus: ['S'] }],
      ],
    ],
  ])('%s', (text, clauses) => {
    const { pattern, wrong } = plant(clauses.map(([place, ...throws]) => ({ place, throws })));
    expect(pattern).toMatchObject({ text, games: wrong, wrong });
  });

  test.each([
    ['the score is -1 or less', (a, b, c) => right(a, b, c) < 0],
    ['the score is 1,000 or more', (a, b, c) => right(a, b, c) >= 1000],
    ['the score is 0', (a, b, c) => right(a, b, c) === 0],
    [
      'the game has 10 or more characters',
      (a, b, c) => a.text.length + b.text.length + c.text.length >= 10,
    ],
  ])('%s', (text, fails) => {
    const { pattern, wrong } = diagnosisOf(failingWhen(fails));
    expect(pattern).toMatchObject({ text, games: wrong, wrong });
  });
});

/** True for about this share of calls, in no order that a clause could describe. */
function chance(share) {
  let seed = 1;
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647 < share;
}

describe('says so where nothing fits', () => {
  const [third, half, most, few] = [chance(0.3), chance(0.55), chance(0.85), chance(0.02)];
  test.each([
    ['one stray game', 'too-few', (a, b, c) => a.text + b.text + c.text === '7D#4T9S*'],
    ['failures at random', 'scattered', third],
    ['most games at random', 'scattered', most],
    ['a pattern that fails only half the time', 'scattered', (a) => a.points === 3 && half()],
    ['a pattern that leaves too much out', 'scattered', (a) => a.points === 3 || few()],
    [
      'four clauses',
      'scattered',
      (a, b) => a.points === b.points && a.points % 2 === 1 && a.points > 2,
    ],
    ['nearly every game', 'nearly-all', (a) => a.points > 0],
  ])('%s', (_, code, fails) => {
    expect(diagnosisOf(failingWhen(fails))).toMatchObject({
      pattern: null,
      noPattern: { code },
      effect: null,
      hint: null,
    });
  });
});

test('shares are never rounded up to every', () => {
  const { rows } = diagnosisOf(
    failingWhen(
      (a, b, c) =>
        (a.points === 3) !==
        (b.text + c.text === '9T#9T#' && a.bonus + a.option === 'S' && a.points < 4),
    ),
  );
  expect(rows[0]).toEqual({
    label: 'When',
    lines: ['throw 1 is 3'],
    note: 'covers 99.9% of the failures; 99.9% of such games fail',
  });
});

test('a rough pattern is still given, with its shares', () => {
  const often = chance(0.7);
  expect(diagnosisOf(failingWhen((a) => a.points === 3 && often())).rows[0].note).toMatch(
    /^covers every failure; (69|70)\.\d% of such/,
  );
});

test('only the games that were run are counted', () => {
  const isRun = chance(0.002);
  let named = 0;
  const answers = answersOf((a, b, c) =>
    !isRun() ? NOT_RUN : b.points === 10 && ++named ? 12_345 : right(a, b, c),
  );
  expect(diagnosisOf(answers).pattern).toMatchObject({
    text: 'throw 2 is 10',
    games: named,
    wrong: named,
  });
});

test('in Korean', () => {
  const fails = (a, b, c) =>
    (a.text === '10S#' && b.option === '') || (c.points === 7 && c.bonus === 'T' && a.value === 10);
  expect(diagnosisOf(failingWhen(fails), 'ko').rows[0].lines).toEqual([
    '첫 번째 기회가 10S#이고, 두 번째 기회에 옵션이 없을 때',
    '또는 첫 번째 기회의 값이 10이고, 세 번째 기회가 7T일 때',
  ]);
});

test('a planted fault is recovered, and its counts are exact', () => {
  const kind = fc.record(
    {
      points: fc.nat(10).map((points) => [points]),
      bonus: fc.constantFrom(['S'], ['T'], ['D', 'T']),
      option: fc.constantFrom(['*'], ['#'], [null], ['*', '#']),
    },
    { requiredKeys: ['points'] },
  );
  const clause = fc.constantFrom(...Object.keys(WAYS)).chain((place) =>
    fc.record({
      place: fc.constant(place),
      throws: fc.tuple(...[...WAYS[place][0]].map(() => kind)),
    }),
  );
  fc.assert(
    fc.property(fc.array(clause, { minLength: 1, maxLength: 2 }), (clauses) => {
      const { planted, pattern, wrong } = plant(clauses);
      fc.pre(wrong >= 100);
      const named = gamesNamedBy(pattern.clauses);
      expect(pattern).toMatchObject({ games: count(named), wrong: count(named, planted) });
      expect(pattern.wrong / wrong).toBeGreaterThanOrEqual(0.95);
      expect(pattern.wrong / pattern.games).toBeGreaterThanOrEqual(0.8);
      expect(pattern.clauses.length).toBeLessThanOrEqual(clauses.length);
    }),
    { numRuns: IS_THOROUGH ? 12 : 4, endOnFailure: true },
  );
});

test('in Korean, a throw without an option comes before the next in one phrase', () => {
  const isPair = (one, next) => one.text === '1S' && next.points === 0;
  const { rows } = diagnosisOf(
    failingWhen((a, b, c) => isPair(a, b) || isPair(b, c)),
    'ko',
  );
  expect(rows[0]).toMatchObject({
    lines: ['옵션 없는 1S 바로 뒤에 0점이 나올 때'],
    note: '이런 게임은 모두 틀립니다 (그 밖에는 모두 정답)',
  });
});
