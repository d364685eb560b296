import { runningTotal } from '../../../src/fix/rules/running-total.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(runningTotal, [
  [
    js(
      'let total = 0;',
      'for (const value of cut()) {',
      "    if (c === '*') {",
      '        total = (total + value) * 2;',
      "    } else if (c === '#') {",
      '        total -= value;',
      '    } else {',
      '        total += value;',
      '    }',
      '}',
    ),
    "let previous = 0;\nfor (const value of cut()) {\n    if (c === '*') {\n        total += previous + value * 2;\n        previous = value * 2;\n    } else if (c === '#') {\n        total -= value;\n        previous = -value;\n    } else {\n        total += value;\n        previous = value;",
  ],
  [
    py(
      'total = value = 0',
      'for c in game:',
      "    if c == 'S':",
      '        value = points',
      '        total += value',
      "    elif c == '*':",
      '        total *= 2',
      "    elif c == '#':",
      '        total -= 2 * value',
    ),
    "previous = 0\nfor c in game:\n    if c == 'S':\n        value = points\n        total += value\n        previous = value\n    elif c == '*':\n        total += previous + value * 2\n        previous = value * 2\n    elif c == '#':\n        total -= 2 * value\n        previous = -value",
    "previous = 0\nfor c in game:\n    if c == 'S':\n        previous = value\n        value = points\n        total += value\n    elif c == '*':\n        total += previous + value\n        value *= 2",
    "previous = 0\nfor c in game:\n    if c == 'S':\n        previous = value\n        value = points\n        total += value\n    elif c == '*':\n        total += previous + value\n        value *= 2\n    elif c == '#':\n        total -= 2 * value\n        value = -value",
  ],
  [
    java(
      'for (int value : values) {',
      "    if (c == '*') {",
      '        total = 2 * (total + value);',
      "    } else if (c == ' ') {",
      '        total += value;',
      '    }',
      '}',
    ),
    "int previous = 0;\nfor (int value : values) {\n    if (c == '*') {\n        total += previous + value * 2;\n        previous = value * 2;\n    } else if (c == ' ') {\n        total += value;\n        previous = value;",
  ],
  [
    cpp(
      'for (int value : values) {',
      "    if (c == '*') total *= 2;",
      "    else if (c == ' ') total += value;",
      '}',
    ),
    "int previous = 0;\nfor (int value : values) {\n    if (c == '*') {\n        total += previous + value * 2;\n        previous = value * 2;\n    }\n    else if (c == ' ') {\n        total += value;\n        previous = value;\n    }",
  ],
  [
    swift(
      'for value in values {',
      '    switch c {',
      '    case "*":',
      '        total *= 2',
      '    default:',
      '        total += value',
      '    }',
      '}',
    ),
    'var previous = 0\nfor value in values {\n    switch c {\n    case "*":\n        total += previous + value * 2\n        previous = value * 2\n    default:\n        total += value\n        previous = value',
  ],
  [js('for (const c of game) {', "    if (c === '*') scores[0] *= 2;", '}')],
]);
