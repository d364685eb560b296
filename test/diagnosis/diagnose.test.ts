import { expect, test } from 'vitest';
import { GameSet } from '../../src/check/diagnosis/game-set.js';
import { bestKind } from '../../src/check/diagnosis/kinds.js';
import { proposeBounds } from '../../src/check/diagnosis/proposals.js';
import { gameIndex } from '../../src/game/games.js';
import { PARTS, answersOf, diagnosisOf, failingWhen, right } from '../support/answers.js';

const setWith = (games) => GameSet.of((game) => games.includes(game));

test('the misreading is tried on just the throw that the pattern names last', () => {
  const lost = (t, next) => (t.text === '10S#' && next.option === '*' ? t.value : 0);
  expect(
    diagnosisOf(answersOf((a, b, c) => right(a, b, c) - lost(a, b) - lost(b, c))),
  ).toMatchObject({
    nearestPassing: '1S9S#1S*',
    effect: { code: 'star-skips-previous', scope: 'named-last', wrong: 6534 },
    hint: { code: 'special-value' },
  });
});

test('where every neighbour fails, none is offered', () => {
  expect(diagnosisOf(failingWhen(() => true)).nearestPassing).toBeNull();
});

test.each([
  [19, 'too-few'],
  [20, 'scattered'],
])('%i stray failures are %s', (limit, code) => {
  let game = 0;
  const fails = () => ++game % 47_951 === 0 && game / 47_951 <= limit;
  expect(diagnosisOf(failingWhen(fails))).toMatchObject({ wrong: limit, noPattern: { code } });
});

test.each([
  ['too few to pay for its words', (b, c) => b.points === 7 && c.points === 7, 'throw 1 is 3'],
  ['enough', (b) => b.points === 7, 'throw 1 is 3; or throw 1 is 5, and throw 2 is 7'],
])('a second group of failures that is %s', (_, rest, text) => {
  const fails = (a, b, c) => a.points === 3 || (a.points === 5 && rest(b, c));
  expect(diagnosisOf(failingWhen(fails)).pattern.text).toBe(text);
});

test.each([
  [0.1, { points: [10], option: ['*', '#'] }, 6 - 0.1 * 2.25],
  [2, { points: [10] }, 4.5 - 2],
])('at a price of %f, the best kind is %j', (price, description, gain) => {
  const weights = Float64Array.from(PARTS, ({ points, option }) =>
    points < 10 ? -1 : option === '' ? -0.5 : 1,
  );
  expect(bestKind(weights, price)).toMatchObject({
    kind: { description },
    gain: expect.closeTo(gain),
  });
});

test.each([
  [['1S1S1S', '1S1S9S#'], []],
  [['1S1S1S', '0S0S0S*'], ['score-from 0']],
  [['1S1S9S#', '1S1S2S#'], ['score-to 0']],
  [['1S1S10S*'], ['score-is 23', 'score-from 23', 'length-from 8']],
])('the bounds on %j are %j', (games, bounds) => {
  const proposals = proposeBounds(setWith(games.map(gameIndex)));
  expect(proposals.map(({ clause }) => `${clause.bound} ${clause.value}`)).toEqual(bounds);
});

test('a sample reaches every game of a small set, and no other', () => {
  const games = [3, 4, 9, 98, 99, 970_298];
  expect(new Set(setWith(games).sample(20))).toEqual(new Set(games));
});
