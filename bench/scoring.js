import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { score } from '../dist/index.js';
import { plain } from './baselines/plain.js';
import { STARDART, inProject, race, report, reportTime, run, shuffledGames } from './tools.js';

const SUM_OF_ALL_SCORES = 249_043_410;

export function library() {
  const games = shuffledGames().trimEnd().split('\n');
  // Two loops, not one shared: each call site then sees one function, as in a real program.
  const [ours, theirs] = race(
    15,
    () => {
      let sum = 0;
      for (let index = 0; index < games.length; index++) sum += score(games[index]);
      assert.equal(sum, SUM_OF_ALL_SCORES);
    },
    () => {
      let sum = 0;
      for (let index = 0; index < games.length; index++) sum += plain(games[index]);
      assert.equal(sum, SUM_OF_ALL_SCORES);
    },
  );
  const perGame = (ms) => `${((ms * 1e6) / games.length).toFixed(0)} ns`;
  const detail = `${perGame(ours)} against ${perGame(theirs)}`;
  report(
    'score(): speed / plain solution',
    `${(theirs / ours).toFixed(2)}×`,
    '≥ 3.5×',
    theirs / ours >= 3.5,
    detail,
  );
}

export function file(folder) {
  const [games, ours, theirs, scorer] = ['games', 'ours', 'theirs', 'scorer'].map((name) =>
    join(folder, name),
  );
  const text = shuffledGames().repeat(10);
  writeFileSync(games, text);
  run('g++', ['-O2', '-o', scorer, inProject('bench/baselines/lines.cpp')]);
  const times = race(
    5,
    () => run('node', [STARDART, 'score', '--file', games], ours),
    () => run('sh', ['-c', 'exec "$0" < "$1"', scorer, games], theirs),
  );
  assert.ok(readFileSync(ours).equals(readFileSync(theirs)), 'The two scorers disagree.');
  reportTime('score --file: time / C++', times, 1);

  reportMemory('score --file: memory, 90 MB', games);
  for (let copy = 1; copy < 10; copy++) appendFileSync(games, text);
  reportMemory('score --file: memory, 900 MB', games);
}

function reportMemory(name, games) {
  const kibibytes = run('time', ['-f', '%M', 'node', STARDART, 'score', '--file', games]);
  const megabytes = (Number(kibibytes) * 1024) / 1e6;
  report(name, `${megabytes.toFixed(0)} MB`, '< 120 MB', megabytes < 120, 'peak resident memory');
}

export function startup() {
  const times = race(
    41,
    () => run('node', [STARDART, '1S2D*3T']),
    () => run('node', ['-e', '0']),
  );
  reportTime('start-up: time / node -e 0', times, 2.5);
}
