import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import * as library from '../../dist/judge.js';
import { testCases, testFile } from '../support/cases.js';
import { fileWith, folderWith, jsonLines, stardart, start } from '../support/cli.js';
import { ALL_GAMES, FEW_TEXTS } from '../support/conditions.js';
import { SCORECARD, isRecorded } from '../support/corpus.js';
import { check, fix, trace } from '../support/jobs.js';
import { answersOfFile } from '../support/natively.js';
import { allGames, referenceScore } from '../support/reference.js';
import { JS } from '../support/sources.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';

/** Outside CI, it stands for the rest, on fewer games. A compiled fix takes some ten builds. */
const SAMPLE = 'return-in-loop.py';
const GAMES = IS_THOROUGH ? ALL_GAMES : {};

/** All that a learner is told of a fix. */
const told = ({ diff, why }) => ({ diff: diff.trimEnd().split('\n'), why });

testCases(
  'corpus',
  async (path, { file, wrong, lines: faulty }) => {
    const report = await fix(path, { budget: 200, ...GAMES });
    const { fixes, isOutOfTime } = report;
    const { verdict, fix: pinned } = SCORECARD[file];
    expect([report.verdict, isOutOfTime]).toEqual([verdict, false]);
    if (IS_THOROUGH && wrong) expect(report.check.wrong).toBe(wrong);
    if (!pinned) return expect(fixes).toEqual([]);

    expect(told(fixes[0])).toEqual({ diff: pinned.diff, why: pinned.why });
    // An added line counts as the one above it.
    const isNearFault = (line) => faulty.some((fault) => Math.abs(line - fault) <= 1);
    expect(fixes[0].lines.some(isNearFault)).toBe(true);
  },
  (file) => (IS_THOROUGH ? isRecorded(file) : file === SAMPLE),
);

const PROOFS = {
  'calls-toString.js': {
    diff: [
      '@@ -3,1 +3,1 @@',
      '-  for (const [, n, b, o] of game.toString().matchAll(/(\\d)([SDT])([*#]?)/g)) {',
      '+  for (const [, n, b, o] of game.toString().matchAll(/(\\d+)([SDT])([*#]?)/g)) {',
    ],
    why: 'On 1S1S10S, `n` is "0" after line 3; the fixed code goes on with "10".',
  },
  'guard-discarded.cpp': {
    diff: [
      '@@ -10,1 +10,1 @@',
      '-      if (i > 5) s[i - 2] *= 2;',
      '+      if (i > 1) s[i - 2] *= 2;',
    ],
    why: "On 1S1S1S*, when `c` is '*', `i > 5` on line 10 is false; `i > 1` is true.",
  },
  'helper-named-process.py': {
    diff: [
      '@@ -9,1 +9,1 @@',
      '-            scores[-2:] = [s * 3 for s in scores[-2:]]',
      '+            scores[-2:] = [s * 2 for s in scores[-2:]]',
    ],
    why: "On 1S1S1S*, when `token` is ('1', 'S', '*'), `s * 3` on line 9 is 3; `s * 2` is 2.",
  },
  'reads-stdin.js': {
    diff: [
      '@@ -9,1 +9,1 @@',
      '-      if (answer.length > 1) answer[answer.length - 1] *= 2;',
      '+      if (answer.length >= 1) answer[answer.length - 1] *= 2;',
    ],
    why: 'On 1S1S*1S, when `n` is "1", `answer.length > 1` on line 9 is false; `answer.length >= 1` is true.',
  },
  'indented-paste.py': {
    diff: ['@@ -8,0 +9,1 @@', "+                num = ''"],
    why: "On 1S1S1S, when `c` is 'S', `num` is '1' after line 8; the fixed code goes on with ''.",
  },
  'two-faults.cpp': {
    diff: [
      '@@ -10,1 +10,1 @@',
      '-      if (i > 5) s[i - 2] *= 2;',
      '+      if (i > 1) s[i - 2] *= 2;',
      '@@ -18,1 +18,1 @@',
      "-      n = n * 11 + c - '0';",
      "+      n = n * 10 + c - '0';",
    ],
    why: "On 1S1S1S*, when `c` is '*', `i > 5` on line 10 is false; `i > 1` is true.",
  },
};

/** Each has a slip that any reader sees. */
const SLIPS = {
  'proofs/swapped-pushes.cpp': {
    lines: [25, 26],
    why: 'On 1S2S*1S*, when `i` is 4, `st` is [4, 2] after line 26; the fixed code goes on with [2, 4].',
  },
  'proofs/rep-only.cpp': {
    lines: [6, 7],
    why: "On 1S1S10S, when `c` is '0', `n` is 0 after line 7; the fixed code goes on with 10.",
  },
  'leads/missing-count.py': {
    lines: [12],
    why: "On 1S1S10S*, when `i` is 'A', `cnt` is 1 after line 12; the fixed code goes on with 2.",
  },
  'leads/running-total.py': {
    lines: [3, 6, 13],
    why: "On 1S1S1S*, when `c` is '*', `answer` is 4 after line 13; the fixed code goes on with 3.",
  },
  'leads/ten-branch.py': {
    lines: [6],
    why: "On 1S1S10S*, when `t` is '10S*', `got` is [1, 1, 10] after line 6; the fixed code goes on with [1, 2, 20].",
  },
};

describe('a proof', () => {
  for (const [name, pinned] of inCi(...Object.entries(PROOFS)))
    testFile(name, `${name} is mended`, async () => {
      const { fixes } = await fix(`test/cases/proofs/${name}`, { budget: 200, ...GAMES });
      expect(told(fixes[0])).toEqual(pinned);
    });

  for (const [name, pinned] of inCi(...Object.entries(SLIPS)))
    testFile(name, `${name} is mended at its slip`, async () => {
      const { fixes } = await fix(`test/cases/${name}`, { budget: 200, ...GAMES });
      expect(fixes[0]).toMatchObject(pinned);
    });

  test.runIf(IS_THOROUGH)('that fails on a rare second fault is built on', async () => {
    const path = 'test/cases/proofs/rare-second-fault.js';
    const [{ source, changes }] = (await fix(path, { budget: 200, ...ALL_GAMES })).fixes;
    expect([changes, /7D#4T|Math\.abs/.test(source)]).toEqual([2, false]);
  });

  if (IS_THOROUGH)
    testFile('a.cpp', 'is not given for a variable that only our own build fills', async () => {
      expect(
        await fix('test/cases/proofs/stale-option.cpp', { budget: 200, ...GAMES }),
      ).toMatchObject({
        verdict: 'wrong',
        fixes: [],
        isOutOfTime: false,
      });
    });

  test.runIf(IS_THOROUGH)(
    'is of the attempt that was edited, wherever its lines move',
    async () => {
      const path = 'test/cases/proofs/shifts-lines.js';
      const [{ source, changes }] = (await fix(path, { line: 12, budget: 200, ...ALL_GAMES }))
        .fixes;
      const [, second] = readFileSync(path, 'utf8').split(/(?=\nfunction)/);
      expect([changes, source.endsWith(second)]).toEqual([2, true]);
      const { verdict } = await check(fileWith('a.js', source), { line: 1, ...ALL_GAMES });
      expect(verdict).toBe('correct');
    },
  );

  if (IS_THOROUGH)
    testFile(
      'a.java',
      'is not claimed where state leaks, and the change is shown as likely',
      async () => {
        const options = { budget: 200, waits: { slowFreshMs: 1000 }, ...ALL_GAMES };
        const { fixes, likelyFix } = await fix('test/cases/proofs/Leak.java', options);
        expect([fixes, likelyFix.lines]).toEqual([[], [10]]);
        expect(likelyFix.source).toContain('if (at > 0)');
        expect(likelyFix.games).toBeLessThan(allGames().length);
      },
    );

  if (IS_THOROUGH)
    testFile(
      'a.py',
      'gives a source that runs as UTF-8, whatever the file was saved as',
      async () => {
        const [{ source, diff }] = (await fix('test/cases/proofs/cp949.py')).fixes;
        expect(answersOfFile('a.py', source, ['1D2S#10S'])).toBe('9');
        expect(diff).not.toContain('coding');
      },
    );

  test('is not looked for where answers depend on chance', async () => {
    const onSearch = vi.fn();
    expect(await fix('test/cases/proofs/by-chance.js', { onSearch, ...ALL_GAMES })).toMatchObject({
      fixes: [],
      tried: 0,
      isOutOfTime: false,
      check: { warnings: [{ code: 'unrepeatable' }] },
    });
    expect(onSearch).not.toHaveBeenCalled();
  });

  test('mentions a top level that hangs', async () => {
    const report = await fix('test/cases/proofs/hangs-at-top.js', { budget: 3 });
    expect(report.check.warnings).toMatchObject([{ code: 'fails-at-top', line: 16 }]);
  });
});

test.runIf(IS_THOROUGH)('a fix comes with a true sentence, context and marks', async () => {
  const { out } = await stardart(['fix', 'test/cases/corpus/wrong-list.js'], { isQuick: true });
  expect(out).toMatchInlineSnapshot(`
    "✓ One change makes test/cases/corpus/wrong-list.js right on all 970,299 games.

      14         values.push(tokens[k - 1] ** ' SDT'.indexOf(tokens[k]));
      15 -     } else if (text[k] === '*') {
                          ^^^^
      15 +     } else if (tokens[k] === '*') {
                          ^^^^^^
      16         values[values.length - 1] *= 2;
      17         if (values.length > 1) values[values.length - 2] *= 2;
      18 -     } else if (text[k] === '#') {
                          ^^^^
      18 +     } else if (tokens[k] === '#') {
                          ^^^^^^
      19         values[values.length - 1] *= -1;

      On 1S1S10S*, when \`k\` is 6, \`text[k]\` on line 15 is "S"; \`tokens[k]\` is "*".
    "
  `);
});

describe('planted faults', () => {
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
      const report = await fix(file, { budget: 100, ...GAMES });
      expect(report.fixes.length).toBeGreaterThan(0);
      const games = IS_THOROUGH ? allGames() : FEW_TEXTS;
      const scores = games.map(referenceScore).join('\n');
      for (const { source } of report.fixes)
        expect(answersOfFile(basename(name), source, games) === scores).toBe(true);

      const { game, returned } = report.check.counterexample;
      expect(await trace(file, { game, waits: { markingMs: 0 } })).toMatchObject({
        returned,
        problem: null,
      });
    }),
  );
});

describe('the commands', () => {
  test('fix gives JSON, in the lines of a post, and never writes the file', async () => {
    const post = `# Dart\n\n\`\`\`js\n${readFileSync('examples/wrong.js', 'utf8').replace('const values', '\u200bconst values')}\`\`\`\nThe end\n`;
    const [cwd, TMPDIR] = [folderWith({ 'post.md': post }), folderWith()];
    const { out, status } = await stardart(['fix', '--json', 'post.md'], {
      cwd,
      env: { TMPDIR },
      isQuick: true,
    });
    const [report] = jsonLines(out);
    expect([status, report.file, report.verdict, report.fixes[0].lines]).toEqual([
      0,
      'post.md',
      'wrong',
      [7],
    ]);
    expect(told(report.fixes[0])).toMatchInlineSnapshot(`
      {
        "diff": [
          "@@ -7,1 +7,1 @@",
          "-  for (const text of game.match(/10[SDT]|\\d[SDT][*#]?/g)) {",
          "+  for (const text of game.match(/10[SDT][*#]?|\\d[SDT][*#]?/g)) {",
        ],
        "why": "On 1S1S10S*, \`text\` is "10S" after line 7; the fixed code goes on with "10S*".",
      }
    `);
    expect(report.fixes[0].source).toBe(post.replace('10[SDT]|', '10[SDT][*#]?|'));
    expect([readFileSync(join(cwd, 'post.md'), 'utf8'), readdirSync(TMPDIR)]).toEqual([post, []]);
  });

  test('with no fix, it shows where to look', async () => {
    const text = `function solution(game) {\n${JS}\nif (game.endsWith('#')) total += 1;\nreturn Math.min(total, 9876) }`;
    const { out, status } = await stardart(['fix', 'a.js', '--budget', '100'], {
      cwd: folderWith({ 'a.js': text }),
      isQuick: true,
    });
    const [, page] = /Common mistakes +(.*)/.exec(out);
    expect(readFileSync(page, 'utf8')).toMatch(/^# Common mistakes/);
    expect(out.replace(page, 'mistakes.md')).toMatchInlineSnapshot(`
      "✗ No small change was found that makes a.js right.

      1S1S1S#   expected 1 = 1 + 1 + 1×(-1)   got 2
      Look at line 3: the fault is likely there.

      When   throw 3 has #   covers 99.9% of the failures; every such game fails
      Hint   check that a # multiplies its own throw by -1, and no other

      Common mistakes   mistakes.md
      "
    `);
    expect(status).toBe(1);
  });

  test('where no change could be tried, it does not say that none was found', async () => {
    const cwd = folderWith({ 'a.js': 'function solution(game) {}' });
    const { out, status } = await stardart(['fix', 'a.js'], { cwd, isQuick: true });
    expect([status, out.split('\n')[0]]).toEqual([1, '✗ No change to a.js was tried.']);
  });

  test('two faults take two changes, and a search that runs out of time says so', async () => {
    const text = readFileSync('examples/solution.js', 'utf8');
    const file = fileWith('a.js', text.replace('*= -1', '*= 1').replace('> 0', '> 1'));
    const [best] = (await fix(file)).fixes;
    expect(best.changes).toBe(2);
    expect(told(best)).toMatchInlineSnapshot(`
      {
        "diff": [
          "@@ -8,1 +8,1 @@",
          "-      if (last > 1) values[last - 1] *= 2;",
          "+      if (last >= 1) values[last - 1] *= 2;",
          "@@ -10,1 +10,1 @@",
          "-      values[last] *= 1;",
          "+      values[last] *= -1;",
        ],
        "why": "On 1S1S1S#, when \`character\` is "#", \`values\` is [1, 1, 1] after line 10; the fixed code goes on with [1, 1, -1].",
      }
    `);
    expect(await fix(file, { budget: 0.05 })).toMatchObject({ fixes: [], isOutOfTime: true });
  });

  test('a test made always false is no fix', async () => {
    const text = `function solution(game) {\n${JS}\nif (game.length > 10) total = 0;\nreturn total }`;
    const { fixes } = await fix(fileWith('a.js', text));
    expect(told(fixes[0])).toMatchInlineSnapshot(`
      {
        "diff": [
          "@@ -3,1 +2,0 @@",
          "-if (game.length > 10) total = 0;",
        ],
        "why": "On 1S*10S*10S*, \`total\` is 0 after line 3; the fixed code goes on with 64.",
      }
    `);
  });

  test.each([
    [['fix', 'examples/solution.js'], 0, /is correct/],
    [['trace', 'examples/solution.js'], 0, /^1S2D\*3T/],
    [['trace', 'examples/wrong.js', '--game', '1S1S10S*'], 1, /values = \[1, 1, 10\]/],
    [['trace', '--command', 'a'], 2, /cannot work on a --command/],
    [['fix', 'a.js', 'b.js'], 2, /one solution file/],
    [['fix', 'missing.js'], 2, /no such file/],
  ])('%j exits with %i', async (args, expected, words) => {
    const { out, err, status } = await stardart(args, { isQuick: true });
    expect([status, out + err]).toEqual([expected, expect.stringMatching(words)]);
  });

  test('Ctrl-C stops a search, and leaves nothing', async () => {
    const TMPDIR = folderWith();
    const { child, done } = start(['fix', 'test/cases/corpus/s11.js'], {
      env: { TMPDIR },
      isQuick: true,
    });
    await vi.waitUntil(
      () => readdirSync(TMPDIR).some((name) => existsSync(join(TMPDIR, name, 'plan-1.json'))),
      { timeout: 60_000, interval: 5 },
    );
    child.kill('SIGINT');
    expect([(await done).status, readdirSync(TMPDIR)]).toEqual([130, []]);
  });

  test('the library speaks Korean', async () => {
    expect((await library.check('missing.js', { lang: 'ko' })).message).toBe(
      '파일을 찾을 수 없습니다.',
    );
    await expect(library.fix('a.js', { lang: 'fr' })).rejects.toThrow(RangeError);
  });
});
