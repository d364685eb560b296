import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { check } from '../../dist/judge.js';
import { testFile } from '../support/cases.js';
import { folderWith, jsonLines, stardart, start } from '../support/cli.js';
import { JS } from '../support/sources.js';

// Each language's one sweep of all games, as users run it. Most other tests run a few thousand.
for (const name of [
  'solution.js',
  'typescript/scan.ts',
  'solution.py',
  'Solution.java',
  'solution.cpp',
  'swift/scan.swift',
])
  testFile(name, `${name} is correct`, async () => {
    expect(await check(`examples/${name}`)).toMatchObject({
      verdict: 'correct',
      games: 970_299,
      warnings: [],
      nsPerGame: expect.any(Number),
      peakMemoryBytes: expect.any(Number),
    });
  });

describe('the library', () => {
  test('reports what the command line does, and its progress', async () => {
    const progress = [];
    const report = await check('examples/wrong.js', {
      onProgress: ({ games }) => progress.push(games),
    });
    const [printed] = jsonLines((await stardart(['check', '--json', 'examples/wrong.js'])).out);
    expect({ ...report, nsPerGame: 0, peakMemoryBytes: 0 }).toEqual({
      ...printed,
      nsPerGame: 0,
      peakMemoryBytes: 0,
    });
    expect(report).toMatchObject({
      file: 'examples/wrong.js',
      function: 'solution',
      language: 'javascript',
      verdict: 'wrong',
      games: 970_299,
      wrong: 165_845,
      examplesPassed: 7,
      counterexample: {
        game: '1S1S10S*',
        expected: 23,
        actual: 12,
        returned: '12',
        error: null,
        line: null,
        prints: '',
      },
      warnings: [],
      message: null,
    });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(970_299);
  });

  test('rejects when aborted, and for bad options', async () => {
    const controller = new AbortController();
    await expect(
      check('examples/solution.js', {
        signal: controller.signal,
        onProgress: () => controller.abort(),
      }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    await expect(check('examples/solution.js', { timeout: 0 })).rejects.toThrow(RangeError);
    await expect(check('examples/solution.js', { game: '1S' })).rejects.toMatchObject({
      code: 'too-few-throws',
    });
  });
});

describe('the command', () => {
  test('compares solutions, goes on after a failure, and exits with the highest status', async () => {
    const { out, err, status } = await stardart([
      'check',
      'missing.js',
      'examples/wrong.js',
      'examples/solution.js',
    ]);
    expect([status, err]).toEqual([
      2,
      '? missing.js was not checked.\n  The file cannot be read: no such file.\n',
    ]);
    expect(out).toMatch(
      /missing\.js +\? not checked\nexamples\/wrong\.js +✗ wrong +165,845 +1S1S10S\*\nexamples\/solution\.js +✓ correct\n\n3 solutions: 1 correct, 1 wrong, 1 not checked\.\n$/,
    );
  });

  test('each --function gets a report', async () => {
    const cwd = folderWith({
      'dart.js': `function a(game) { ${JS} return total }\nconst b = (game) => 0`,
    });
    const { out } = await stardart(
      [
        'check',
        'dart.js',
        '--json',
        '--game',
        '1s 2d 3t',
        '--function',
        'a',
        '--function',
        'b',
        '--function',
        'c',
      ],
      { cwd },
    );
    expect(jsonLines(out).map((report) => [report.function, report.verdict])).toEqual([
      ['a', 'likely-correct'],
      ['b', 'wrong'],
      ['c', 'not-checked'],
    ]);
  });

  test('prints and errors reach the terminal as text', async () => {
    const cwd = folderWith({
      'dart.js': `function solution(game) {\nconsole.log('\\x1b[2Jone\\ntwo'); throw new Error('\\x07'); }`,
    });
    expect((await stardart(['check', 'dart.js', '--game', '1S2D*3T'], { cwd })).out).toBe(
      [
        '✗ dart.js fails on 1S2D*3T.',
        `  Run with Node ${process.versions.node}.`,
        '',
        'Game     1S2D*3T   expected 37 = 1×2 + 2²×2 + 3³   crashed',
        'Error    Error: \\x07 (line 2)',
        'Prints   \\x1b[2Jone',
        '         two',
        '',
        'See its values   stardart trace dart.js --game "1S2D*3T"',
        'Look for a fix   stardart fix dart.js\n',
      ].join('\n'),
    );
  });

  test.each([
    ['solution.py', 'PYTHON'],
    ['Solution.java', 'JAVA_HOME'],
    ['solution.cpp', 'CXX'],
    ['swift/scan.swift', 'SWIFTC'],
  ])('%s says how to get its toolchain', async (name, variable) => {
    const { err, status } = await stardart(['check', `examples/${name}`], {
      env: { [variable]: '/no/such/tool', PATH: '' },
    });
    expect(err).toMatch(new RegExp(`Could not find /no/such/tool.* Install .* point ${variable} `));
    expect(status).toBe(2);
  });

  test.each([
    [[], 2],
    [['a.js', '--command', 'a'], 2],
    [['a.js', '--timeout', '0'], 2],
    [['a.js', '--budget', 'soon'], 2],
    [['a.js', '--game', '1S'], 1],
  ])('%j is refused', async (args, status) => {
    expect(await stardart(['check', ...args])).toEqual({
      out: '',
      err: expect.stringMatching(/Give|takes seconds|too few/),
      status,
    });
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['a timeout', 1],
  ])('%s leaves no process and no file', async (cause, status) => {
    const [cwd, temporary] = [folderWith(), folderWith()];
    const pids = join(cwd, 'pids');
    const source = `function solution(game) {
      const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 99999)']);
      require('fs').appendFileSync(${JSON.stringify(pids)}, pid + ' ' + process.pid + ' ');
      for (;;);
    }`;
    const timeout = cause === 'a timeout' ? '1' : '100';
    const game = ['--game', '1S1S1S'];
    const { child, done } = start(
      ['check', join(folderWith({ 'dart.js': source }), 'dart.js'), '--timeout', timeout, ...game],
      { env: { TMPDIR: temporary } },
    );
    await vi.waitUntil(() => existsSync(pids) && readFileSync(pids).length > 0, 60_000);
    if (cause !== 'a timeout') child.kill(cause);
    expect((await done).status).toBe(status);
    expect(readdirSync(temporary)).toEqual([]);
    await vi.waitFor(
      () => expect(readFileSync(pids, 'utf8').trim().split(' ').filter(isRunning)).toEqual([]),
      10_000,
    );
  });
});

/** An orphan that has ended may linger as a zombie until init collects it. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
