import { expect, test } from 'vitest';
import { revealingCases } from '../../src/check/diagnosis/revealing.js';
import { PUBLISHED_EXAMPLES } from '../../src/game/games.js';
import { FAULTY } from '../support/faulty.js';
import { referenceScore } from '../support/reference.js';

test.each(Object.keys(FAULTY))('the revealing games expose what the examples miss: %s', (name) => {
  expect(PUBLISHED_EXAMPLES.map((game) => FAULTY[name](game))).toEqual([37, 9, 3, 23, 5, -4, 59]);
  expect(revealingCases().some(({ game, score }) => FAULTY[name](game) !== score)).toBe(true);
});

test('the revealing games put 0, 1 and 10 everywhere', () => {
  const cases = revealingCases();
  const seen = new Set();
  for (const { game, score } of cases) {
    expect(score).toBe(referenceScore(game));
    const throws = [...game.matchAll(/(\d+).([*#]?)/g)];
    throws.forEach(([, points, option], place) => {
      seen
        .add(`${points} at ${place}`)
        .add(`${points} with ${option}`)
        .add(`${points} then ${throws[place + 1]?.[1]}`);
      for (const [, , later] of throws.slice(place + 1)) seen.add(`${points} before ${later}`);
    });
  }
  const wanted = [
    'at 0',
    'at 1',
    'at 2',
    'with ',
    'with *',
    'with #',
    'then 0',
    'then 1',
    'then 10',
    'before *',
    'before #',
  ];
  expect(
    [0, 1, 10]
      .flatMap((points) => wanted.map((what) => `${points} ${what}`))
      .filter((one) => !seen.has(one)),
  ).toEqual([]);
  expect(cases).toHaveLength(12);
});
