import { allDigits, guardIndex } from '../../../src/fix/rules/bounds.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(guardIndex, [
  [
    py("if game[i + 1] == '*': pass"),
    "if i + 1 < len(game) and game[i + 1] == '*': pass",
    "if i + 1 >= len(game) or game[i + 1] == '*': pass",
  ],
  [
    cpp("if (c == '0' && game.at(i - 1) == '1') i++;"),
    "if (c == '0' && i > 0 && game.at(i - 1) == '1') i++;",
    "if (c == '0' && (i < 1 || game.at(i - 1) == '1')) i++;",
  ],
  [
    java('if (game.substring(0, i + 3).isEmpty()) i++;'),
    'if (game.length() > 0 && game.substring(0, i + 3).isEmpty()) i++;',
    'if (game.length() <= 0 || game.substring(0, i + 3).isEmpty()) i++;',
    'if (i + 3 <= game.length() && game.substring(0, i + 3).isEmpty()) i++;',
    'if (i + 3 > game.length() || game.substring(0, i + 3).isEmpty()) i++;',
  ],
  [
    java('String[] tokens = cut(game);', 'String option = tokens[i + 1];'),
    'String option = i + 1 < tokens.length ? tokens[i + 1] : "";',
  ],
  [
    js('const thrown = cut();', 'if (thrown[2]) i++;'),
    'if (thrown.length > 2 && thrown[2]) i++;',
    'if (thrown.length <= 2 || thrown[2]) i++;',
  ],
  [swift('let option = scores[i]'), 'let option = i < scores.count ? scores[i] : 0'],
  [js('scores[i] = 0;')],
]);

testRule(allDigits, [
  [py('digits = [0, 1, 2, 3, 4, 5, 7, 8, 9]'), 'digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]'],
  [py("digits = '123456789'"), "digits = '0123456789'"],
  [java('String digits = "012345678";'), 'String digits = "0123456789";'],
  [
    js('const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];'),
    'const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];',
  ],
  [
    cpp("return '1' <= c && c <= '8';"),
    "return '0' <= c && c <= '8';",
    "return '1' <= c && c <= '9';",
  ],
  [py("digits = '0123456789'")],
]);
