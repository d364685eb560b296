import { keyByNumber } from '../../../src/fix/rules/keys.js';
import { js, py, testRule } from '../../support/rules.js';

testRule(keyByNumber, [
  [
    py('table = {}', 'for thrown in cut():', '    table[thrown] = 1', '    before = thrown'),
    'for i, thrown in enumerate(cut()):\n    table[i] = 1\n    before = i',
  ],
  [
    py('table = {}', 'for i in range(3):', '    table[tokens[i]] = table[tokens[i - 1]]'),
    '    table[i] = table[i - 1]',
  ],
  [
    py('table = {}', 'for i, c in enumerate(game):', '    key = (value, c)', '    table[key] = 1'),
    '    key = i',
    '    key = (value, c, i)',
    '    table[i] = 1',
  ],
  [
    js(
      'const table = {};',
      'for (let i = 0; i < 3; i++) {',
      '    const key = cut(i);',
      '    table[key] = 1;',
      '}',
    ),
    '    const key = i;',
    '    table[i] = 1;',
  ],
  [
    py('pairs = dict(zip(points, marks))', 'for a, b in pairs.items(): pass'),
    'pairs = list(zip(points, marks))\nfor a, b in pairs: pass',
  ],
  [js('for (const count of cut()) scores[count] = 1;')],
]);
