import { expect, test } from 'vitest';
import { revealingCases } from '../../src/diagnosis/revealing.js';
import { PUBLISHED_EXAMPLES } from '../../src/game/games.js';
import { answersOfText, diagnosisOf } from '../support/answers.js';
import { FAULTY } from '../support/faulty.js';
import { referenceScore } from '../support/reference.js';

test.each([
  [
    'three characters at most',
    '1S1S9S*',
    'a throw of 10 has * or #',
    'as if that option were missing',
    'four-characters',
  ],
  [
    'an option belongs to throw position ÷ 3',
    '9S*1S1S',
    'throw 1 is 10 with * or #; or throw 1 has * or #, and throw 2 is 10 with * or #; or throw 1 has * or #, throw 2 has * or #, and throw 3 is 10 with * or #',
    undefined,
    'four-characters',
  ],
  [
    'a first star stands at index 2',
    '9S*1S1S',
    'throw 1 is 10 with *',
    undefined,
    'first-star-after-ten',
  ],
  [
    'options are looked up in the unmerged text',
    '1S1S9S*',
    'a throw of 10 has * or #; or a throw is 10, and a later one has * or #',
    'as if that option were missing',
    'ten-shifts',
  ],
  [
    'the loop outruns a list that shrank',
    '1S9S10S',
    'a throw is 10, and another is 10',
    undefined,
    'ten-shifts',
  ],
  [
    'the digits are split again without their letters',
    '1S1S1S',
    'a throw is 1, and the next is 0',
    undefined,
    'zero',
  ],
  [
    'a 0 after a value of 1 makes 10',
    '1S1S1S',
    'a throw of 1 has no option, and the next is 0',
    'as if the 1 and the 0 after it were one throw of 10',
    'zero',
  ],
  ['a 0 needs something before it', '1S1S1S', 'throw 1 is 0', undefined, 'zero'],
  [
    'a 0 after a value of 10 is skipped',
    '1S5S*1D',
    'a throw is worth 10, and the next is 0',
    'as if the 0 were skipped, and its bonus and option went to the throw before',
    'zero',
  ],
  [
    '-10 means no previous throw',
    '1S9S#1S*',
    'a throw is 10S#, and the next has *',
    'as if that * did not double the throw before it',
    'special-value',
  ],
  [
    'a third star doubles what the first option added',
    '0S*1S1S*',
    'throw 1 is 1 or more with * or #, and throw 3 has *',
    undefined,
    'star',
  ],
])('%s', (name, nearest, when, what, hint) => {
  const { nearestPassing, pattern, noPattern, effect, wrong, ...rest } = diagnosisOf(
    answersOfText(FAULTY[name]),
  );
  expect([nearestPassing, pattern.text, effect?.text, rest.hint.code, noPattern]).toEqual([
    nearest,
    when,
    what,
    hint,
    null,
  ]);
  expect(pattern.wrong / wrong).toBeGreaterThanOrEqual(0.95);
  expect(pattern.wrong / pattern.games).toBeGreaterThanOrEqual(0.8);
});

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
