import { expect, test } from 'vitest';
import { testFile } from '../support/cases.js';
import { fileWith, stardart } from '../support/cli.js';
import { SCORECARD, readCorpus } from '../support/corpus.js';
import { check, fix } from '../support/jobs.js';
import { ONE_GAME, judge } from '../support/judge.js';
import { CPP, JAVA, JS } from '../support/sources.js';
import { inCi } from '../support/thorough.js';

const FOLDER = 'test/cases/attempts';
const game = '1S2D*3T*';
const summary = ({ attempts }) =>
  attempts?.map(
    (one) =>
      `${one.line} ${one.function} ${one.verdict === 'likely-correct' ? 'right' : one.verdict}${one.counts ? '!' : ''}`,
  );

for (const [name, attempts] of [
  ['mine-then-theirs.py', ['4 solution wrong', '15 solution right!']],
  ['post.md', ['8 solution wrong', '12 solution right!']],
  ['blocks.ts', ['3 solution wrong', '10 solution right!']],
])
  testFile(name, `${name} has each attempt judged, and a line picks one`, async () => {
    const report = await check(`${FOLDER}/${name}`, { game });
    expect([report.verdict, summary(report)]).toEqual(['likely-correct', attempts]);
    expect(
      await check(`${FOLDER}/${name}`, { game, line: parseInt(attempts[0]) + 1 }),
    ).toMatchObject({
      verdict: 'wrong',
      warnings: [],
      attempts: [{ counts: true }, { counts: false }],
    });
  });

for (const [name, line, attempts, warnings] of [
  [
    'three-attempts.py',
    5,
    ['5 solution right!', '14 solution right', '24 solution right'],
    [{ code: 'chosen-definitions', definitions: [{ name: 'bonus', line: 4 }] }],
  ],
  ['helper-below.js', 15, ['1 solution right', '12 solution wrong', '15 solution right!'], []],
  ['last-attempt.py', 9, ['4 solution wrong', '9 solution right!'], []],
  ['two-problems.py', undefined, undefined, [{ code: 'other-problem', line: 20 }]],
  ['helpers-as-choices.js', undefined, undefined, []],
])
  testFile(name, `${name} is right, with its own helpers`, async () => {
    const report = await check(`${FOLDER}/${name}`, { game, line });
    expect([report.verdict, summary(report)]).toEqual(['likely-correct', attempts]);
    expect(report.warnings).toMatchObject(warnings);
  });

const js = (name, factor) => `function ${name}(game) { ${JS} return total * ${factor} }`;
const cpp = (factor) => `int solution(std::string game) { ${CPP} return total * ${factor}; }`;
const java = (factor) =>
  `class Solution { int solution(String game) { ${JAVA} return total * ${factor}; } }`;

for (const [title, name, lines, verdict, attempts] of [
  ['one', 'a.js', [js('solution', 1), `solution('1S1S1S')`], 'likely-correct', undefined],
  [
    'other names',
    'a.js',
    [js('solution', 1), js('solution2', 2)],
    'likely-correct',
    ['1 solution right!', '2 solution2 wrong'],
  ],
  [
    'none that counts',
    'a.js',
    [js('solutionA', 1), js('solutionB', 2)],
    'not-checked',
    ['1 solutionA right', '2 solutionB wrong'],
  ],
  [
    'a helper',
    'a.js',
    ['const solutionPart = (x) => 1', js('solution', 'solutionPart(0)')],
    'likely-correct',
    undefined,
  ],
  [
    'a helper each',
    'a.js',
    [
      js('solution', 'one()'),
      'function one() { return 1 }',
      js('solution', 'one()'),
      'function one() { return 2 }',
    ],
    'wrong',
    ['1 solution right', '3 solution wrong!'],
  ],
  [
    'another problem, above and below',
    'a.js',
    ['function solution(n, list) { return 0 }', js('solution', 1), 'const solution = (s) => s[0]'],
    'likely-correct',
    undefined,
  ],
  [
    'an unfinished one',
    'a.js',
    [js('solution', 1), 'function solution(game) { return game.length }'],
    'wrong',
    ['1 solution right', '2 solution wrong!'],
  ],
  [
    'a stub',
    'a.js',
    [js('solution', 1), 'function solution(s) { return 0 }'],
    'wrong',
    ['1 solution right', '2 solution wrong!'],
  ],
  [
    'two classes',
    'A.java',
    [java(1), java(2)],
    'compile-error',
    ['1 solution right', '2 solution wrong'],
  ],
  ...inCi([
    'two in C++',
    'a.cpp',
    ['#include <string>', cpp(2), cpp(1)],
    'compile-error',
    ['2 solution wrong', '3 solution right'],
  ]),
])
  testFile(name, `attempts: ${title}`, async () => {
    const report = await judge({ [name]: lines.join('\n') }, ...ONE_GAME);
    expect([report.verdict, summary(report)]).toEqual([verdict, attempts]);
  });

test('the table marks the one that counts, and a line outside them all is refused', async () => {
  const run = (...flags) =>
    stardart(['check', 'blocks.ts', ...ONE_GAME, ...flags], { cwd: FOLDER });
  expect((await run()).out).toMatch(
    /\n {2}line 3 +solution +✗ wrong .*\n→ line 10 +solution +✓ right on this game\n/,
  );
  expect((await run('--line', '4')).out).toContain('stardart fix blocks.ts --line 4');
  expect(await run('--line', '1')).toMatchObject({
    status: 2,
    err: expect.stringContaining('--line 3, --line 10'),
  });
});

test('attempts past the limit are listed, and not checked', async () => {
  const file = fileWith('a.js', Array(13).fill(js('solution', 1)).join('\n'));
  const { out } = await stardart(['check', file, ...ONE_GAME]);
  expect(out).toContain('The file holds 13 attempts, and 12 are checked at most.');
  expect(
    out
      .match(/[?✓] (not checked|right on this game)/g)
      .map(([mark]) => mark)
      .join(''),
  ).toBe(`?${'✓'.repeat(12)}`);
});

test('a fix of an earlier attempt leaves the later one as it is', async () => {
  const attempt = readCorpus('s05.js');
  const { fixes } = await fix(fileWith('a.js', attempt + attempt), { line: 9 });
  const { lines, diff, why } = SCORECARD['s05.js'].fix;
  expect(fixes[0]).toMatchObject({
    lines,
    diff: `${diff.join('\n')}\n`,
    why,
    source: attempt.replace('.replace(', '.replaceAll(') + attempt,
  });
});

const block = (label, code) => `\`\`\`${label}\n${code}\n\`\`\`\n`;
const RIGHT_BLOCK = block('js', `function solution(game) { ${JS} return total }`);
const KOTLIN_BLOCK = block('kotlin', 'fun solution(dartResult: String): Int {\n  return 0\n}');

test("a post's other attempts are judged where the last one has no compiler", async () => {
  const cpp = block('', `#include <string>\nint solution(std::string dartResult) { return 0; }`);
  const file = fileWith('post.md', RIGHT_BLOCK + cpp);
  const env = { CXX: 'no-such-compiler' };
  const report = JSON.parse(
    (await stardart(['check', file, '--json', '--game', game], { env })).out,
  );
  expect([report.reason.code, report.warnings, summary(report)]).toEqual([
    'missing-toolchain',
    [],
    ['2 solution right', '6 solution not-checked'],
  ]);
});

test('a block in a language that is not run is passed over, or named if it is the only one', async () => {
  const checkPost = (text) => check(fileWith('post.md', text), { game });
  expect((await checkPost(RIGHT_BLOCK + KOTLIN_BLOCK)).verdict).toBe('likely-correct');
  expect(await checkPost(KOTLIN_BLOCK)).toMatchObject({
    verdict: 'not-checked',
    reason: { code: 'foreign-language', title: 'Kotlin' },
  });
});

test('a block that only calls the solution, with words below, is no attempt', async () => {
  const call = block('js', `console.log(solution('1S2D*3T'));\n결과는 37`);
  const { verdict, attempts } = await check(fileWith('post.md', RIGHT_BLOCK + call), { game });
  expect([verdict, attempts]).toEqual(['likely-correct', null]);
});
