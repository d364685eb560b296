import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { folderWith, jsonLines, stardart } from './cli.js';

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

/** Judges the first of these files with the real binary, and checks that it leaves no trace. */
export async function judge(files, ...flags) {
  const cwd = folderWith(files);
  const temporary = folderWith();
  const [name] = Object.keys(files);
  const before = readdirSync(cwd, { recursive: true });
  const { out, err, status } = await stardart(['check', '--json', name, ...flags], {
    cwd,
    env: { TMPDIR: temporary },
  });
  expect(err).toBe('');
  expect(readdirSync(temporary)).toEqual([]);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  expect(readFileSync(join(cwd, name)).equals(Buffer.from(files[name]))).toBe(true);
  return { ...jsonLines(out)[0], status };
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
