import { asPower, otherOperator } from '../../../src/fix/rules/operators.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(otherOperator, [
  [
    js('return game.length === 9;'),
    'return game.length == 9;',
    'return game.length >= 9;',
    'return game.length <= 9;',
    'return game.length !== 9;',
  ],
  [py('if len(game) < 9: pass'), 'if len(game) <= 9: pass', 'if len(game) > 9: pass'],
  [java('total += value;'), 'total = value;', 'total -= value;', 'total *= value;'],
  [cpp('return value * 2;'), 'return value + 2;'],
  [swift('if value >= 10 { return 0 }'), 'if value > 10 { return 0 }'],
  [js('return value % 10;')],
]);

testRule(asPower, [
  [js('return value ^ 2;'), 'return value ** 2;'],
  [py('value *= 3'), 'value = value ** 3'],
  [java('return value * power;'), 'return (int) Math.pow(value, power);'],
  [cpp('value ^= 2;'), 'value = pow(value, 2);'],
  [swift('return value ^ 3'), 'return value * value * value'],
  [js('return value * 10;')],
]);
