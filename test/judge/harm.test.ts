import { cpSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testFile } from '../support/cases.js';
import { folderWith, jsonLines, stardart } from '../support/cli.js';
import { ONE_GAME, RIGHT, judge } from '../support/judge.js';
import { JS, PYTHON } from '../support/sources.js';

// `judge` fails its test if anything in the folder has changed.

const filesOf = (folder) =>
  Object.fromEntries(
    readdirSync(`test/cases/harm/${folder}`).map((name) => [
      name,
      readFileSync(`test/cases/harm/${folder}/${name}`),
    ]),
  );

for (const files of [
  filesOf('empties-output'),
  filesOf('appends-to-log'),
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
