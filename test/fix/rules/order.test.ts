import { regroup, swapNeighbours } from '../../../src/fix/rules/order.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(swapNeighbours, [
  [
    cpp('scores.push_back(a); // this throw', 'scores.push_back(b);'),
    'scores.push_back(b);\nscores.push_back(a); // this throw',
  ],
  [py('total += value', 'value *= 2'), 'value *= 2\ntotal += value'],
  [
    js('return game.split(/\\D/).map(Number).filter(Boolean);'),
    'return game.split(/\\D/).filter(Boolean).map(Number);',
  ],
  [
    java('return game.replace("1", "a").replace("10", "b");'),
    'return game.replace("10", "b").replace("1", "a");',
  ],
  [
    py('if c.isdigit():', '    value = 1', "elif c == '10':", '    value = 10'),
    "if c == '10':\n    value = 10\nelif c.isdigit():\n    value = 1",
  ],
  [
    swift('if value > 0 { i += 1 } else if value > 9 { i += 2 }'),
    'if value > 9 { i += 2 } else if value > 0 { i += 1 }',
  ],
  [js("if (c === 'S') i++;", "else if (c === 'D') i--;", 'total += value;')],
]);

testRule(regroup, [
  [py("value = 10 if c == 'X' else int(c) ** 2"), "value = (10 if c == 'X' else int(c)) ** 2"],
  [js("return total + c === '*' ? 2 : 1;"), "return total + (c === '*' ? 2 : 1);"],
  [java('return total + value * 2;'), 'return (total + value) * 2;'],
  [cpp('return (int) value * half;'), 'return (int) (value * half);'],
  [swift('return a || b && c'), 'return (a || b) && c'],
  [js('return a + b + c < 9 && d;')],
]);
