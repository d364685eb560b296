import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, test, vi } from 'vitest';
import { showReport } from '../../dist/cli/check-screen.js';
import { checkFile } from '../../dist/system/files.js';
import { testCases, testFile } from '../support/cases.js';
import { BINARY, folderWith, jsonLines, stardart, start } from '../support/cli.js';
import { ALL_GAMES } from '../support/conditions.js';
import { check, quickSettings } from '../support/jobs.js';
import { JS } from '../support/sources.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const POOR = 'test/cases/poor-reports';

/** What `check` prints of a file, without the cost of starting the binary. */
async function screenOf(name, conditions) {
  const result = await checkFile(`${POOR}/${name}`, quickSettings(conditions));
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  showReport({ ...result, file: name }, 'en');
  const screen = write.mock.calls.join('');
  write.mockRestore();
  return screen;
}

testCases(
  'pasted-code',
  async (file, { damage }) => {
    expect(await check(file, { game: '10S*2D#3T*' })).toMatchObject({
      onlyGame: { actual: 66 },
      warnings: [
        { code: 'pasted', damage: [{ kind: damage }], text: expect.stringMatching(/\(line \d+\)/) },
      ],
    });
  },
  (file) => IS_THOROUGH || !/\.(cpp|java)$/.test(file),
);

testFile('post.md', 'a post is no damage', async () => {
  expect(await check('test/cases/pasted-code/post.md', { game: '10S*2D#3T*' })).toMatchObject({
    onlyGame: { actual: 66 },
    warnings: [],
  });
});

test('a suggested command is never wrapped', async () => {
  const name = `${'a long name '.repeat(6)}.js`;
  const options = {
    cwd: folderWith({ [name]: 'const solution = (game) => 0' }),
    env: { COLUMNS: '80' },
  };
  expect((await stardart(['check', name, '--game', '1S1S1S'], options)).out).toContain(
    `stardart fix '${name}'`,
  );
});

test('a text that works is not mended, and a real error shows its line with a caret', async () => {
  const cwd = folderWith({
    'fine.js': `https://example.com\n{}\nfunction\u00a0solution(game) { ${JS} return total }`,
    'bad.js': '```js\nfunction solution(game) {\n\treturn "다트" +;\n}\n```',
  });
  expect(await check(join(cwd, 'fine.js'), { game: '1S1S1S' })).toMatchObject({
    wrong: 0,
    warnings: [],
  });
  expect((await stardart(['check', 'bad.js'], { cwd })).out).toContain(
    `✗ bad.js has a syntax error.\n  SyntaxError: Unexpected token ';'\n  3 | return "다트" +;\n${' '.repeat(21)}^\n`,
  );
});

describe('true reports', () => {
  for (const [name, words, conditions] of [
    [
      'no-return.js',
      /^✗ no-return.js is wrong on every game.\n {2}It returns nothing(?![^]*nearly)/,
      ALL_GAMES,
    ],
    ['constant.js', /\n {2}It always returns 0\.\n/],
    ['text-sum.js', /\n {2}It returns text.*\n {2}It fails published examples 2 \(1D2S#10S\)/],
    [
      'equal-throws.js',
      /a throw is the same as an earlier one, and has \* or #[^]*indexOf/,
      ALL_GAMES,
    ],
    ['zero-dropped.js', /throw 2 is 0 with \*(?![^]*as if)/],
    ['crash-hidden.js', /Simplest crash +1S\*1S1S .*\nError +TypeError.*\(line 6\)/],
    ['korean-prints.js', /^(?![^]*\ufffd)[^]*결과 123/],
    ['wrong-import-name.py', /fails while it loads, at line 1[^]*ImportError/],
    ...inCi(
      ['crash-hidden.py', /Simplest crash +1S1S1D .*\nError +TypeError.*\(line 6\)/],
      ['old-version.cpp', /^(?![^]*Warning)[^]*always returns 37/],
    ),
  ])
    testFile(name, name, async () => expect(await screenOf(name, conditions)).toMatch(words));

  test('chance is no leak', async () => {
    const text = readFileSync(`${POOR}/by-chance.js`, 'utf8').replace('1e-5', '1e-4');
    const { verdict, warnings } = await check(
      join(folderWith({ 'a.js': text }), 'a.js'),
      ALL_GAMES,
    );
    expect([verdict, warnings.map(({ code }) => code)]).toEqual(['wrong', ['unrepeatable']]);
  });

  test('an early stop gives a fair share', async () => {
    const { games, wrong, reason } = await check(`${POOR}/slow.js`, {
      budget: 1,
      waits: { slowFreshMs: 0 },
      ...ALL_GAMES,
    });
    expect(reason.code).toBe('budget');
    expect(wrong / games).toBeCloseTo(0.171, 1);
  });

  test('the 12 cases expose a dropped zero', async () => {
    const solution = new Function(`${readFileSync(`${POOR}/zero-dropped.js`)}; return solution`)();
    const cases = jsonLines((await stardart(['cases', '--json'])).out);
    expect(cases.some(({ game, score }) => solution(game) !== score)).toBe(true);
  });

  describeWith('python', 'python3', () =>
    test('a command that answers once is told so', async () => {
      expect(
        await stardart(['check', '--command', 'python3 reads-one-game.py'], { cwd: POOR }),
      ).toMatchObject({
        err: expect.stringContaining('answers one game and exits'),
        status: 2,
      });
    }),
  );

  test.each([
    ['examples/wrong.js examples/solution.js', 1],
    ['examples/solution.js examples/wrong.js examples/wrong.js', 1],
  ])('check %s into a reader that leaves does not exit 0', (files, status) => {
    const pipe = `"${process.execPath}" "${BINARY}" check ${files} --game '1S1S10S*' | head -1; exit \${PIPESTATUS[0]}`;
    expect(spawnSync('bash', ['-c', pipe]).status).toBe(status);
  });

  test.each(['ko', ...inCi('en')])(
    'every screen in %s wraps between words at 80 columns',
    async (lang) => {
      const wrong = 'test/cases/corpus/s01.js';
      const helps = ['score', 'explain', 'check', 'trace', 'fix', 'cases', 'web'].map((name) => [
        name,
        '-h',
      ]);
      for (const args of [
        ['-h'],
        ...helps,
        ['check', wrong, 'README.md'],
        ['trace', wrong],
        ['explain', '10T#10T*10T*'],
        ['1 0S'],
      ]) {
        const run = async (COLUMNS) => {
          const { out, err } = await stardart([...args, '--lang', lang], {
            env: { COLUMNS },
            isQuick: args[1] === wrong,
          });
          return out + err;
        };
        const narrow = await run('80');
        expect(narrow.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
        if (args.includes('-h')) expect(narrow.split(/\s+/)).toEqual((await run('')).split(/\s+/));
      }
    },
  );
});

describe('a folder', () => {
  const RIGHT = `function solution(game) { ${JS} return total }`;
  const OTHER = `require('fs').writeFileSync(__dirname + '/ran', ''); function solution(n) { return n }`;

  test('has its dart solutions judged, and no other', async () => {
    const cwd = folderWith({
      [`${'다트'.normalize('NFD')}/a.js`]: RIGHT,
      'week1/b.js': RIGHT.replaceAll('game', 'dartResult'),
      '17682/c.js': 'const solution = (game) => 3',
      '17682/README.md': '# Dart\n```\n1S2D*3T\n```',
      '117682/other.js': OTHER,
      'week1/other.js': OTHER,
      '.old/dart.js': OTHER,
      'node_modules/dart/index.js': OTHER,
    });
    const { out, err, status } = await stardart(['check', '.'], { cwd });
    expect([err, status]).toEqual([
      'This folder: found 3 dart solutions, and passed over 3 other files.\n',
      1,
    ]);
    expect(out).toMatch(/\n17682\/c\.js +✗ wrong +[\d,]+ +1S1S2S\nweek1\/b\.js +✓ correct\n/);
    expect(out).toMatch(
      /\nJavaScript +Per game.*\nweek1.* MB\n.*a\.js.* MB\n\n3 solutions: 2 correct, 1 wrong\.\n$/,
    );
    expect(spawnSync('find', [cwd, '-name', 'ran']).stdout).toHaveLength(0);
  });

  test('with none is not done', async () => {
    expect(await stardart(['check', folderWith({ 'a.js': OTHER })])).toMatchObject({
      out: '',
      status: 2,
    });
  });

  test('a pattern that the shell left is expanded', async () => {
    const cwd = folderWith({ '[1차] a.js': RIGHT, '[1차] b.js': RIGHT, 'c.js': OTHER });
    const { out } = await stardart(['check', '[1차]*.js', '--json', '--game', '1S1S1S'], { cwd });
    expect(jsonLines(out).map(({ file }) => file)).toEqual(['[1차] a.js', '[1차] b.js']);
  });

  test('a solution given as a game suggests check', async () => {
    expect((await stardart(['17682 it.py'])).err).toContain(`stardart check '17682 it.py'`);
  });
});

test('a FIFO that never ends gives way to Ctrl-C', async () => {
  const fifo = join(folderWith(), 'dart.js');
  spawnSync('mkfifo', [fifo]);
  const { child, done } = start(['check', fifo]);
  // A FIFO opens for writing only once the command is reading it, and so has set its handler.
  const writer = await open(fifo, 'w');
  child.kill('SIGINT');
  expect((await done).status).toBe(130);
  await writer.close();
});
