import {
  otherList,
  ownerFromCount,
  placeOfOption,
  positionFromLoop,
} from '../../../src/fix/rules/option-owner.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(positionFromLoop, [
  [
    js('scores.forEach((value) => add(scores.indexOf(value)));'),
    'scores.forEach((value, i) => add(i));',
    'scores.forEach((value) => add(scores.length - 1));',
  ],
  [
    py('for value in scores:', '    add(scores.index(value))'),
    'for i, value in enumerate(scores):\n    add(i)',
    '    add(len(scores) - 1)',
  ],
  [
    java('for (int value : scores) {', '    add(scores.indexOf(value));', '}'),
    'for (int i = 0; i < scores.size(); i++) {\n    int value = scores.get(i);\n    add(i);',
    '    add(scores.size() - 1);',
  ],
  [
    cpp(
      'for (int i = 0; i < 3; i++)',
      '    add(find(scores.begin(), scores.end(), scores[i]) - scores.begin());',
    ),
    '    add(i);',
  ],
  [
    swift('for value in scores {', '    add(scores.firstIndex(of: value)!)', '}'),
    'for (i, value) in scores.enumerated() {\n    add(i)',
    '    add(scores.count - 1)',
  ],
  [js("for (const c of game) add(game.indexOf('*'));")],
]);

testRule(ownerFromCount, [
  [
    js('scores[Math.floor(i / 3) - 1] *= 2;'),
    'scores[scores.length - 2] *= 2;',
    'scores[scores.length - 1] *= 2;',
    'scores[scores.length - 3] *= 2;',
    'scores[scores.length] *= 2;',
  ],
  [
    py('for c in game:', '    double(i // 3)'),
    '    double(len(scores) - 1)',
    '    double(len(scores))',
    '    double(len(scores) - 2)',
    '    double(len(scores) + 1)',
    'thrown = 0\nfor c in game:\n    if c.isalpha():\n        thrown += 1\n    double(thrown - 1)',
    'thrown = 0\nfor c in game:\n    if c.isalpha():\n        thrown += 1\n    double(thrown)',
    'thrown = 0\nfor c in game:\n    if c.isalpha():\n        thrown += 1\n    double(thrown - 2)',
    'thrown = 0\nfor c in game:\n    if c.isalpha():\n        thrown += 1\n    double(thrown + 1)',
  ],
  [
    java('scores.set((int) (i / 3), 0);'),
    'scores.set(scores.size() - 1, 0);',
    'scores.set(scores.size(), 0);',
    'scores.set(scores.size() - 2, 0);',
    'scores.set(scores.size() + 1, 0);',
  ],
  [
    cpp('scores[i / 3] *= 2;'),
    'scores[scores.size() - 1] *= 2;',
    'scores[scores.size()] *= 2;',
    'scores[scores.size() - 2] *= 2;',
    'scores[scores.size() + 1] *= 2;',
  ],
  [
    swift('scores[Int(i / 3)] *= 2'),
    'scores[scores.count - 1] *= 2',
    'scores[scores.count] *= 2',
    'scores[scores.count - 2] *= 2',
    'scores[scores.count + 1] *= 2',
  ],
  [js('return value / 10;')],
]);

testRule(otherList, [
  [js('const tokens = cut();', 'return game[i + 1];'), 'return tokens[i + 1];'],
  [py('tokens = cut()', 'return game[i]'), 'return tokens[i]'],
  [
    java('String shortGame = shorten(game);', 'return game.charAt(i);'),
    'return shortGame.charAt(i);',
  ],
  [cpp('vector<char> tokens;', 'return tokens[i];'), 'return game[i];'],
  [swift('let tokens = cut()', 'return game.count'), 'return tokens.count'],
  [js('const tokens = cut();', 'tokens[i] = 0;')],
]);

testRule(placeOfOption, [
  [
    js('const thrown = cut();', 'return thrown.charAt(2);'),
    'return thrown.charAt(thrown.length - 1);',
    'return thrown.charAt(thrown.length - 2);',
  ],
  [py('return thrown[2]'), 'return thrown[-1]', 'return thrown[-2]'],
  [
    java('for (int i = 0; i < 9; i++) add(game.charAt(start + 2));'),
    'for (int i = 0; i < 9; i++) add(game.charAt(i + 1));',
  ],
  [
    cpp('return thrown[2];'),
    'return thrown[thrown.size() - 1];',
    'return thrown[thrown.size() - 2];',
  ],
  [swift('for i in 0..<9 { add(marks[start + 2]) }'), 'for i in 0..<9 { add(marks[i + 1]) }'],
  [js('return scores[2];')],
]);
