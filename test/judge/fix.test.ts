import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { check, fix, trace } from '../../dist/judge.js';
import { testCases, testFile } from '../support/cases.js';
import { folderWith, jsonLines, stardart, start } from '../support/cli.js';
import { fileWith } from '../support/round.js';
import { IS_THOROUGH } from '../support/judge.js';
import { answersOfFile } from '../support/natively.js';
import { allGames, referenceScore } from '../support/reference.js';
import { JS } from '../support/sources.js';

/** One keys its throws by their text, which no few lines mend. */
const UNFIXABLE = /h06|^[np]\d/;
/** Outside CI, one file of each language stands for the rest. */
const SAMPLE = /wrong-list|innocent-half|return-in-loop|s0[34]/;

testCases(
  'corpus',
  async (file, { wrong, lines }) => {
    const { fixes, check } = await fix(file, { budget: 200 });
    expect(check.wrong).toBe(wrong);
    expect(
      fixes[0].lines.some((line) => lines.some((faulty) => Math.abs(line - faulty) <= 1)),
    ).toBe(true);
  },
  (name) => (IS_THOROUGH ? !UNFIXABLE.test(name) : SAMPLE.test(name)),
);

describe('a proof', () => {
  for (const [name, fixed] of [
    ['calls-toString.js', String.raw`\d+`],
    ['guard-discarded.cpp', 'if (i > 1)'],
    ['helper-named-process.py', 's * 2'],
    ['reads-stdin.js', /length (> 0|>= 1)/],
    ['indented-paste.py', /\n {16}num = /],
    ['two-faults.cpp', /i > 1[^]*n \* 10/],
  ].filter(([name]) => IS_THOROUGH || name.endsWith('.js')))
    testFile(name, `${name} is mended`, async () => {
      expect((await fix(`test/cases/proofs/${name}`, { budget: 200 })).fixes[0].source).toMatch(
        fixed,
      );
    });

  if (IS_THOROUGH)
    testFile('a.cpp', 'is not given for a variable that only our own build fills', async () => {
      expect((await fix('test/cases/proofs/stale-option.cpp')).fixes).toEqual([]);
    });

  test('is not looked for where answers depend on chance', async () => {
    const onSearch = vi.fn();
    expect((await fix('test/cases/proofs/by-chance.js', { onSearch })).fixes).toEqual([]);
    expect(onSearch).not.toHaveBeenCalled();
  });

  test('mentions a top level that hangs', async () => {
    const { check } = await fix('test/cases/proofs/hangs-at-top.js', { budget: 4 });
    expect(check.warnings).toMatchObject([{ code: 'fails-at-top', line: 16 }]);
  });
});

test('a fix comes with a true sentence, context and marks', async () => {
  const { out } = await stardart(['fix', 'test/cases/corpus/wrong-list.js']);
  expect(out).toContain('when `k` is 6, `text[k]` on line 15 is "S"; `tokens[k]` is "*".');
  expect(out).toMatch(/14 {9}values.push.*\n {2}15 - {5}} else if \(text.*\n {22}\^{4}\n/);
});

describe('planted faults', () => {
  const GAMES = allGames();
  const SCORES = GAMES.map(referenceScore).join('\n');
  const FAULTS = [
    [/\*= 2|2 \*|\* 2/, (found) => found.replace('2', '3')],
    [/> 0|>= 1/, () => '> 1'],
    [/= -1\b/, () => '= 1'],
    [/\? 2|: 2\b/, (found) => found.replace('2', '3')],
  ];
  const EXAMPLES = [
    'solution.js',
    'solution.py',
    'Solution.java',
    'solution.cpp',
    ...readdirSync('examples/typescript').map((name) => `typescript/${name}`),
  ].filter((name) => name === 'solution.js' || IS_THOROUGH);

  EXAMPLES.forEach((name, index) =>
    testFile(name, `${name}: every fix is right, and the trace keeps the answer`, async () => {
      const text = readFileSync(`examples/${name}`, 'utf8');
      const isPlantable = ([pattern]) => pattern.test(text);
      const [[pattern, plant]] = fc.sample(fc.constantFrom(...FAULTS.filter(isPlantable)), {
        numRuns: 1,
        seed: 17682 + index,
      });
      const file = fileWith(basename(name), text.replace(pattern, plant));
      const report = await fix(file, { budget: 100 });
      expect(report.fixes.length).toBeGreaterThan(0);
      for (const { source } of report.fixes)
        expect(answersOfFile(basename(name), source, GAMES) === SCORES).toBe(true);

      const { game, returned } = report.check.counterexample;
      expect(await trace(file, { game })).toMatchObject({ returned, problem: null });
    }),
  );
});

describe('the commands', () => {
  test('fix gives JSON, in the lines of a post, and never writes the file', async () => {
    const post = `# Dart\n\n\`\`\`js\n${readFileSync('examples/wrong.js', 'utf8').replace('const values', '\u200bconst values')}\`\`\`\nThe end\n`;
    const [cwd, TMPDIR] = [folderWith({ 'post.md': post }), folderWith()];
    const { out, status } = await stardart(['fix', '--json', 'post.md'], { cwd, env: { TMPDIR } });
    const [report] = jsonLines(out);
    expect([status, report.file, report.verdict, report.fixes[0].lines]).toEqual([
      0,
      'post.md',
      'wrong',
      [7],
    ]);
    expect(report.fixes[0].source).toBe(post.replace('10[SDT]|', '10[SDT][*#]?|'));
    expect([readFileSync(join(cwd, 'post.md'), 'utf8'), readdirSync(TMPDIR)]).toEqual([post, []]);
  });

  test('with no fix, it shows the lead', async () => {
    const text = `function solution(game) {\n${JS}\nif (game.endsWith('#')) total += 1;\nreturn Math.min(total, 9876) }`;
    const { out, status } = await stardart(['fix', 'a.js', '--budget', '100'], {
      cwd: folderWith({ 'a.js': text }),
    });
    expect(out).toMatch(
      /No small change[^]*Line 3 +On all 60 passing games[^]*stardart trace a\.js/,
    );
    expect(status).toBe(1);
  });

  test('two faults take two changes, and a search that runs out of time says so', async () => {
    const text = readFileSync('examples/solution.js', 'utf8');
    const file = fileWith('a.js', text.replace('*= -1', '*= 1').replace('> 0', '> 1'));
    expect((await fix(file)).fixes[0].changes).toBe(2);
    expect(await fix(file, { budget: 0.05 })).toMatchObject({ fixes: [], isOutOfTime: true });
  });

  test('a test made always false is no fix', async () => {
    const text = `function solution(game) {\n${JS}\nif (game.length > 10) total = 0;\nreturn total }`;
    const { fixes } = await fix(fileWith('a.js', text));
    expect(fixes[0].source).not.toContain('game.length');
  });

  test.each([
    [['fix', 'examples/solution.js'], 0, /is correct/],
    [['trace', 'examples/solution.js'], 0, /^1S2D\*3T/],
    [['trace', 'examples/wrong.js'], 1, /values = \[1, 1, 10\]/],
    [['trace', '--command', 'a'], 2, /cannot work on a --command/],
    [['fix', 'a.js', 'b.js'], 2, /one solution file/],
    [['fix', 'missing.js'], 2, /no such file/],
  ])('%j exits with %i', async (args, expected, words) => {
    const { out, err, status } = await stardart(args);
    expect([status, out + err]).toEqual([expected, expect.stringMatching(words)]);
  });

  test('Ctrl-C stops a search, and leaves nothing', async () => {
    const TMPDIR = folderWith();
    const { child, done } = start(['fix', 'test/cases/corpus/s11.js'], { env: { TMPDIR } });
    await vi.waitUntil(
      () => readdirSync(TMPDIR).some((name) => existsSync(join(TMPDIR, name, 'plan-1.json'))),
      { timeout: 60_000, interval: 5 },
    );
    child.kill('SIGINT');
    expect([(await done).status, readdirSync(TMPDIR)]).toEqual([130, []]);
  });

  test('the library speaks Korean', async () => {
    expect((await check('missing.js', { lang: 'ko' })).message).toBe('파일을 찾을 수 없습니다.');
    await expect(fix('a.js', { lang: 'fr' })).rejects.toThrow(RangeError);
  });
});
