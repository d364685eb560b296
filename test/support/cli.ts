import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';

export const BINARY = resolve('dist/cli/main.js');

/** The binary as an installed command, since it suggests commands in the form that started it. */
const LINK = resolve('node_modules/.cache/stardart/stardart');
mkdirSync(dirname(LINK), { recursive: true });
try {
  symlinkSync('../../../dist/cli/main.js', LINK);
} catch (error) {
  if (error.code !== 'EEXIST') throw error;
}

export const QUICKEN = ['--import', pathToFileURL('test/support/quicken.js').href];

/** Starts the built binary, under quick conditions if asked. `done` resolves when it has ended. */
export function start(args, { env = {}, cwd = undefined, stdout = 'pipe', isQuick = false } = {}) {
  const child = spawn(process.execPath, [...(isQuick ? QUICKEN : []), LINK, ...args], {
    cwd,
    env: {
      ...process.env,
      PATH: [process.env.PATH, dirname(LINK)].join(delimiter),
      npm_lifecycle_script: '',
      COLUMNS: '',
      LC_ALL: '',
      LC_MESSAGES: '',
      LANG: 'C.UTF-8',
      NODE_EXTRA_CA_CERTS: undefined,
      ...env,
    },
    stdio: ['pipe', stdout, 'pipe'],
  });
  const result = { out: '', err: '' };
  child.stdin.on('error', () => {});
  child.stdout?.setEncoding('utf8').on('data', (text) => (result.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (result.err += text));
  const done = new Promise((resolve) =>
    child.on('close', (status) => resolve({ ...result, status })),
  );
  return { child, result, done };
}

export function stardart(args, { input = '', ...options } = {}) {
  const { child, done } = start(args, options);
  child.stdin.end(input);
  return done;
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder holding these files, which lasts as long as the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'stardart-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (name, text) => join(folderWith({ [name]: text }), name);
