import {
  guardLookBack,
  keepValue,
  starReach,
  withoutSentinel,
} from '../../../src/fix/rules/star.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(starReach, [
  [
    js("if (c === '*') {", '    scores = scores.map(double);', '    start = i + 1;', '}'),
    '    start = i + 1;\n    if (scores.length > 1) scores[scores.length - 2] *= 2;',
    '    scores[scores.length - 1] *= 2;\n    if (scores.length > 1) scores[scores.length - 2] *= 2;',
    '    scores[scores.length - 1] *= 2;\n    if (scores.length > 1) scores[scores.length - 2] *= 2;',
  ],
  [
    js("if (c === '*') scores.forEach((_, k) => (scores[k] *= 2));"),
    "if (c === '*') {\n    scores.forEach((_, k) => (scores[k] *= 2));\n    if (scores.length > 1) scores[scores.length - 2] *= 2;\n}",
    "if (c === '*') {\n    scores[scores.length - 1] *= 2;\n    if (scores.length > 1) scores[scores.length - 2] *= 2;\n}",
  ],
  [
    py(
      'value = 0',
      "if c == '#':",
      '    value = -value',
      'else:',
      '    scores[-1] *= 4',
      '    game = game[1:]',
    ),
    '    scores[-1] *= 4\n    if len(scores) > 1:\n        scores[-2] *= 2',
    '    scores[-1] *= 2\n    if len(scores) > 1:\n        scores[-2] *= 2',
  ],
  [
    java('switch (c) {', "    case '*':", '        twice();', '        break;', '}'),
    '        twice();\n        if (scores.size() > 1) scores.set(scores.size() - 2, scores.get(scores.size() - 2) * 2);',
    '        scores.set(scores.size() - 1, scores.get(scores.size() - 1) * 2);\n        if (scores.size() > 1) scores.set(scores.size() - 2, scores.get(scores.size() - 2) * 2);',
  ],
  [
    cpp('int count = 0;', 'if (c == 42) {', '    scores[count] *= 2;', '    i++;', '}'),
    '    scores[count] *= 2;\n    if (scores.size() > 1) scores[scores.size() - 2] *= 2;',
    '    scores[count] *= 2;\n    if (count > 0) scores[count - 1] *= 2;',
    '    scores[count] *= 2;\n    if (count > 1) scores[count - 2] *= 2;',
    '    scores[scores.size() - 1] *= 2;\n    if (scores.size() > 1) scores[scores.size() - 2] *= 2;',
    '    scores[count] *= 2;\n    if (count > 0) scores[count - 1] *= 2;',
    '    scores[count - 1] *= 2;\n    if (count > 1) scores[count - 2] *= 2;',
  ],
  [
    swift('switch c {', 'case "*":', '    twice()', 'default: break', '}'),
    '    twice()\n    if scores.count > 1 { scores[scores.count - 2] *= 2 }',
    '    scores[scores.count - 1] *= 2\n    if scores.count > 1 { scores[scores.count - 2] *= 2 }',
  ],
  [js("if (c !== '*') scores.pop();")],
  [py("if c == '*' or c == '#': scores.pop()")],
]);

testRule(keepValue, [
  [
    js('let value = 0;', "if (c === '*') {", '    scores.push(value);', '}'),
    '    scores.push(value);\n    value *= 2;',
  ],
  [
    py('value = 0', 'match c:', "    case '#':", '        add(-2 * value)'),
    '        add(-2 * value)\n        value *= -1',
  ],
  [
    java(
      'int value = 0;',
      'switch (c) {',
      "    case '*' -> {",
      '        add(value);',
      '    }',
      '}',
    ),
    '        add(value);\n        value *= 2;',
  ],
  [
    cpp('int value = 0;', 'switch (c) {', "    case '#':", '        add(-2 * value);', '}'),
    '        add(-2 * value);\n        value *= -1;',
  ],
  [
    swift(
      'var value = 0',
      'if c == "S" {',
      '    add(value)',
      '} else if c == "*" {',
      '    add(value)',
      '}',
    ),
    '    add(value)\n    value *= 2',
  ],
  [js('let value = 0;', "if (c === 'D') add(value);")],
]);

testRule(guardLookBack, [
  [
    js('scores[scores.length - 2] *= 2;'),
    'if (scores.length > 0) scores[scores.length - 2] *= 2;',
    'if (scores.length > 1) scores[scores.length - 2] *= 2;',
  ],
  [
    py('scores[-2] *= 2'),
    'if len(scores) > 0:\n    scores[-2] *= 2',
    'if len(scores) > 1:\n    scores[-2] *= 2',
  ],
  [
    java('scores.add(scores.removeLast() * 2);'),
    'if (scores.size() > 0) scores.add(scores.removeLast() * 2);',
    'if (scores.size() > 1) scores.add(scores.removeLast() * 2);',
  ],
  [
    cpp('scores.back() *= 2;'),
    'if (scores.size() > 0) scores.back() *= 2;',
    'if (scores.size() > 1) scores.back() *= 2;',
  ],
  [
    swift('scores[count - 1] *= 2'),
    'if scores.count > 0 { scores[count - 1] *= 2 }',
    'if scores.count > 1 { scores[count - 1] *= 2 }',
  ],
  [js('scores.push(value - 3);')],
]);

testRule(withoutSentinel, [
  [js('let value = -10;', 'if (value !== -10) add(value);'), 'let value = 0;\nadd(value);'],
  [
    py('value = -1', 'if value == -1:', '    pass', 'else:', '    add(value)', 'return 0'),
    'value = 0\nadd(value)\nreturn 0',
  ],
  [
    java('int value = -10;', 'total += value != -10 ? value : 0;'),
    'int value = 0;\ntotal += value;',
  ],
  [
    cpp('int value = 99;', "if (c == '*' && value != 99) add(value);"),
    "int value = 0;\nif (c == '*') add(value);",
  ],
  [
    swift('var value = -10', 'if value != -10 {', '    add(value)', '}', 'return 0'),
    'var value = 0\nadd(value)\nreturn 0',
  ],
  [js('let value = 0;', 'if (value !== 0) add(value);')],
]);
