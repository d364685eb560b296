import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../../dist/index.js';
import { fix, trace } from '../../dist/judge.js';
import { testFile } from '../support/cases.js';
import { stardart } from '../support/cli.js';
import { IS_THOROUGH } from '../support/judge.js';
import { allGames } from '../support/reference.js';
import { fileWith } from '../support/round.js';

const shown = ({ steps }) => steps.map(({ line, name, value }) => `${line} ${name} = ${value}`);

describe('trace', () => {
  for (const [name, text, steps] of [
    [
      'a.ts',
      `class T { seen = new Map(); add(c: string) { this.seen.set(c, NaN) } }\nfunction solution(g: string) {\nconst t = new T(), s: number[] = [];\n[g[0]].forEach((c) => { t.add(c) })\nfor (let i = 0; i < 1; i++) s[i - 1] = 2\nreturn 3 }`,
      [
        '3 t = {seen: Map {}}',
        '3 s = []',
        '4 c = "1"',
        '1 c = "1"',
        '1 this.seen = Map {"1" => NaN}',
        '4 t = {seen: Map {"1" => NaN}}',
        '5 i = 0',
        '5 s = [-1: 2]',
        '5 i = 1',
      ],
    ],
    [
      'a.py',
      `class T:\n  def __init__(self): self.n = 0\ndef solution(g):\n  t = T(); s = [x for x in g[:1]]\n  for i, c in [(0, 'S')]:\n    if c: t.n += s.pop() == '1'\n  return 3`,
      [
        '2 self.n = 0',
        '4 t = T(n=0)',
        "4 x = '1'",
        "4 s = ['1']",
        '5 i = 0',
        "5 c = 'S'",
        '6 t = T(n=1)',
        '6 s = []',
      ],
    ],
    [
      'A.java',
      `class A { int n;\nint solution(String g) { java.util.Stack<Integer> s = new java.util.Stack<>(); int x;\nfor (char c : new char[] {'S'}) s.push(2);\nswitch (n) { case 0: this.n = s.pop(); }\nreturn 3; } }`,
      ['2 s = []', "3 c = 'S'", '3 s = [2]', '4 n = 2', '4 s = []'],
    ],
    [
      'a.cpp',
      `#include <stack>\n#include <string>\nstruct T { int n; };\nint solution(std::string g) { std::stack<int> s; int a[2]; T t;\ns.push(1); a[0] = 5;\nif (g[0]) t.n = 2; else t.n = 1;\nreturn 3; }`,
      ['5 s = [1]', '5 a = [5, ?]', '6 t = {n: 2}'],
    ],
  ])
    testFile(name, `${name} shows lists, stacks and fields`, async () => {
      expect(shown(await trace(fileWith(name, text), { game: '1S1S1S' }))).toEqual(steps);
    });

  test('a hang ends at its loop, and a long trace says what it left out', async () => {
    const text = `function solution(g) {\nlet n = 0;\nwhile (g) {\nfor (let i = 0; i < 3; i++) n++;\n} }`;
    expect(await trace(fileWith('a.js', text), { game: '1S1S1S', timeout: 0.5 })).toMatchObject({
      line: 3,
      ending: { code: 'timeout' },
      omitted: { after: 45 },
      isCutOff: true,
    });
  });

  testFile('a.cpp', 'a note that does not compile is done without', async () => {
    const text = `#include <string>\nint solution(std::string g) {\nstruct { int bits : 3; } odd = {1};\nif (odd.bits > 0) g = "x";\nint n = 3;\nreturn n; }`;
    const traced = await trace(fileWith('a.cpp', text), { game: '1S1S1S' });
    expect([traced.problem, shown(traced).at(-1)]).toEqual([null, '5 n = 3']);
  });

  test('an answer that tracing changes is not shown', async () => {
    const text = `function solution(g) { const n = String(solution).length; return n }`;
    expect(await trace(fileWith('a.js', text), { game: '1S1S1S' })).toMatchObject({
      problem: 'changed-answer',
      steps: [],
    });
  });
});

describe('ordinary code', () => {
  for (const [name, ...steps] of [
    ['arrow-switch.java', '11 score = [2, 8, 0]'],
    ['chain-empty.js', '3 return = 8'],
    ['new-array-and-switch-head.js', '8 i = 7', '11 scores = [2, 8, 27]'],
    ['new-stringbuilder.java', '10 st = [2, 8, 27]'],
    ['pointers-array-param.cpp', '5 score[k - 1] = 2', '15 score = [2, 8, 27]'],
    ['repr-phantom-steps.py', '4 self.score = 27'],
    ['stringstream.cpp', "12 bonus = 'D'", '18 sum = [2, 8, 27]'],
    ['switch-yield.java', '13 list = [2]', '9 v = 8'],
    ['walrus-in-if.py', "6 t = '*'", '7 out = [2, 8, 27]'],
  ])
    testFile(name, `${name} shows ${steps}`, async () => {
      const traced = await trace(`test/cases/traces/${name}`, { game: '1S2D*3T' });
      expect(shown(traced)).toEqual(expect.arrayContaining(steps));
    });

  test('a long value shows the part that changed', async () => {
    const { out } = await stardart([
      'trace',
      'test/cases/traces/objects-clipped.js',
      '--game',
      '1S2D*3T',
    ]);
    expect(out).toContain('rounds[2].score = 27');
  });
});

describe('the lead', () => {
  test('names the value, and the tests show why', async () => {
    const { lead, tests } = await trace('test/cases/corpus/wrong-list.js');
    expect(lead.lines).toContain(15);
    expect(tests).toContainEqual(
      expect.objectContaining({
        line: 15,
        text: "text[k] === '*'",
        outcome: false,
        values: { 'text[k]': '"S"' },
      }),
    );
  });

  test('stands in for a fix that is not found', async () => {
    const text = `function solution(game) {\nconst throws = game.match(/\\d+\\D+/g);\nconst values = [];\nfor (const one of new Set(throws)) {\nlet value = parseInt(one) ** ' SDT'.indexOf(one.match(/[SDT]/));\nif (one.endsWith('#')) value = -value;\nif (one.endsWith('*')) { value *= 2; values[values.length - 1] *= 2; }\nvalues.push(value);\n}\nreturn values.reduce((a, b) => a + b) }`;
    const { fixes, lead } = await fix(fileWith('a.js', text));
    expect([fixes, lead.lines]).toEqual([[], expect.arrayContaining([4])]);
  });

  testFile('a.py', 'follows a crash back to the length that went stale', async () => {
    const { lead } = await trace('test/cases/corpus/s12.py', { game: '1S10S10S' });
    expect(lead).toMatchObject({ role: 'no-error', lines: expect.arrayContaining([4, 6, 7]) });
  });

  test('is left out where too few games pass', async () => {
    expect(
      (await trace(fileWith('a.js', 'function solution(game) { const n = 9999; return n }'))).lead,
    ).toBe(null);
  });

  const GAMES = allGames().filter((game) => /10.[*#]/.test(game));
  const sample = fc.sample(fc.constantFrom(...GAMES.filter((_, index) => index % 997 === 0)), {
    numRuns: IS_THOROUGH ? 12 : 4,
    seed: 17682,
  });
  const SOLUTIONS = {
    'a.js': `function solution(game) {\nconst values = [];\nfor (const one of game.match(/\\d+\\D+/g)) {\nconst option = one.slice(2, 3).replace(/[SDT]/, '');\nvalues.push(parseInt(one) ** ' SDT'.indexOf(one.match(/[SDT]/)));\nif (option === '#') values.push(0 - values.pop());\nif (option === '*') values.push(...values.splice(-2).map((value) => value * 2));\n}\nconsole.log(JSON.stringify(values));\nreturn values.reduce((a, b) => a + b) }`,
    'a.py': `import re\ndef solution(game):\n  values = []\n  for one in re.findall(r'\\d+\\D+', game):\n    option = one[2:3].strip('SDT')\n    values.append(int(one.rstrip('SDT*#')) ** ' SDT'.index(one.strip('0123456789*#')))\n    if option == '#': values[-1] *= -1\n    if option == '*': values[-2:] = [v * 2 for v in values[-2:]]\n  print(values)\n  return sum(values)`,
  };
  for (const [name, text] of Object.entries(SOLUTIONS))
    testFile(
      name,
      `${name}: the last values are the real ones, and so are the lead's`,
      async () => {
        for (const game of sample) {
          const { steps, lead, check } = await trace(fileWith(name, text), { game });
          const last = steps.findLast((step) => step.name === 'values');
          expect(JSON.parse(last.value)).toEqual(JSON.parse(check.onlyGame.prints));
          if (check.wrong === 0) continue;
          const lost = explain(game).throws.find(({ points, option }) => points === 10 && option);
          const unquoted = [lead.expected, lead.actual].map((value) => value.slice(1, -1));
          expect([lead.name, lead.role, ...unquoted]).toEqual([
            'option',
            'option',
            lost.option,
            '',
          ]);
        }
      },
    );
});
