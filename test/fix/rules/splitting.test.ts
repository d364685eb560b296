import { standardSplit } from '../../../src/fix/rules/splitting.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(standardSplit, [
  [
    js("const tokens = game.split('');", "tokens[2] = '10';", 'return 0;'),
    'const tokens = game.match(/\\d+|\\D/g);\nreturn 0;',
    'const tokens = game.match(/\\d+|\\D/g);',
  ],
  [py('tokens = deque(game)'), "tokens = deque(re.findall(r'\\d+|\\D', game))"],
  [
    java('String[] tokens = game.split("");'),
    'String[] tokens = game.split("(?<=\\\\D)|(?=\\\\D)");',
  ],
  [
    java('List<String> tokens = new ArrayList<>();', 'tokens = cut(game);'),
    'for (String piece : game.split("(?<=\\\\D)|(?=\\\\D)")) tokens.add(piece);',
  ],
  [
    cpp('vector<string> tokens;', 'tokens = cut(game);'),
    'for (int i = 0; i < game.size(); i++) {\n    if (i == 0 || !isdigit(game[i]) || !isdigit(game[i - 1])) tokens.push_back("");\n    tokens.back() += game[i];\n}',
  ],
  [
    swift('var tokens = [String]()', 'tokens = cut(game)'),
    'for character in game {\n    if !character.isNumber || tokens.last?.last?.isNumber != true { tokens.append("") }\n    tokens[tokens.count - 1].append(character)\n}',
  ],
  [js('const thrown = game.slice(0, 2);')],
]);
