import { asNumber, offByOne, otherConstant } from '../../../src/fix/rules/numbers.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(otherConstant, [
  [
    js('return -1;'),
    'return 0;',
    'return -2;',
    'return 1;',
    'return 2;',
    'return 3;',
    'return 10;',
  ],
  [
    py('return 10'),
    'return 11',
    'return 9',
    'return 0',
    'return 1',
    'return 2',
    'return 3',
    'return -1',
    'return 100',
    'return 1000',
  ],
  [java('return 2;'), 'return 3;', 'return 1;', 'return 0;', 'return -1;', 'return 10;'],
  [
    cpp('return -1;'),
    'return 0;',
    'return -2;',
    'return 1;',
    'return 2;',
    'return 3;',
    'return 10;',
  ],
  [swift('return -1'), 'return 0', 'return -2', 'return 1', 'return 2', 'return 3', 'return 10'],
  [js('return game[i - 1];')],
  [py('value = -10', 'if value != -10: pass')],
]);

testRule(offByOne, [
  [py('return range(len(game))'), 'return range(len(game) - 1)', 'return range(len(game) + 1)'],
  [js('return game[i];'), 'return game[i - 1];', 'return game[i + 1];'],
  [py('return i + 1'), 'return i', 'return i + 2'],
  [java('return game.charAt(i);'), 'return game.charAt(i - 1);', 'return game.charAt(i + 1);'],
  [
    java('scores.set(count, value);'),
    'scores.set(count - 1, value);',
    'scores.set(count + 1, value);',
  ],
  [cpp('return scores[count];'), 'return scores[count - 1];', 'return scores[count + 1];'],
  [swift('return scores[count]'), 'return scores[count - 1]', 'return scores[count + 1]'],
  [js('return scores[0] + value;')],
]);

testRule(asNumber, [
  [js('const c = game[i];'), 'const c = Number(game[i]);'],
  [py('for c in game:', '    scores.append(c)'), '    scores.append(int(c))'],
  [java('return game.charAt(i) * 2;'), "return (game.charAt(i) - '0') * 2;"],
  [cpp('scores.push_back(game[i]);'), "scores.push_back(game[i] - '0');"],
  [swift('for c in game { scores.append(c) }'), 'for c in game { scores.append(Int(String(c))!) }'],
  [js("if (game[i] === '*') scores.pop();")],
]);
