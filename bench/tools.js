import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { formatThrow, listThrows } from '../dist/game/throw.js';

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const STARDART = inProject('dist/cli/main.js');

// Extra certificates more than double Node's start-up, which would flatter every ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function run(command, args, output = devNull, wantedStatus = 0) {
  const stdout = openSync(output, 'w');
  const { status, stderr, error } = spawnSync(command, args, {
    env,
    stdio: ['ignore', stdout, 'pipe'],
  });
  closeSync(stdout);
  if (status !== wantedStatus)
    throw error ?? new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
  return String(stderr);
}

/** Its message is all that is shown. */
export class Misuse extends Error {}

/** Null for no numbers. */
export function median(numbers) {
  if (numbers.length === 0) return null;
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Median milliseconds of each job. The jobs take turns, so that noise falls on all alike. */
export function race(rounds, ...jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

export function report(name, result, target, met, detail) {
  console.log(
    `${name.padEnd(32)}${result.padStart(8)}  ${target.padEnd(10)}${met ? 'met   ' : 'MISSED'}  ${detail}`,
  );
}

export function reportTime(name, [ours, theirs], atMost) {
  const detail = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms`;
  report(name, `${(ours / theirs).toFixed(2)}×`, `≤ ${atMost}×`, ours / theirs <= atMost, detail);
}

/** Every game on a line of its own, in a fixed random order. */
export function shuffledGames() {
  const throws = listThrows(10).map(formatThrow);
  const games = throws.flatMap((a) => throws.flatMap((b) => throws.map((c) => a + b + c)));
  let seed = 17682;
  for (let index = games.length - 1; index > 0; index--) {
    seed = (seed * 48271) % 2147483647;
    const other = seed % (index + 1);
    [games[index], games[other]] = [games[other], games[index]];
  }
  return games.join('\n') + '\n';
}
