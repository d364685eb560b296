import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain, format, parse, score } from '../../src/index.js';
import { allGames, referenceScore } from '../support/reference.js';

test.each([
  ['1S2D*3T', 37],
  ['1D2S#10S', 9],
  ['1D2S0T', 3],
  ['1S*2T*3S', 23],
  ['1D#2S*3S', 5],
  ['1T2D3D#', -4],
  ['1D2S3T*', 59],
  ['0S#0D#0T#', 0],
])('%s scores %i', (game, expected) => {
  expect(score(game)).toBe(expected);
  expect(score(parse(game))).toBe(expected);
});

test('all 970,299 games agree with the reference', () => {
  const games = allGames();
  expect(games.find((game) => !Object.is(score(game), referenceScore(game)))).toBeUndefined();

  const scores = games.map((game) => score(game));
  const distinct = [...new Set(scores)];
  expect(scores.length).toBe(970_299);
  expect(scores.reduce((sum, value) => sum + value)).toBe(249_043_410);
  expect([distinct.length, Math.min(...distinct), Math.max(...distinct)]).toEqual([
    6907, -3000, 10_000,
  ]);
});

test('the largest game that the rules allow is exact', () => {
  expect(score('1000T*'.repeat(1000), { throws: 1000, maxPoints: 1000 })).toBe(3_998_000_000_000);
});

test('a game in progress has its total so far', () => {
  const totals = ['', '1S', '1S2D*', '1S2D*3T'].map((game) => score(game, { partial: true }));
  expect(totals).toEqual([0, 1, 10, 37]);
  expect(score([], { partial: true })).toBe(0);
});

test('under any rules, text and throws round-trip and score as the reference does', () => {
  const games = fc.integer({ min: 1, max: 1000 }).chain((maxPoints) => {
    const thrown = fc.record(
      {
        points: fc.nat(maxPoints),
        bonus: fc.constantFrom('S', 'D', 'T'),
        option: fc.constantFrom('*', '#'),
      },
      { requiredKeys: ['points', 'bonus'], noNullPrototype: true },
    );
    return fc.tuple(fc.array(thrown, { minLength: 1, maxLength: 12 }), fc.constant(maxPoints));
  });
  fc.assert(
    fc.property(games, ([throws, maxPoints]) => {
      const rules = { throws: throws.length, maxPoints };
      const text = format(throws);
      expect(parse(text, rules)).toStrictEqual(throws);
      expect(score(text, rules)).toBe(referenceScore(text));

      const explanation = explain(throws, rules);
      expect(explanation).toStrictEqual(JSON.parse(JSON.stringify(explain(text, rules))));
      expect(explanation.throws.reduce((sum, { value }) => sum + value, 0)).toBe(explanation.score);
      expect(explanation.throws.map(({ total }) => total)).toEqual(
        throws.map((_, index) => referenceScore(format(throws.slice(0, index + 1)))),
      );
    }),
    { numRuns: 300 },
  );
});

describe('explain', () => {
  test('names the throw behind each multiplier', () => {
    expect(explain('2D#3S*1T*')).toStrictEqual({
      game: '2D#3S*1T*',
      score: 6,
      throws: [
        {
          points: 2,
          bonus: 'D',
          option: '#',
          power: 2,
          base: 4,
          multipliers: [
            { factor: -1, option: '#', from: 0 },
            { factor: 2, option: '*', from: 1 },
          ],
          value: -8,
          total: -4,
        },
        {
          points: 3,
          bonus: 'S',
          option: '*',
          power: 1,
          base: 3,
          multipliers: [
            { factor: 2, option: '*', from: 1 },
            { factor: 2, option: '*', from: 2 },
          ],
          value: 12,
          total: -2,
        },
        {
          points: 1,
          bonus: 'T',
          option: '*',
          power: 3,
          base: 1,
          multipliers: [{ factor: 2, option: '*', from: 2 }],
          value: 2,
          total: 6,
        },
      ],
    });
  });

  test('has no -0', () => {
    expect(explain('0S#0S#0S#').throws.map(({ value }) => value)).toEqual([0, 0, 0]);
  });
});
