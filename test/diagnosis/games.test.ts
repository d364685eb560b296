import { expect, test } from 'vitest';
import {
  DIED,
  NEEDS_IMPORT,
  NOT_A_SCORE,
  NOT_RUN,
  THREW,
  TIMED_OUT,
  isNumber,
  readNumber,
  toAnswer,
} from '../../src/run/answers.js';
import { nearestPassing, neighbours } from '../../src/check/diagnosis/nearest.js';
import { simplerUnrun } from '../../src/check/diagnosis/simplicity.js';
import { GAME_COUNT, allScores, gameIndex, gameText } from '../../src/game/games.js';
import { answersOf, right, simplestFailure } from '../support/answers.js';

test('games are numbered in the order of cases --all', () => {
  const texts = ['0S0S0S', '0S0S0S*', '0S0S0S#', '0S0S0D', '0S0S1S', '0S0S*0S', '10T#10T#10T#'];
  expect([0, 1, 2, 3, 9, 99, GAME_COUNT - 1].map(gameText)).toEqual(texts);
  expect(texts.map(gameIndex)).toEqual([0, 1, 2, 3, 9, 99, 970_298]);
  expect(Buffer.from(allScores().buffer).equals(Buffer.from(answersOf(right).buffer))).toBe(true);
});

test.each([
  ['the shortest', '1S1S1S*', '9T9T0T'],
  ['the fewest zeros', '0S1S1S', '9T9T9T'],
  ['the lowest powers', '1S1S1D', '9S9S9S'],
  ['the lowest points', '1S1S3S', '2S1S1S'],
  ['the first in order', '2S1S1S', '1S1S2S'],
])('the simplest failure is %s', (_, harder, simpler) => {
  const answers = allScores().slice();
  answers[gameIndex('1S1S1S')] = NOT_RUN;
  answers[gameIndex(harder)] = answers[gameIndex(simpler)] = THREW;
  expect(gameText(simplestFailure(answers))).toBe(simpler);
});

test('right answers have no simplest failure', () => {
  expect(simplestFailure(allScores())).toBeNull();
});

test('the simpler games that are still to run come simplest first', () => {
  const answers = new Int32Array(GAME_COUNT).fill(NOT_RUN);
  answers[gameIndex('1S2S1S')] = 4;
  expect([...simplerUnrun(answers, gameIndex('1S2S2S'))].map(gameText)).toEqual([
    '1S1S1S',
    '1S1S2S',
    '2S1S1S',
    '1S1S3S',
  ]);
});

test('neighbours differ in one part, nearest first', () => {
  const near = neighbours(gameIndex('5S5T#10S*')).map(gameText);
  expect(near).toHaveLength(42);
  expect(near.slice(0, 15).join(' ')).toBe(
    '5S5T#9S* 4S5T#10S* 5S4T#10S* 5S6T#10S* 6S5T#10S* 5S5D#10S* 5S5T#10D* 5D5T#10S* 5S5T10S* 5S5T#10S 5S5T*10S* 5S5T#10S# 5S*5T#10S* 5S#5T#10S* 5S5T#8S*',
  );
  expect(nearestPassing(new Int32Array(GAME_COUNT).fill(THREW), 0)).toBeNull();
});

test('only a whole number within the limit is a score', () => {
  expect([37, -0, 37n, 1e9, -1e9].map(toAnswer)).toEqual([37, 0, 37, 1e9, -1e9]);
  for (const value of ['37', 36.5, NaN, null, true, 1e9 + 2, -1e9 - 1, 2 ** 32])
    expect(toAnswer(value)).toBe(NOT_A_SCORE);
  expect(
    [1e9, NOT_A_SCORE, THREW, DIED, NEEDS_IMPORT, TIMED_OUT, NOT_RUN].filter(isNumber),
  ).toEqual([1e9]);
});

test('a line is a number only if that is all it holds', () => {
  expect(['37', ' +37.00\r', '-4.', '.25', '1e+04', '1E10', '  7  '].map(readNumber)).toEqual([
    37, 37, -4, 0.25, 1e4, 1e10, 7,
  ]);
  for (const line of ['', ' ', '0x25', 'x37', '37x', '3 7', '"37"', 'Infinity', '1e', '.'])
    expect(readNumber(line)).toBeNull();
});
