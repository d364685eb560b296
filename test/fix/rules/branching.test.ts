import { missingElse, otherBranching } from '../../../src/fix/rules/branching.js';
import { cpp, java, js, py, swift, testRule } from '../../support/rules.js';

testRule(otherBranching, [
  [js('if (a) {', '    i++;', '} else if (b) i--;'), '}\nif (b) i--;'],
  [py('if a: pass', 'elif b: pass'), 'if b: pass'],
  [py('if a: pass', 'if b: pass'), 'elif b: pass'],
  [java('if (a) i++;', 'else if (b) i--;'), 'if (b) i--;'],
  [cpp('if (a) i++;', 'if (b) i--;'), 'else if (b) i--;'],
  [swift('if a {', '    i += 1', '} else if b { i -= 1 }'), '}\nif b { i -= 1 }'],
  [js('if (a) i++;', 'else i--;')],
]);

testRule(missingElse, [
  [
    java('if (isTen) {', '    value = 10;', '    continue;', '}', 'value = 1;'),
    '}\nelse value = 1;\n} }',
  ],
  [js('if (a) i++;', 'i--;'), 'else i--;'],
  [py('if a: i += 1', 'i -= 1'), 'else:\n    i -= 1'],
  [java('if (a) i++;', 'i--;'), 'else i--;'],
  [cpp('if (a) i++;', 'i--;'), 'else i--;'],
  [swift('if a { i += 1 }', 'i -= 1'), 'else { i -= 1 }'],
  [js('if (a) i++;', 'return i;')],
]);
