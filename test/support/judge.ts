import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describe, expect, vi } from 'vitest';
import { statusOf } from '../../dist/cli/judging.js';
import { checkCommand, checkFile } from '../../dist/node/files.js';
import { settingsOf } from '../../dist/judge/options.js';
import { toReport } from '../../dist/reports/check.js';
import { folderWith } from './cli.js';

/** CI sets this, and then also runs what only repeats a test on more seeds, files or browsers. */
export const IS_THOROUGH = Boolean(process.env.STARDART_THOROUGH);

/**
 * Tests that need a program. Without it they are skipped, by name, unless STARDART_REQUIRE lists
 * them: then they run, and fail.
 */
export function describeWith(name, command, tests) {
  const isThere = spawnSync(command, ['--version']).error === undefined;
  const isRequired = process.env.STARDART_REQUIRE?.split(',').includes(name);
  if (!isThere && !isRequired)
    process.stderr.write(`SKIPPED: the ${name} tests, because ${command} is not installed.\n`);
  describe.runIf(isThere || isRequired)(name, tests);
}

const waits = { loadMs: 2500, slowFreshMs: 300, lossMs: 200, stepMs: 700 };

/**
 * Judges the first of these files, without the waits that only a learner needs, and checks that
 * it leaves no trace. With `--command`, the file is that command's last word.
 */
export async function judge(files, ...flags) {
  const names = ['game', 'function', 'timeout', 'budget', 'command', 'line'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  const { command, ...given } = parseArgs({ args: flags, options }).values;
  for (const name of ['timeout', 'budget', 'line']) given[name] &&= Number(given[name]);
  const settings = { ...settingsOf(given), waits };

  const [folder, temporary] = [folderWith(files), folderWith()];
  const file = join(folder, Object.keys(files)[0]);
  const before = contentsOf(folder);
  vi.stubEnv('TMPDIR', temporary);
  const judging = command
    ? checkCommand(`${command} "${file}"`, settings)
    : checkFile(file, settings);
  const result = await judging.finally(() => vi.unstubAllEnvs());
  expect([readdirSync(temporary), contentsOf(folder)]).toEqual([[], before]);
  return { ...toReport(result, 'en'), status: statusOf(result) };
}

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.map((path) => [path, statSync(path).isFile() && readFileSync(path, 'latin1')]);
}

export const CORRECT = {
  verdict: 'correct',
  games: 970_299,
  wrong: 0,
  examplesPassed: 7,
  counterexample: null,
  status: 0,
};

/** A right solution that leaks state, in a language where fresh state is slow. */
export const LEAKS = {
  verdict: 'likely-correct',
  wrong: 0,
  examplesPassed: 7,
  warnings: [{ code: 'state-leak' }],
};

/** For the shape of a file, one game with every kind of mark says as much as all of them. */
export const ONE_GAME = ['--game', '10S*2D#3T*'];
export const RIGHT = {
  verdict: 'likely-correct',
  onlyGame: { actual: 66 },
  message: expect.any(String),
  status: 0,
};

export function failure(verdict, counterexample, rest = {}) {
  return { verdict, counterexample, status: 1, ...rest };
}
