import {
  outOfBlock,
  resetVariable,
  setLastItem,
  withoutStatement,
} from '../../../src/fix/rules/statements.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(withoutStatement, [
  [cpp('if (a) i++; // kept', 'else if (b) i--; // gone', 'else i = 0;'), 'else i = 0;'],
  [py('if a:', '    i += 1', 'elif b:', '    i -= 1', 'return 0'), 'return 0'],
  [js('scores.pop();', 'return 0;'), 'return 0;'],
  [
    py('if value > 0:', '    scores.append(value)  # kept', 'return 0'),
    'return 0',
    'scores.append(value)  # kept\nreturn 0',
  ],
  [java('if (value > 0) scores.add(value);', 'return 0;'), 'return 0;', 'scores.add(value);'],
  [cpp('while (i < 9) {', '    i++;', '    continue;', '}'), '    continue;', '}'],
  [
    swift('if value > 0 {', '    scores.append(value)', '}', 'return 0'),
    'return 0',
    'scores.append(value)\nreturn 0',
  ],
  [js('if (value) {', '    scores.pop();', '} else {', '    scores.shift();', '}')],
]);

testRule(outOfBlock, [
  [
    js('for (const c of game) {', '    scores.push(c);', '    return scores[0];', '}'),
    '}\nreturn scores[0];',
  ],
  [py('for c in game:', '    scores.append(c)', '    return sum(scores)'), 'return sum(scores)'],
  [
    java('for (int i = 0; i < 3; i++) {', '    total += i;', '    return total;', '}', 'return 0;'),
    '}\nreturn total;\n} }',
  ],
  [cpp("if (c == '1') {", '    i++;', '    count++;', '}'), '}\ncount++;'],
  [swift('for c in game {', '    count += 1', '    total += value', '}'), '}\ntotal += value'],
  [js('for (const c of game) {', '    scores.push(c);', '    break;', '}')],
]);

testRule(resetVariable, [
  [
    js("let digits = '';", 'for (const c of game) {', '    digits += c;', '}'),
    "    digits += c;\n    digits = '';",
  ],
  [
    py('isTen = False', 'for c in game:', '    isTen = True', '    continue'),
    '    isTen = True\n    isTen = False',
  ],
  [
    java(
      'int value = 0;',
      'switch (c) {',
      "    case 'S':",
      '        total += value;',
      '        break;',
      "    case 'D':",
      '        total += value * value;',
      '}',
    ),
    '        total += value;\n        value = 0;',
    '        total += value * value;\n        value = 0;',
    "        value = 0;\n        break;\n    case 'D':\n        total += value * value;\n        value = 0;",
  ],
  [
    cpp('int value = 0;', "if (c == 'S') {", '    i++;', "} else if (c == 'D') {", '    i++;', '}'),
    '    i++;\n    value = 0;',
    '    i++;\n    value = 0;',
    "    value = 0;\n} else if (c == 'D') {\n    i++;\n    value = 0;",
  ],
  [
    swift('var digits = ""', 'for c in game {', '    digits.append(c)', '}'),
    '    digits.append(c)\n    digits = ""',
  ],
  [js('let total = scores[0];', 'for (let i = 0; i < 3; i++) {', '    total++;', '}')],
]);

testRule(setLastItem, [
  [js('scores.push(10);'), 'scores[scores.length - 1] = 10;'],
  [py('scores.append(10)'), 'scores[-1] = 10'],
  [java('scores.add(10);'), 'scores.set(scores.size() - 1, 10);'],
  [cpp('scores.push_back(10);'), 'scores[scores.size() - 1] = 10;'],
  [swift('scores.append(10)'), 'scores[scores.count - 1] = 10'],
  [java('scores.add(0, 10);')],
]);
