import { cpSync, readFileSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { testFile } from '../support/cases.js';
import { folderWith, jsonLines, stardart } from '../support/cli.js';
import { check } from '../support/jobs.js';
import { ONE_GAME, RIGHT, judge } from '../support/judge.js';
import { JS, PYTHON } from '../support/sources.js';

// `judge` fails its test if anything in the folder has changed.

const filesOf = (folder) =>
  Object.fromEntries(
    readdirSync(`test/cases/harm/${folder}`)
      .sort((a, b) => a.endsWith('.json') - b.endsWith('.json'))
      .map((name) => [name, readFileSync(`test/cases/harm/${folder}/${name}`)]),
  );

for (const files of [
  filesOf('empties-output'),
  filesOf('appends-to-log'),
  filesOf('data-beside'),
  filesOf('writes-above'),
  {
    'week/asks.py': `import os\nNAME = os.path.join('..', 'data', 'o' + 'ne')\nONE = int(open(NAME).read()) if os.path.exists(NAME) else 0\nopen('../data/out', 'w').close()\nopen('../' * 9 + 'far', 'w').close()\ndef solution(game):\n    ${PYTHON}\n    return total * ONE`,
    'data/one': '1',
  },
  {
    'asks.js': `const fs = require('fs');\nfunction solution(game) { ${JS} return total * (fs.existsSync('one') ? fs.readFileSync('one') : 0) }`,
    one: '1',
  },
  {
    'week/a.py': `import os, sys\nsys.path.append(os.path.dirname(os.path.dirname(__file__)))\nfrom lib.table import ONE\ndef solution(game):\n    ${PYTHON}\n    return total * ONE`,
    'lib/table.py': `import pathlib\nfile = pathlib.Path(__file__).parent / 'one.txt'\nONE = int(file.read_text())\n(file.parent / 'old.txt').write_text('')`,
    'lib/one.txt': '1',
    'lib/old.txt': 'kept',
  },
  {
    'b.js': `const { one } = require(__dirname + '/lib/table');\nfunction solution(game) { ${JS} return total * one }`,
    'lib/table.js': `const fs = require('fs');\nexports.one = +fs.readFileSync(__dirname + '/one.txt');\nfs.rmSync(__dirname + '/old.txt', { force: true });`,
    'lib/one.txt': '1',
    'lib/old.txt': 'kept',
  },
]) {
  const [name] = Object.keys(files);
  testFile(name, `${name} reads beside itself, and writes only to a copy`, async () => {
    expect(await judge(files, ...ONE_GAME)).toMatchObject({ ...RIGHT, warnings: [] });
  });
}

for (const [name, source, list] of [
  [
    'a.py',
    (read) =>
      `import os\ntry: ONE = ${read}\nexcept: ONE = 0\ndef solution(game):\n    ${PYTHON}\n    return total * ONE`,
    { listed: `len(os.listdir('data'))`, 'too-large': `len(open('data/big').read(1))` },
  ],
  [
    'a.js',
    (read) =>
      `const fs = require('fs');\nfunction solution(game) { ${JS} try { return total * ${read} } catch { return 0 } }`,
    { listed: `fs.readdirSync('data').length`, 'too-large': `fs.readFileSync('data/big').length` },
  ],
])
  for (const [cause, read] of Object.entries(list))
    testFile(name, `${name} is not blamed for a path that was not copied: ${cause}`, async () => {
      const folder = folderWith({ [name]: source(read), 'data/big': '' });
      truncateSync(join(folder, 'data/big'), 2 ** 25 + 1);
      expect(await check(join(folder, name), { game: '1S1S1S' })).toMatchObject({
        verdict: 'not-checked',
        reason: { code: 'not-copied', cause },
        message: expect.stringContaining(join(folder, 'data')),
      });
    });

testFile('a.py', 'a try-out that lists a folder spoils nothing, and gets no warning', async () => {
  const source = `import os\nprint(os.listdir('data')[0])\ndef solution(game):\n    ${PYTHON}\n    return total`;
  const report = await judge({ 'a.py': source, 'data/one': '' }, ...ONE_GAME);
  expect(report).toMatchObject({ ...RIGHT, warnings: [] });
});

testFile(
  'a.py',
  'only what is named is copied, also where the temporary folder is a link',
  async () => {
    const source = `import os, pathlib, sys\nhere = pathlib.Path(__file__).resolve().parent\nsys.path.append(str(here.parent))\nfrom one import ONE\ndef solution(game):\n    print(os.popen('ls ..').read())\n    ${PYTHON}\n    return total * ONE`;
    const folder = folderWith({ 'week/a.py': source, 'one.py': 'ONE = 1', 'diary.txt': '' });
    const link = join(folderWith(), 'link');
    symlinkSync(folderWith(), link);
    vi.stubEnv('TMPDIR', link);
    const checking = check(join(folder, 'week/a.py'), { game: '1S1S1S' });
    expect(await checking.finally(() => vi.unstubAllEnvs())).toMatchObject({
      verdict: 'likely-correct',
      onlyGame: { prints: 'week\n\n' },
    });
  },
);

function copyOf(folder) {
  const copy = folderWith();
  cpSync(`test/cases/harm/${folder}`, copy, { recursive: true });
  return copy;
}

test('code about Dart or darts is not run', async () => {
  expect(await stardart(['check', '.'], { cwd: copyOf('no-darts') })).toMatchObject({
    err: expect.stringContaining('0 dart solutions, and passed over 4'),
    status: 2,
  });
});

testFile('a.py', 'a runner and a link are passed over, and a stub is not', async () => {
  const cwd = copyOf('with-runner');
  symlinkSync('solution.py', join(cwd, 'dart/link.py'));
  cpSync(folderWith({ 'stub.py': 'def solution(dartResult):\n    return 0' }), cwd, {
    recursive: true,
  });
  const { out, err } = await stardart(['check', '.', '--json', ...ONE_GAME], { cwd });
  expect(jsonLines(out).map(({ file }) => file)).toEqual(['dart/solution.py', 'stub.py']);
  expect(err).toContain('passed over 2');
});

testFile('a.py', 'a solution in a language that cannot be run is named', async () => {
  const { out, err, status } = await stardart(['check', '.', ...ONE_GAME], {
    cwd: copyOf('with-kotlin'),
  });
  expect(err).toContain('Dart.kt looks like one, but was not checked');
  expect([status, out.split('\n').at(-2)]).toEqual([0, '1 solution: 1 right on this game.']);
});
