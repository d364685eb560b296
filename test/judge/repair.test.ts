import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { check, fix, trace } from '../../dist/judge.js';
import { testCases, testFile } from '../support/cases.js';
import { folderWith, jsonLines, stardart, start } from '../support/cli.js';
import { IS_THOROUGH } from '../support/judge.js';
import { answersOfFile } from '../support/natively.js';
import { allGames, referenceScore } from '../support/reference.js';
import { JS } from '../support/sources.js';

const fileWith = (name, text) => join(folderWith({ [name]: text }), name);
const shown = ({ steps }) => steps.map(({ line, name, value }) => `${line} ${name} = ${value}`);

/** These two lack code, which no small edit supplies. */
const UNFIXABLE = ['s04.cpp', 's07.java'];

testCases('wrong', async (file, { verdict, wrong, lines, game }) => {
  const traced = await trace(file, { game });
  expect(traced).toMatchObject({ game, verdict, problem: null });
  expect(traced.steps.length).toBeGreaterThan(5);
  if (UNFIXABLE.includes(basename(file)) || (!IS_THOROUGH && !/s0[12]/.test(file))) return;
  const { fixes, check } = await fix(file, { budget: 110 });
  expect(check).toMatchObject({ verdict, wrong, counterexample: { game } });
  expect(fixes[0].lines.some((line) => lines.includes(line))).toBe(true);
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
  ].filter((name) => /^solution/i.test(name) || IS_THOROUGH);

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
      ],
    ],
    [
      'a.py',
      `class T:\n  def __init__(self): self.n = 0\ndef solution(g):\n  t = T(); s = [x for x in g[:1]]\n  for i, c in [(0, 'S')]:\n    if c: t.n += s.pop() == '1'\n  return 3`,
      [
        '2 self.n = 0',
        '4 t = T(n=0)',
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
      ['2 s = []', "3 c = 'S'", '3 s = [2]', '4 this.n = 2', '4 s = []'],
    ],
    [
      'a.cpp',
      `#include <stack>\n#include <string>\nstruct T { int n; };\nint solution(std::string g) { std::stack<int> s; int a[2]; T t;\ns.push(1); a[0] = 5;\nif (g[0]) t.n = 2; else t.n = 1;\nreturn 3; }`,
      ['5 s = [1]', '5 a = [5, ?]', '6 t.n = 2'],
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

  testFile(
    'a.cpp',
    'code that does not build with our notes is said to be untraceable',
    async () => {
      const text = `#include <string>\nint stardart_note;\nint solution(std::string g) { int n = 3; return n; }`;
      expect(await trace(fileWith('a.cpp', text), { game: '1S1S1S' })).toMatchObject({
        problem: 'not-traceable',
      });
    },
  );

  test('an answer that tracing changes is not shown', async () => {
    const text = `function solution(g) { const n = String(solution).length; return n }`;
    expect(await trace(fileWith('a.js', text), { game: '1S1S1S' })).toMatchObject({
      problem: 'changed-answer',
      steps: [],
    });
  });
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

  test('with no fix, it names lines that are worth a look', async () => {
    const text = `function solution(game) {\n${JS}\nif (game.endsWith('#')) total += 1;\nreturn Math.min(total, 9876) }`;
    const { out, status } = await stardart(['fix', 'a.js', '--budget', '100'], {
      cwd: folderWith({ 'a.js': text }),
    });
    expect(out).toMatch(/No small change.*\n {2}Worth a look: line 3\.[^]*stardart trace a\.js/);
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
    [['fix', 'examples/swift/scan.swift'], 2, /cannot work on Swift/],
    [['trace', '--command', 'a'], 2, /cannot work on a --command/],
    [['fix', 'a.js', 'b.js'], 2, /one solution file/],
    [['fix', 'missing.js'], 2, /no such file/],
  ])('%j exits with %i', async (args, expected, words) => {
    const { out, err, status } = await stardart(args);
    expect([status, out + err]).toEqual([expected, expect.stringMatching(words)]);
  });

  test('Ctrl-C stops a search, and leaves nothing', async () => {
    const TMPDIR = folderWith();
    const { child, done } = start(['fix', 'test/cases/wrong/s11.js'], { env: { TMPDIR } });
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
