import { asPower, tableOfPowers } from '../../../src/fix/rules/powers.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(asPower, [
  [js('return value ^ 2;'), 'return value ** 2;'],
  [py('value *= 3'), 'value = value ** 3'],
  [java('return value * power;'), 'return (int) Math.pow(value, power);'],
  [cpp('value ^= 2;'), 'value = value * value;'],
  [swift('return value ^ 3'), 'return value * value * value'],
  [cpp('return (value + 1) ^ power;'), 'return (int) pow((value + 1), power);'],
  [java('return -value * value;'), 'return -value * value * value;'],
  [js('return value * value * value;'), 'return value * value;'],
  [js('return value * 10;')],
  [js('return 3 * 3;')],
]);

testRule(tableOfPowers, [
  [
    py('cubes = [0, 1, 8, 27, 64, 125, 216, 343, 521, 729, 1000]'),
    'cubes = [0, 1, 8, 27, 64, 125, 216, 343, 512, 729, 1000]',
  ],
  [
    cpp('int squares[11] = {0, 1, 4, 9, 16, 25, 36, 49, 64, 81};'),
    'int squares[11] = {0, 1, 4, 9, 16, 25, 36, 49, 64, 81, 100};',
  ],
  [js('const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];')],
]);
