import { freshLength, otherMethod, otherVariable } from '../../../src/fix/rules/names.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(otherMethod, [
  [js("game = game.replace('10', 'X');"), "game = game.replaceAll('10', 'X');"],
  [java('game = game.replaceFirst("10", "X");'), 'game = game.replaceAll("10", "X");'],
  [cpp('return scores.front();'), 'return scores.back();'],
  [py("game = game.replace('10', 'X')")],
  [swift('return scores.popLast()!')],
  [js('const pop = scores.at(shift);')],
]);

testRule(otherVariable, [
  [js('let value = 0, total = 0;', 'return value;'), 'return total;'],
  [
    py('for i in range(9):', '    for count in range(3):', '        scores[i] = 0'),
    '        scores[count] = 0',
  ],
  [java('int value = 0, total = 0;', 'total = 1;'), 'value = 1;'],
  [cpp('int value = 0, total = 0;', 'return value * 2;'), 'return total * 2;'],
  [swift('var value = 0, total = 0', 'return total'), 'return value'],
  [js('let value = 0, i = 0;', 'return game[i] + value;')],
]);

testRule(freshLength, [
  [
    js('for (let i = 0; i < 9; i++) scores.pop();'),
    'for (let i = 0; i < game.length; i++) scores.pop();',
  ],
  [js('const size = scores.length;', 'while (i < size) i++;'), 'while (i < scores.length) i++;'],
  [py('size = len(scores)', 'while i < size: i += 1'), 'while i < len(scores): i += 1'],
  [java('int size = scores.size();', 'if (i < size) i++;'), 'if (i < scores.size()) i++;'],
  [cpp('int size = scores.size() - 1;', 'if (i < size) i++;'), 'if (i < scores.size() - 1) i++;'],
  [swift('let size = scores.count', 'if i < size { i += 1 }'), 'if i < scores.count { i += 1 }'],
  [js('const size = scores.length;', 'return size;')],
  [py('for i in range(len(game)):', '    if i > 0: pass')],
]);
