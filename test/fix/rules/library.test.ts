import { libraryTrap, widerType } from '../../../src/fix/rules/library.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(libraryTrap, [
  [cpp('return game.substr(start, end);'), 'return game.substr(start, end - start);'],
  [java('scores.remove(last);'), 'scores.remove(scores.size() - 1);'],
  [java('return game.split("\\\\d").length;'), 'return game.split("\\\\d", -1).length;'],
  [
    java('if (c == "*" || c != "#") i++;'),
    'if (c.equals("*") || c != "#") i++;',
    'if (c == "*" || !c.equals("#")) i++;',
  ],
  [java('game = game.replace(thrown, "");'), 'game = game.substring(thrown.length());'],
  [js('const ten = /10/g;'), 'const ten = /10/;'],
  [js('return tokens.map(parseInt);'), 'return tokens.map(Number);'],
  [
    js('const darts = new Array(3).fill([]);'),
    'const darts = Array.from({ length: 3 }, () => ([]));',
  ],
  [js('return value || 1;'), 'return value ?? 1;'],
  [py('scores.remove(last)'), 'scores.pop()'],
  [py("game = game.replace('10', 'X', 1)"), "game = game.replace('10', 'X')"],
  [py("game = game.replace(thrown, '')"), "game = game.replace(thrown, '', 1)"],
  [py('darts = [[0, 1]] * 3'), 'darts = [[0, 1] for _ in range(3)]'],
  [
    py("if c is '*' or c is not '#': pass"),
    "if c == '*' or c is not '#': pass",
    "if c is '*' or c != '#': pass",
  ],
  [cpp('if (scores.size() - 2 >= 0) i++;'), 'if ((int) scores.size() - 2 >= 0) i++;'],
  [py('if c is None or c is not None: pass')],
]);

testRule(widerType, [
  [cpp('stack<char> values;'), 'stack<int> values;'],
  [cpp('unsigned char values[3];'), 'int values[3];'],
  [
    java('byte value = 0;', 'value = (byte) cube;'),
    'int value = 0;',
    'int value = 0;\nvalue = (int) cube;',
  ],
  [js('const values = new Int8Array(3);'), 'const values = new Int32Array(3);'],
  [swift('var value: Int8 = 0'), 'var value: Int = 0'],
  [cpp('long value = 0;')],
]);
