import { optionOfTen, skipZero } from '../../../src/fix/rules/ten-branch.js';
import { cpp, java, js, py, testRule } from '../../support/rules.js';

testRule(skipZero, [
  [
    cpp(
      'for (int i = 0; game[i]; i++) {',
      "    if (game[i + 1] == '0') scores.push_back(10);",
      '}',
    ),
    "    if (game[i + 1] == '0') {\n        scores.push_back(10);\n        i++;\n    }",
  ],
  [
    py(
      'for i in range(9):',
      "    if game[i + 1] == '0':",
      '        scores.append(10)',
      '        i += 1',
    ),
    "    if i > 0 and game[i - 1] == '1' and game[i] == '0':\n        continue\n    if game[i + 1] == '0':\n        scores.append(10)",
  ],
  [js('for (let i = 0; i < 9; i++) {', "    if (game[i + 1] === '0') scores.push(10), i++;", '}')],
]);

testRule(optionOfTen, [
  [
    js('const value = isTen ? 10 : 1;', 'const option = game[i + 2];'),
    'const option = game[isTen ? i + 3 : i + 2];',
  ],
  [
    js(
      'let option, thrown;',
      "if (thrown[1] === '0') {",
      '    value = 10;',
      '} else {',
      '    value = thrown[0];',
      '    option = thrown[2];',
      '}',
    ),
    '    value = 10;\n    option = thrown[3];',
    '    value = 10;\n    if (thrown.length > 3) option = thrown[3];',
  ],
  [
    py(
      "if game[:2] == '10':",
      '    scores.append(10)',
      'else:',
      '    scores.append(1)',
      "    if game[2] == '#':",
      '        scores[-1] *= -1',
    ),
    "    scores.append(10)\n    if game[2] == '#':\n        scores[-1] *= -1",
    "    scores.append(10)\n    if game[3] == '#':\n        scores[-1] *= -1",
    "    scores.append(10)\n    if len(game) > 3:\n        if game[3] == '#':\n            scores[-1] *= -1",
  ],
  [
    java(
      "if (isTen) value = game.charAt(3) == '#' ? -10 : 10;",
      "else if (game.charAt(2) == '#') value = -1;",
    ),
  ],
]);
