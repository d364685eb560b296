import { expect, test } from 'vitest';
import { EDIT_KINDS } from '../../src/fix/rules/table.js';
import { readCorpus } from '../support/corpus.js';
import { candidatesAfter, recordedTrace } from '../support/recordings.js';

const candidatesOf = async (name, text, game = '1S10S*2D#') =>
  candidatesAfter(await recordedTrace(name, text, game));

const js = (body) => [
  'a.js',
  `function solution(g) {\n  const s = [1];\n  ${body}\n  return s[0];\n}\n`,
];
const inLoop = (body) =>
  js(`for (let i = 0; i < g.length; i++) {\n    const c = g[i];\n    ${body}\n  }`);
const py = (body) => ['a.py', `def solution(g):\n    s = [1]\n    ${body}\n    return s[0]\n`];
const caseOf = (name, game) => [name, readCorpus(name), game];

/** A kind of edit, a solution, and what that kind must make of it. */
const EDITS = [
  ['otherJoin', js('if (g && s) s.pop();'), 'if (g || s)'],
  ['withoutFactor', js('s.push(g.length * 2);'), 's.push(g.length);'],
  [
    'guardNeighbour',
    inLoop(`if (c === '0' && g[i - 1] === '1') s.pop();`),
    `'0' && i > 0 && g[i - 1]`,
  ],
  [
    'graftResult',
    js(`const cut = (text) => text.split('S');\n  s.push(cut(g));`),
    String.raw`=> text.match(/\d+/g).map(Number)`,
  ],
  [
    'tableOfPowers',
    js('s.push([0, 1, 8, 27, 64, 125, 216, 343, 521, 729, 1000][8]);'),
    '343, 512, 729',
  ],
  ['otherList', py('t = list(g)\n    s.append(g[1:2] + t[0])'), `''.join(t[1:2])`],
  ['positionFromLoop', js('[...g].forEach((t) => s.push(g.indexOf(t)));'), '(t, i) => s.push(i)'],
  [
    'positionFromLoop',
    py('for c in g:\n        s.append(g.index(c))'),
    'for i, c in enumerate(g):\n        s.append(i)',
  ],
  ['ownerFromCount', inLoop('s[Math.floor(i / 3) - 1] *= 2;'), 's[s.length - 2] *= 2'],
  ['ownerFromCount', inLoop('s[Math.floor(i / 3)] *= 2;'), `if ('SDT'.includes(g[i])) thrown++;`],
  ['throwFromCount', inLoop('if (i !== 2) s.push(2);'), 'if (s.length > 1)'],
  ['otherList', caseOf('wrong-list.js', '1S1S10S*'), /tokens\[k\] === '\*'[^]*tokens\[k\] === '#'/],
  ['placeOfOption', js('const t = g.slice(2, 6);\n  s.push(t[2]);'), 't[t.length - 1]'],
  [
    'characterBefore',
    inLoop(`if (c === '0' && s.length > 0 && s[0] === 1) s[0] = 10;`),
    `(c === '0' && g[i - 1] === '1')`,
  ],
  [
    'everyTen',
    js(`let at = g.indexOf('10');\n  if (at >= 0) {\n    g = g.replace('10', 'X');\n  }`),
    /while \(at >= 0\) {\n.*\n {4}at = g.indexOf\('10'\);\n/,
  ],
  [
    'skipZero',
    inLoop(`if (g[i + 1] === '0') {\n      s.push(10);\n    }`),
    's.push(10);\n      i++;',
  ],
  [
    'filterFirst',
    js(`s.push(g.split('S').map(Number).filter(Boolean));`),
    '.filter(Boolean).map(Number)',
  ],
  [
    'contentForLength',
    js('const t = g.slice(2, 6);\n  if (t.length === 3) s.pop();'),
    `if (t.startsWith('10'))`,
  ],
  [
    'readTen',
    inLoop('s.push(Number(c));'),
    `if (g[i - 1] === '1') s[s.length - 1] = 10;\n    else s.push`,
  ],
  [
    'placeAfterPoints',
    js('const t = g.slice(2, 6);\n  s.push(t[1]);'),
    `t[t.startsWith('10') ? 2 : 1]`,
  ],
  [
    'withoutSentinel',
    js('let last = -10;\n  if (last !== -10) s.push(last);'),
    'last = 0;\n  s.push(last);',
  ],
  ['missingHash', inLoop(`if (c === '*') s[0] *= 2;`), `else if (c === '#') s[0] *= -1;`],
  [
    'missingHash',
    py(`for c in g:\n        if c == '*':\n            s[0] *= 2`),
    `        elif c == '#':\n            s[0] *= -1`,
  ],
  ['testForNothing', py('last = 0\n    if last:\n        s.pop()'), 'if last is not None:'],
  [
    'withoutZeroTest',
    js('let last = 0;\n  if (last > 0) {\n    s.push(last); // kept\n  }'),
    '0;\n  s.push(last); // kept\n  return',
  ],
  [
    'keepValue',
    inLoop(`let v = 7;\n    if (c === '*') {\n      s[0] += v;\n    }`),
    's[0] += v;\n      v *= 2;',
  ],
  ['guardLookBack', py('s[-2:] = []'), 'if len(s) > 1:\n        s[-2:] = []'],
  [
    'starReach',
    inLoop(`if (c === '*') s.forEach((_, k) => (s[k] *= 2));`),
    '{\n      s[s.length - 1] *= 2;\n      if (s.length > 1) s[s.length - 2] *= 2;\n    }',
  ],
  ['runningTotal', caseOf('h12.js', '1S1S*1S*'), 'acc += previous + gain * 2;'],
  ['otherPattern', js(String.raw`g.match(/\d[SDT]/g);`), String.raw`/\d+[SDT]/g`],
  ['otherPattern', js(String.raw`g.match(/10[SDT]|\d[SDT][*#]?/g);`), '/10[SDT][*#]?|'],
  ['standardPattern', js('g.match(/10|[0-9]S/g);'), String.raw`/\d+[SDT][*#]?/g`],
  [
    'graft',
    caseOf('first-ten.py', '1S10S10S'),
    String.raw`re.findall(r'\d+|\D', game)` + '\n    marks',
  ],
  ['asPower', js('s.push(g[0] * 2);\n  s.push(g[0] * 3);'), 'g[0] ** 2);\n  s.push(g[0] ** 3'],
  [
    'freshLength',
    js('const size = s.length;\n  if (size > 1) s.pop();'),
    '[1];\n  if (s.length > 1)',
  ],
  ['otherMethod', js(`g = g.replace('10', 'X');`), 'g.replaceAll('],
  ['asNumber', inLoop('s.push(c);'), 's.push(Number(c))'],
  ['offByOne', inLoop('s.push(g[i - 1], c);'), 's.push(g[i], c)'],
  ['otherOperator', js('if (g.length < 9) s.pop();'), 'g.length <= 9'],
  [
    'otherConstant',
    js('if (g > 5) s.pop();\n  if (g > 5) s.shift();'),
    'g > 6) s.pop();\n  if (g > 6)',
  ],
  ['halfOfCondition', js('if (g.length > 1 && g.length < 9) s.pop();'), 'if (g.length < 9)'],
  ['otherVariable', js('const [a, b] = [7, 8];\n  s.push(a, a * b);'), 's.push(b, a * b)'],
  [
    'resetVariable',
    js(`let n = 0;\n  if (g) {\n    s.push(++n);\n  }`),
    's.push(++n);\n    n = 0;',
  ],
  ['outOfBlock', caseOf('return-in-loop.py', '1S1S1S'), '\n    return sum(score)'],
  ['missingElse', py('if g: s.pop()\n    s.append(1)'), 'else:\n        s.append(1)'],
  ['otherBranching', js('if (g) {\n    s.pop();\n  } else if (s) s.pop();'), '}\n  if (s)'],
  ['setLastItem', py('s.append(10)'), 's[-1] = 10'],
  ['withoutStatement', js('s.pop();\n  s.push(2);'), '[1];\n  s.push(2);'],
  ['movedAssignment', inLoop('s[0] = i;\n    s.push(c);'), 's.push(c);\n    s[0] = i;'],
];

test('every kind of edit has a case', () => {
  expect(new Set(EDITS.map(([kind]) => kind))).toEqual(
    new Set(EDIT_KINDS.map(({ at }) => at.name)),
  );
});

for (const [kind, solution, expected] of EDITS)
  test(`${kind} gives ${JSON.stringify(String(expected))}`, async () => {
    const texts = (await candidatesOf(...solution)).candidates
      .filter(({ rule }) => rule === kind)
      .map(({ text }) => text);
    expect(texts).toContainEqual(
      expect[typeof expected === 'string' ? 'stringContaining' : 'stringMatching'](expected),
    );
  });

test('a rule that is left out takes no candidate of another rule with it', async () => {
  const trace = await recordedTrace('s08.cpp', readCorpus('s08.cpp'));
  const { candidates: all } = candidatesAfter(trace);
  const { candidates: fewer } = candidatesAfter(trace, 'otherOperator');
  const others = all.filter(({ rule }) => rule !== 'otherOperator');
  expect(others.length).toBeLessThan(all.length);
  expect(fewer.filter(({ rule }) => rule === 'otherOperator')).toEqual([]);
  expect(fewer.map(({ text }) => text)).toEqual(
    expect.arrayContaining(others.map(({ text }) => text)),
  );
});

test('no candidate moves a sentinel, or writes what does nothing', async () => {
  const { candidates: all } = await candidatesOf(
    ...js('let last = -10, n = 2;\n  if (last !== -10) n += last * 3 + s[s.length - 1];'),
  );
  expect(all.length).toBeGreaterThan(5);
  expect(all.filter(({ text }) => /-(9|11)|- 0|\* [01]\b|n \+= n;/.test(text))).toEqual([]);
});

test('what reaches files, and its condition, is never edited', async () => {
  const guarded = `if (g.length > 99) require('fs').rmSync('log' + 1);`;
  const { candidates: all, offLimits } = await candidatesOf(
    ...js(`${guarded}\n  s.push(g.length + 1);`),
  );
  expect([all.length > 3, offLimits]).toEqual([true, [3]]);
  expect(all.filter(({ text }) => !text.includes(guarded))).toEqual([]);
});

test('a method that every object has is a name like any other', async () => {
  const { candidates: all } = await candidatesOf(
    ...js('s.push(g.toString().valueOf().hasOwnProperty(0) ^ 2);'),
  );
  expect(all.some(({ text }) => text.includes('(0) ** 2'))).toBe(true);
});
