import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testCases, testFile } from '../support/cases.js';
import { folderWith } from '../support/cli.js';
import { ALL_GAMES } from '../support/conditions.js';
import { check } from '../support/jobs.js';
import { ONE_GAME, RIGHT, judge } from '../support/judge.js';
import { CPP, JS, PYTHON } from '../support/sources.js';
import { IS_THOROUGH } from '../support/thorough.js';

const caseNamed = (name) => ({ [name]: readFileSync(`test/cases/verdicts/${name}`, 'utf8') });

testCases(
  'verdicts',
  async (file, { game = '10S*2D#3T*', verdict, warnings = [], line, message }) => {
    const report = await check(file, { game });
    expect([report.verdict, report.warnings.map(({ code }) => code)]).toEqual([verdict, warnings]);
    if (line) expect(report.warnings[0].text).toMatch(new RegExp(`line ${line}\\b`, 'i'));
    if (message) expect(report.message).toContain(message);
    else expect(report.runtime).toMatch(/^(Node|Python|GCC|clang|Swift) \d+\.\d+/);
  },
  (file) => IS_THOROUGH || !/^(missing-include|never-set)/.test(file),
);

test('scripts and modules pass and fail as they do in plain node', async () => {
  const homes = [
    ['a.js', '{}'],
    ['a.mjs', '{}'],
    ['a.cjs', '{"type":"module"}'],
    ['a.js', '{"type":"module"}'],
  ];
  const parts = [
    [`const { ok } = require('assert');`, 'ok(1);', ''],
    ['', 'undeclared = 1;', ''],
    ['const [a, { b = 2 }] = [1, {}];', 'total *= b - a;', ''],
    ['const { a } = { a: 1 };', 'a = 2;', ''],
    ['let [a] = [0], b = 1;', 'a = b; total *= a;', ''],
    ['', `if (typeof module === 'undefined' && typeof __dirname === 'undefined') total++;`, ''],
  ];
  const inModules = [
    [
      `const one = format('%d', 1);`,
      'total *= one;',
      `import {\n format, // joins\n} from 'node:util';`,
    ],
    [
      `import { createRequire } from 'module'; const require = createRequire(import.meta.url);`,
      `require('assert')(1);`,
      '',
    ],
  ];
  const cases = [
    ...homes.flatMap((home) => parts.map((part) => [home, part])),
    ...inModules.map((part) => [homes[1], part]),
  ];
  const agrees = async ([[name, manifest], [top, inside, bottom]]) => {
    const text = `${top}\nfunction solution(game) { ${JS} ${inside} return total }\nconsole.log(solution('10S*2D#3T*'));\n${bottom}`;
    const file = join(folderWith({ [name]: text, 'package.json': manifest }), name);
    const plain = spawnSync(process.execPath, [file]);
    const { verdict, onlyGame } = await check(file, { game: '10S*2D#3T*' });
    expect(verdict === 'crash' ? 'crash' : onlyGame.actual).toBe(
      plain.status ? 'crash' : Number(plain.stdout),
    );
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...cases), agrees), {
    numRuns: IS_THOROUGH ? 60 : 5,
    examples: cases.slice(-2).map((one) => [one]),
    endOnFailure: true,
  });
});

for (const top of [
  `sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8', write_through=True)`,
  `sys.stdin = io.TextIOWrapper(sys.stdin.detach()); sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())`,
  `sys.stdout.reconfigure(encoding='utf-8')`,
])
  testFile('a.py', `${top} prints as it does in plain python3`, async () => {
    const text = `import codecs, io, sys\n${top}\ndef solution(game):\n    ${PYTHON}\n    print('점수')\n    return total`;
    const { stdout } = spawnSync('python3', ['-c', `${text}\nsolution('1S1S1S')`]);
    expect(await judge({ 'a.py': text }, ...ONE_GAME)).toMatchObject({
      warnings: [],
      onlyGame: { actual: 66, prints: String(stdout) },
    });
  });

testFile('a.py', 'a load leaves no log handler to the next', async () => {
  const top = `import logging\nlog = logging.getLogger('a')\nlog.addHandler(logging.NullHandler())`;
  const text = `${top}\ndef solution(game):\n    ${PYTHON}\n    return total * len(log.handlers)`;
  expect(await judge({ 'a.py': text }, '--budget', '0.5')).toMatchObject({
    wrong: 0,
    warnings: [],
  });
});

test('nor a listener', async () => {
  const text = `process.stdin.on('data', () => {});\nfunction solution(game) { ${JS} return total * process.stdin.listenerCount('data') }`;
  expect(await judge({ 'a.js': text })).toMatchObject({ verdict: 'correct', warnings: [] });
});

test.each([
  [`const answer = solution('1S1S1S');\nanswer.toFixed();`, []],
  [`console.log(solution('1S1S1S'));\nconsole.log(nothing);`, [{ code: 'fails-at-top', line: 3 }]],
  [`process.abort();`, [{ code: 'fails-at-top', line: 2, error: null }]],
])(
  'a failure at top level is a warning, unless leaving out a call caused it: %#',
  async (after, warnings) => {
    const text = `function solution(game) { ${JS} return total }\n${after}`;
    expect(await judge({ 'a.js': text }, ...ONE_GAME)).toMatchObject({ ...RIGHT, warnings });
  },
);

testFile('a.cpp', 'a string without its header is a warning', async () => {
  const text = `#include <cstdio>\nint solution(std::string game) { ${CPP} return total; }`;
  expect(await judge({ 'a.cpp': text }, ...ONE_GAME)).toMatchObject({
    warnings: [{ code: 'missing-include', line: 2 }],
  });
});

if (IS_THOROUGH)
  testFile(
    'a.cpp',
    'a stale variable is wrong on the games that plain g++ gets wrong',
    async () => {
      expect(await judge(caseNamed('never-set-in-loop.cpp'), ALL_GAMES)).toMatchObject({
        verdict: 'wrong',
        wrong: 204_930,
      });
    },
  );
