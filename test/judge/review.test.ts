import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, review } from '../../dist/judge.js';
import { testFile } from '../support/cases.js';
import { folderWith, jsonLines, stardart } from '../support/cli.js';
import { IS_THOROUGH } from '../support/judge.js';
import { fileWith } from '../support/round.js';

const PAGES = ['docs/approaches.md', 'docs/approaches.ko.md'].map((page) =>
  readFileSync(page, 'utf8'),
);
const read = (name) => readFileSync(`examples/${name}`, 'utf8');

for (const language of ['javascript', 'typescript', 'python', 'java', 'cpp', 'swift']) {
  const names = readdirSync(`examples/${language}`);

  testFile(names[0], `${language}: the docs say which changes each approach survives`, async () => {
    const { approaches, verdict } = await review(`examples/${language}/${names[0]}`);
    expect([verdict, approaches.length]).toEqual(['correct', Math.max(5, names.length)]);
    for (const [index, { otherThrows, higherPoints, nsPerGame }] of approaches.entries()) {
      const marks = [otherThrows, higherPoints].map((holds) => (holds ? '✓' : '✗')).join('');
      for (const page of PAGES)
        expect(page).toContain(`[${marks}](../examples/${language}/${names[index]})`);
      expect(nsPerGame).toBeGreaterThan(0);
    }
  });

  for (const name of names.slice(1))
    testFile(name, `${language}/${name} is right`, async () => {
      const report = await check(
        `examples/${language}/${name}`,
        IS_THOROUGH ? {} : { game: '10S*2D#3T*' },
      );
      expect(report).toMatchObject({ wrong: 0, games: IS_THOROUGH ? 970_299 : 1, warnings: [] });
    });
}

test('it shows the simplest failure under each change, and still exits with 0', async () => {
  const text = read('javascript/replace-ten.js').replace(
    'return',
    "while (values.length === 5 && game.includes('#'));\nreturn",
  );
  const { out, status } = await stardart([
    'review',
    '--json',
    '--timeout',
    '0.5',
    fileWith('a.js', text),
  ]);
  expect([status, jsonLines(out)[0]]).toMatchObject([
    0,
    {
      verdict: 'correct',
      otherThrows: {
        holds: false,
        counterexample: { game: expect.stringContaining('#'), ending: { code: 'timeout' } },
      },
      higherPoints: { holds: false, counterexample: { game: '1S1S11S', expected: 13, actual: 4 } },
    },
  ]);
});

test('a failure is made simple, and state that leaks is not held against it', async () => {
  const text = read('javascript/regex.js')
    .replace('  const values = [];\n', '')
    .replace('function', 'const values = [];\nfunction')
    .replace('Number(points)', "Number(bonus === 'T' ? points % 11 : points)");
  const { otherThrows, higherPoints } = await review(fileWith('a.js', text));
  expect([otherThrows, higherPoints.counterexample.game]).toEqual([
    { holds: true, counterexample: null, games: 2000 },
    expect.stringMatching(/^(1S)*11T(1S)*$/),
  ]);
});

testFile('a.cpp', 'in C++, an access out of range does not hold', async () => {
  const { otherThrows } = await review('examples/cpp/scan.cpp');
  expect(otherThrows.counterexample).toMatchObject({ game: '1S1S1S1S', line: 19 });
});

test('it works through --command', async () => {
  const program = `${read('javascript/replace-ten.js')}\nconsole.log(require('fs').readFileSync(0, 'utf8').trim().split('\\n').map(solution).join('\\n'));`;
  const { out, status } = await stardart(['review', '--command', 'node a.js'], {
    cwd: folderWith({ 'a.js': program }),
  });
  expect([status, out]).toEqual([
    0,
    expect.stringMatching(/✓ 1 to 6 throws[^]*✗ up to 20 points +1S1S11S/),
  ]);
});

test('a wrong solution gets the report of check, and nothing more', async () => {
  expect(await stardart(['review', 'examples/wrong.js'])).toEqual(
    await stardart(['check', 'examples/wrong.js']),
  );
});

test('--show prints an approach in the language of the file', async () => {
  const show = (name) => stardart(['review', 'examples/Solution.java', '--show', name]);
  expect((await show('regex')).out).toBe(read('java/regex.java'));
  expect(await show('../wrong')).toMatchObject({
    status: 2,
    err: expect.stringContaining('regex, replace-ten'),
  });
});
