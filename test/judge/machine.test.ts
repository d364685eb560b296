import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { statusOf } from '../../dist/cli/judging.js';
import { check } from '../../dist/judge.js';
import { reasonMessages } from '../../src/output/messages/reasons.js';
import { folderWith, stardart } from '../support/cli.js';
import { ONE_GAME, RIGHT } from '../support/judge.js';
import { CPP } from '../support/sources.js';
import { inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const where = (command) => execFileSync('which', [command]).toString().trim();

/** A PATH that begins with these shell scripts. */
function pathWith(scripts) {
  const folder = folderWith(
    Object.fromEntries(
      Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]),
    ),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return { PATH: `${folder}:${process.env.PATH}`, JAVA_HOME: '' };
}

async function checkWith(env, file) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const report = await check(file, { game: ONE_GAME[1] }).finally(() => vi.unstubAllEnvs());
  return { ...report, status: statusOf(report) };
}

const notChecked = (code) => ({ verdict: 'not-checked', reason: { code }, status: 2 });
const cppFile = (line) =>
  join(
    folderWith({
      'a.cpp': `#include <string>\n#include <vector>\nint solution(std::string game) { ${CPP}\n${line}\nreturn total; }`,
    }),
    'a.cpp',
  );

test('a program that the system refuses to start is no fault of the solution', async () => {
  // Node throws for this cause, as it does for a program that Windows blocks.
  const report = await checkWith({ PYTHON: 'x'.repeat(5000) }, 'examples/solution.py');
  expect(report).toMatchObject(notChecked('cannot-start'));
});

describeWith('python', 'python3', () => {
  test.each(['printf Python; exit 49', 'echo AssertionError >&2; exit 1'])(
    'a python3 that does "%s" is passed over',
    async (body) => {
      const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])
        .toString()
        .trim();
      expect(
        await checkWith(
          pathWith({ python3: body, python: `exec "${python}" "$@"` }),
          'examples/solution.py',
        ),
      ).toMatchObject(RIGHT);
      expect(
        await checkWith(pathWith({ python3: body, python: body }), 'examples/solution.py'),
      ).toMatchObject({
        ...notChecked('missing-toolchain'),
        message: expect.stringContaining('3.8+'),
      });
    },
  );
});

describeWith('java', 'javac', () => {
  const OLD_JAVA = 'echo UnsupportedClassVersionError >&2; exit 1';
  test("an older java ahead of javac's own is not used", async () => {
    expect(await checkWith(pathWith({ java: OLD_JAVA }), 'examples/Solution.java')).toMatchObject(
      RIGHT,
    );
  });

  test('a java that cannot start the driver is no crash', async () => {
    const env = pathWith({ java: OLD_JAVA, javac: `exec "${realpathSync(where('javac'))}" "$@"` });
    expect(await checkWith(env, 'examples/Solution.java')).toMatchObject(
      notChecked('toolchain-failed'),
    );
  });

  test.each([process.execPath, ...inCi('/no/such/jdk')])(
    'a JAVA_HOME of %s hides no JDK',
    async (JAVA_HOME) => {
      expect(await checkWith({ JAVA_HOME }, 'examples/Solution.java')).toMatchObject(RIGHT);
    },
  );

  test('Korean names work in the C locale', async () => {
    expect(await checkWith({ LC_ALL: 'C' }, 'test/cases/as-written/KoreanEnum.java')).toMatchObject(
      RIGHT,
    );
  });
});

describeWith('cpp', 'g++', () => {
  const compiler = (before) => pathWith({ 'g++': `${before}\nexec "${where('g++')}" "$@"` });
  const OLD = `for a; do case $a in -fno-finite-loops|-ftrivial*|-fdiagnostics-column*|-std=gnu++20) echo "g++: error: unrecognized command line option '$a'" >&2; exit 1;; esac; done`;

  test.each(['', ...inCi('total *= pow(1, 1);')])(
    'a compiler that rejects newer flags does without them: %#',
    async (line) => {
      expect(await checkWith(compiler(OLD), cppFile(line))).toMatchObject(RIGHT);
    },
  );

  test('a compiler is asked for English', async () => {
    expect(
      await checkWith(
        { ...compiler('[ "$LC_ALL" = C ] || exit 1'), LC_ALL: 'ko_KR.UTF-8' },
        'examples/solution.cpp',
      ),
    ).toMatchObject(RIGHT);
  });

  test("an error in our own driver is not the solution's", async () => {
    const env = compiler(
      `case "$*" in *driver.cpp*) echo "driver.cpp:4:10: fatal error: 'unistd.h' file not found" >&2; exit 1;; esac`,
    );
    expect(await checkWith(env, 'examples/solution.cpp')).toMatchObject(
      notChecked('toolchain-failed'),
    );
  });

  test.each([
    ['out-of-range', 'std::vector<int> v(3); volatile int x = v[total - 67];'],
    ...inCi(['overflow', 'volatile int x = total * 100000000;']),
  ])('%s is found without a debug build', async (code, line) => {
    const env = compiler('case "$*" in *debug.exe*) exit 1;; esac');
    expect(await checkWith(env, cppFile(line))).toMatchObject({
      ...RIGHT,
      warnings: [{ code, line: null }],
    });
  });

  test('a program that may not run from the temporary folder is not checked', async () => {
    const env = pathWith({
      'g++': `"${where('g++')}" "$@" || exit 1\nchmod -f -x solution.exe; exit 0`,
    });
    expect(await checkWith(env, 'examples/solution.cpp')).toMatchObject(
      notChecked('temporary-folder'),
    );
  });

  test('a full disk is not checked', async () => {
    const env = compiler(
      'echo "solution.cpp:9:1: fatal error: error writing to x.s: No space left on device" >&2; exit 1',
    );
    expect(await checkWith(env, 'examples/solution.cpp')).toMatchObject(
      notChecked('temporary-folder'),
    );
  });

  test('a relative temporary folder works', async () => {
    const cwd = folderWith({ '임시/.keep': '' });
    const args = ['check', resolve('examples/solution.cpp'), ...ONE_GAME];
    expect(await stardart(args, { env: { TMPDIR: '임시' }, cwd })).toMatchObject({
      out: expect.stringContaining('is right on 10S*2D#3T*'),
      status: 0,
    });
    expect(readdirSync(join(cwd, '임시'))).toEqual(['.keep']);
  });
});

test.each([
  ['g++', 'solution.cpp'],
  ['javac', 'Solution.java'],
])('a %s that makes nothing blames no solution', async (compiler, name) => {
  const env = pathWith({ [compiler]: 'exit 0', java: 'exit 1' });
  expect(await checkWith(env, `examples/${name}`)).toMatchObject(notChecked('toolchain-failed'));
});

test('a temporary folder that is not there is not checked', async () => {
  expect(await checkWith({ TMPDIR: '/no/such' }, 'examples/solution.js')).toMatchObject(
    notChecked('temporary-folder'),
  );
});

test.each([
  ['dist/web', 'broken-install'],
  ['dist/driver.cjs', 'toolchain-failed'],
])('a copy of stardart without %s, as in a bundle, blames no solution', async (missing, code) => {
  const copy = folderWith();
  for (const name of ['dist', 'package.json']) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  rmSync(join(copy, missing), { recursive: true });
  const script = `require('./dist/judge.js').check(process.argv[1]).then(({ reason }) => console.log(reason.code))`;
  expect(
    execFileSync(process.execPath, ['-e', script, resolve('examples/solution.js')], {
      cwd: copy,
    }).toString(),
  ).toBe(`${code}\n`);
});

test("Windows' crash codes have names", () => {
  expect(reasonMessages.en.endings.exit({ code: 'exit', status: 3221225477 })).toBe(
    'Crashed: access violation',
  );
});
