import { characterBefore, readTen } from '../../../src/fix/rules/ten.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(characterBefore, [
  [
    js(
      'for (let i = 0; i < 9; i++)',
      "    if (game[i] === '0' && scores.length > 0 && scores.at(-1) === 1) scores.pop();",
    ),
    "    if (game[i] === '0' && game[i - 1] === '1') scores.pop();",
    "    if (game[i] === '0' && game[i] === '1') scores.pop();",
    "    if (game[i] === '0' && game[i - 2] === '1') scores.pop();",
    "    if (game[i] === '0' && scores.length > 0 && game[i - 1] === '1') scores.pop();",
    "    if (game[i] === '0' && scores.length > 0 && game[i] === '1') scores.pop();",
    "    if (game[i] === '0' && scores.length > 0 && game[i - 2] === '1') scores.pop();",
  ],
  [
    py('for c in game:', "    if c == '0' and value != 1: pass"),
    "for i, c in enumerate(game):\n    if c == '0' and (i < 1 or game[i - 1] != '1'): pass",
    "for i, c in enumerate(game):\n    if c == '0' and (game[i] != '1'): pass",
    "for i, c in enumerate(game):\n    if c == '0' and (i < 2 or game[i - 2] != '1'): pass",
  ],
  [
    java('for (char c : game.toCharArray()) {', '    value = sawOne ? 10 : 0;', '}'),
    "for (int i = 0; i < game.length(); i++) {\n    char c = game.charAt(i);\n    value = i > 0 && game.charAt(i - 1) == '1' ? 10 : 0;",
    "for (int i = 0; i < game.length(); i++) {\n    char c = game.charAt(i);\n    value = game.charAt(i) == '1' ? 10 : 0;",
    "for (int i = 0; i < game.length(); i++) {\n    char c = game.charAt(i);\n    value = i > 1 && game.charAt(i - 2) == '1' ? 10 : 0;",
  ],
  [
    cpp('for (int i = 0; game[i]; i++)', '    if (scores.back() == 1) scores.back() = 10;'),
    "    if (i > 0 && game[i - 1] == '1') scores.back() = 10;",
    "    if (game[i] == '1') scores.back() = 10;",
    "    if (i > 1 && game[i - 2] == '1') scores.back() = 10;",
  ],
  [
    swift('for c in game {', '    if c == "0" && sawOne { value = 10 }', '}'),
    'for (i, c) in game.enumerated() {\n    if c == "0" && i > 0 && Array(game)[i - 1] == "1" { value = 10 }',
    'for (i, c) in game.enumerated() {\n    if c == "0" && Array(game)[i] == "1" { value = 10 }',
    'for (i, c) in game.enumerated() {\n    if c == "0" && i > 1 && Array(game)[i - 2] == "1" { value = 10 }',
  ],
  [js('for (let i = 0; i < 9; i++)', "    if (game[i - 1] === '1') value = 10;")],
  [py('for c in game:', "    if c == 'S': value = 10")],
]);

testRule(readTen, [
  [
    js('for (let i = 0; i < 9; i++) value = Number(game[i]);'),
    "for (let i = 0; i < 9; i++) value = game[i - 1] === '1' ? 10 : Number(game[i]);",
    "for (let i = 0; i < 9; i++) value = game[i] === '1' ? 10 : Number(game[i]);",
    "for (let i = 0; i < 9; i++) value = game[i - 2] === '1' ? 10 : Number(game[i]);",
  ],
  [
    py('for c in game:', '    value = int(c)'),
    "for i, c in enumerate(game):\n    value = 10 if i > 0 and game[i - 1] == '1' else int(c)",
    "for i, c in enumerate(game):\n    value = 10 if game[i] == '1' else int(c)",
    "for i, c in enumerate(game):\n    value = 10 if i > 1 and game[i - 2] == '1' else int(c)",
  ],
  [
    cpp("for (int i = 0; game[i]; i++) value = 2 * (game[i] - '0');"),
    "for (int i = 0; game[i]; i++) value = 2 * (i > 0 && game[i - 1] == '1' ? 10 : game[i] - '0');",
    "for (int i = 0; game[i]; i++) value = 2 * (game[i] == '1' ? 10 : game[i] - '0');",
    "for (int i = 0; game[i]; i++) value = 2 * (i > 1 && game[i - 2] == '1' ? 10 : game[i] - '0');",
  ],
  [py('for c in game:', "    value = 10 if c == 'X' else int(c)")],
]);
