import { throwFromCount } from '../../../src/fix/rules/throw-number.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(throwFromCount, [
  [
    js('for (let i = 0; i < 9; i++)', '    if (i !== 2) scores.pop();'),
    '    if (scores.length > 1) scores.pop();',
    '    if (scores.length > 0) scores.pop();',
    '    if (scores.length > 2) scores.pop();',
  ],
  [
    py('for i in range(9):', '    if i == 2 or i == 3: pass'),
    '    if len(scores) == 1: pass',
    '    if len(scores) == 0: pass',
    '    if len(scores) == 2: pass',
    'thrown = 0\nfor i in range(9):\n    if game[i].isalpha():\n        thrown += 1\n    if thrown == 1: pass',
    'thrown = 0\nfor i in range(9):\n    if game[i].isalpha():\n        thrown += 1\n    if thrown == 0: pass',
    'thrown = 0\nfor i in range(9):\n    if game[i].isalpha():\n        thrown += 1\n    if thrown == 2: pass',
  ],
  [
    java('for (int i = 0; i < 9; i++)', '    if (i > 7) i++;'),
    '    if (scores.size() == 3) i++;',
    '    if (scores.size() == 2) i++;',
    '    if (scores.size() == 4) i++;',
  ],
  [
    cpp('for (int i = 0; i < 9; i++)', '    if (i == 5) i++;', '    else if (i == 8) i++;'),
    '    if (scores.size() == 2) i++;\n    else if (scores.size() == 3) i++;',
    '    if (scores.size() == 1) i++;\n    else if (scores.size() == 2) i++;',
    '    if (scores.size() == 3) i++;\n    else if (scores.size() == 4) i++;',
    '    if (scores.size() == 2) i++;',
    '    if (scores.size() == 1) i++;',
    '    if (scores.size() == 3) i++;',
    '    else if (scores.size() == 3) i++;',
    '    else if (scores.size() == 2) i++;',
    '    else if (scores.size() == 4) i++;',
  ],
  [
    swift('for i in 0..<9 {', '    if i < 2 { continue }', '}'),
    '    if scores.count == 1 { continue }',
    '    if scores.count == 0 { continue }',
    '    if scores.count == 2 { continue }',
    'var thrown = 0\nfor i in 0..<9 {\n    if "SDT".contains(Array(game)[i]) { thrown += 1 }\n    if thrown == 1 { continue }',
    'var thrown = 0\nfor i in 0..<9 {\n    if "SDT".contains(Array(game)[i]) { thrown += 1 }\n    if thrown == 0 { continue }',
    'var thrown = 0\nfor i in 0..<9 {\n    if "SDT".contains(Array(game)[i]) { thrown += 1 }\n    if thrown == 2 { continue }',
  ],
  [js('for (let i = 0; i < 9; i++)', '    if (i > 0) scores.pop();')],
]);
