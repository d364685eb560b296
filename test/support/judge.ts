import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { expect, vi } from 'vitest';
import { statusOf } from '../../dist/cli/judging.js';
import { checkCommand, checkFile } from '../../dist/system/files.js';
import { toReport } from '../../dist/output/check.js';
import { folderWith } from './cli.js';
import { FEW } from './conditions.js';
import { quickSettings } from './jobs.js';

/**
 * Judges the first of these files under quick conditions, and checks that it leaves no trace. Flags
 * may be followed by other conditions. With `--command`, the file is that command's last word.
 */
export async function judge(files, ...flags) {
  const { games, waits } = typeof flags.at(-1) === 'object' ? flags.pop() : {};
  const names = ['game', 'function', 'timeout', 'budget', 'command', 'line'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  const { command, ...given } = parseArgs({ args: flags, options }).values;
  for (const name of ['timeout', 'budget', 'line']) given[name] &&= Number(given[name]);
  const settings = quickSettings({ ...given, games, waits: { slowFreshMs: 300, ...waits } });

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

/** For a solution that hangs, each try of which costs the whole limit. */
export const SHORT_LIMIT = ['--timeout', '0.1'];

/** Only a hang gets the short limit, so that a pause of the machine fails nothing else. */
export const limitFor = (verdict) => (verdict === 'timeout' ? SHORT_LIMIT : []);

export const CORRECT = {
  verdict: 'correct',
  games: FEW,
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
