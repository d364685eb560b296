import { zeroCounts } from '../../../src/fix/rules/zero.js';
import { java, js, py, testRule } from '../../support/rules.js';

testRule(zeroCounts, [
  [
    js('let value = 0;', 'while (more && value) next();'),
    'while (more) next();',
    'while (more && scores.length > 0) next();',
  ],
  [
    js('let value = 0;', 'for (let i = 0; i < 9; i++) if (value) scores.push(value);'),
    'for (let i = 0; i < 9; i++) if (scores.length > 0) scores.push(value);',
    'for (let i = 0; i < 9; i++) if (i > 0) scores.push(value);',
  ],
  [py('value = 0', 'if not value: pass'), 'if len(scores) == 0: pass'],
  [
    java('int value = 0;', 'if (value != 0) scores.add(value);'),
    'if (scores.size() > 0) scores.add(value);',
  ],
  [js('if (Number(c)) count++;'), 'if (!isNaN(c)) count++;'],
  [js('for (let i = 0; i < 9; i++) if (i > 0) scores.pop();')],
]);
