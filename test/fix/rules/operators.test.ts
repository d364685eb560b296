import { otherOperator } from '../../../src/fix/rules/operators.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(otherOperator, [
  [
    js('last = first * 2;'),
    'last *= 2;',
    'last += first * 2;',
    'last *= first * 2;',
    'last = first + 2;',
  ],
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
  [cpp("if (c = '#') return 0;"), "if (c == '#') return 0;"],
  [py('value == 10'), 'value = 10'],
  [py("if c == 'D' and thrown: pass"), "if c == 'D' or thrown: pass"],
  [swift('return "0"..<"9"'), 'return "0"..."9"'],
  [js('return value % 10;')],
]);
