import { likeSibling, missingStatement } from '../../../src/fix/rules/siblings.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(missingStatement, [
  [
    cpp(
      'int count = 0;',
      'if (isDigit) {',
      '    value++;',
      '    count++;',
      '} else {',
      '    values[count] = 1;',
      '    value = 0;',
      '}',
    ),
    'if (isDigit) {\n    values[count] = 1;',
    '    value = 0;\n    count++;',
    '} else {\n    count++;',
    '} else {\n    values[count] = 1;\n    value = 0;\n    count++;',
  ],
  [
    js(
      'if (isTen) {',
      '    total += value;',
      '    value = 10;',
      '} else {',
      '    total += value;',
      '    count = value;',
      '    value = 1;',
      '}',
    ),
    '    total += value;\n    count = value;',
  ],
  [
    py(
      'count = value = 0',
      'if c.isdigit():',
      '    value = int(c)',
      '    count += 1',
      'else:',
      '    value = 10',
    ),
    '    value = 10\n    count += 1',
    'else:\n    count += 1',
    'else:\n    value = 10\n    count += 1',
  ],
  [
    java(
      'switch (c) {',
      "    case '*':",
      '        scores.add(2);',
      "    case '#':",
      '        scores.add(-1);',
      '        break;',
      '}',
    ),
    '        scores.add(2);\n        break;',
  ],
  [
    js("if (c === 'S') {", '    count++;', '    total += 1;', '}', "if (c === 'D') total += 2;"),
    "if (c === 'D') {\n    count++;\n    total += 2;\n}",
    "    total += 1;\n}\nif (c === 'D') {\n    count++;\n    total += 2;\n}",
    "    total += 1;\n}\nif (c === 'D') {\n    total += 2;\n    count++;\n}",
  ],
  [
    swift(
      'switch c {',
      'case "S":',
      '    total += 1',
      '    value = 0',
      'case "D":',
      '    total += 2',
      'default:',
      '    break',
      '}',
    ),
    '    total += 2\n    value = 0',
  ],
  [
    cpp(
      "if (c == 'S') {",
      '    int own = 1;',
      '    total = own;',
      '    count += own;',
      '} else {',
      '    total = 2;',
      '}',
    ),
  ],
]);

testRule(likeSibling, [
  [
    java(
      "if (c == 'S') values[++count] = value;",
      "else if (c == 'D') values[count] = value * value;",
    ),
    "if (c == 'S') values[count] = value;",
    "if (c == 'S') values[++count] = value * value;",
    "else if (c == 'D') values[++count] = value * value;",
    "else if (c == 'D') values[count] = value;",
  ],
  [
    py("if game[i + 1] == 'S':", '    total += 1', "elif game[i] == 'D':", '    total = 2'),
    "if game[i] == 'S':",
    '    total = 1',
    "elif game[i + 1] == 'D':",
    '    total += 2',
  ],
  [
    cpp("if (c == '*') value = 2;", "else if (c == '*') value = 3;"),
    "else if (c == '#') value = 3;",
  ],
  [js("if (c === 'D') value **= 2;", "else if (c === 'T') value **= 3;")],
]);
