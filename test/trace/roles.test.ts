import { expect, test } from 'vitest';
import { explain } from '../../src/game/explain.js';
import { rolesFor } from '../../src/observe/lead/roles.js';
import { readValue } from '../../src/observe/record/values.js';

/** Its throws are worth 2, -100 and 54 alone. The star makes that 2, -200 and 54. */
const { throws } = explain('2S10D#3T*');

/** Each role's truths, on a visit. */
function truthsAt(unit, index, stage) {
  const truths = {};
  for (const { name, truth } of rolesFor({ unit }, [readValue('"1SXS1S"')]))
    (truths[name] ??= []).push(truth({ throws, index, stage }));
  return truths;
}

test('the roles about the whole game', () => {
  expect(truthsAt('game', 2, 'option')).toEqual({
    tokens: [['2', 'S', '10', 'D', '#', '3', 'T', '*']],
    throws: [['2S', '10D#', '3T*']],
    'all-points': [[2, 10, 3]],
    bonuses: [['S', 'D', 'T']],
    options: [['', '#', '*']],
    'all-marks': [
      ['S', 'D#', 'T*'],
      ['S', 'D', '#', 'T', '*'],
    ],
    bases: [[2, 100, 27]],
    worths: [[2, -100, 54]],
    values: [[2, -200, 54]],
    factors: [[1, -2, 2]],
    score: [-144],
    'short-ten': [[...'2SXD#3T*'], '2SXD#3T*'],
  });
});

test('the roles about a throw, once the bonus of the second has been read', () => {
  expect(truthsAt('throw', 1, 'bonus')).toEqual({
    throw: ['10D#'],
    points: [10, 10],
    bonus: ['D'],
    option: ['#'],
    'after-bonus': ['#'],
    marks: ['D#'],
    power: [2],
    base: [100],
    worth: [-100],
    value: [-200, 100, 100],
    previous: [2, 2],
    digits: ['', 0],
    'values-so-far': [
      [2, 100],
      [2, 100],
      [2, 100, 27],
    ],
    'earlier-values': [[2]],
    'points-so-far': [[2, 10]],
    'bases-so-far': [[2, 100]],
    'throws-so-far': [['2S']],
    total: [102],
    'earlier-total': [2],
    number: [1, 2],
  });
});

test('a star reaches the throw before only once it has been read', () => {
  expect(truthsAt('throw', 2, 'bonus').total).toEqual([2 - 100 + 27]);
  expect(truthsAt('throw', 2, 'option').total).toEqual([2 - 200 + 54]);
});

test('after its first digit, a 10 may be held as 1', () => {
  expect(truthsAt('character', 1, 'first-digit')).toMatchObject({
    points: [10, 1],
    digits: ['1', 1],
    'points-so-far': [[2, 1]],
  });
});
