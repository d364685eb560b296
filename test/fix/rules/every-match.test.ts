import { everyMatch, searchOnwards } from '../../../src/fix/rules/every-match.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(everyMatch, [
  [
    js(
      "const at = game.indexOf('10');",
      'if (at >= 0) {',
      "    game = game.replace('10', 'X');",
      '}',
    ),
    "let at = game.indexOf('10');\nwhile (at >= 0) {\n    game = game.replace('10', 'X');\n    at = game.indexOf('10');",
    "let at = game.indexOf('10');\nwhile (at >= 0) {\n    game = game.replace('10', 'X');\n    at = game.indexOf('10', at + 1);",
  ],
  [py("if '10' in game:", '    game = shorten(game)'), "while '10' in game:"],
  [
    java('if (game.contains("10")) game = shorten(game);'),
    'while (game.contains("10")) game = shorten(game);',
  ],
  [
    cpp('int at = game.find("10");', 'if (at >= 0) {', '    game.replace(at, 2, "X");', '}'),
    'while (at >= 0) {\n    game.replace(at, 2, "X");\n    at = game.find("10");',
    'while (at >= 0) {\n    game.replace(at, 2, "X");\n    at = game.find("10", at + 1);',
  ],
  [swift('if game.contains("10") { shorten() }'), 'while game.contains("10") { shorten() }'],
  [
    java('int at = game.indexOf("#");', 'if (at != -1) negate(at);'),
    'while (at != -1) {\n    negate(at);\n    at = game.indexOf("#", at + 1);\n}',
  ],
  [
    py("if '#' in game:", "    scores[game.index('#')] *= -1"),
    "for i in range(len(game)):\n    if game[i] == '#':\n        scores[i] *= -1",
  ],
  [
    js("if (game.includes('#')) negate(game.indexOf('#'));"),
    "for (let i = 0; i < game.length; i++) {\n    if (game[i] === '#') negate(i);\n}",
  ],
  [js("if (game.includes('10')) i++;", 'else i--;')],
]);

testRule(searchOnwards, [
  [
    java('for (int i = 0; i < 9; i++)', '    if (game.indexOf("10") == i) value = 10;'),
    '    if (game.indexOf("10", i) == i) value = 10;',
  ],
  [
    js('stars.forEach((star) => {', '    const at = tokens.indexOf(star);', '});'),
    'let at = -1;\nstars.forEach((star) => {\n    at = tokens.indexOf(star, at + 1);',
  ],
  [
    py('for star in stars:', '    at = tokens.index(star)'),
    'at = -1\nfor star in stars:\n    at = tokens.index(star, at + 1)',
  ],
  [js("return game.indexOf('*');")],
]);
