import { expect, test } from 'vitest';
import { allScores } from '../../src/game/games.js';
import { hasNewWarning } from '../../src/fix/search/proof.js';
import { diffOf, lineBefore } from '../../src/fix/explain/diff.js';
import { Search } from '../../src/fix/search/search.js';
import { Sieve } from '../../src/fix/search/sieve.js';
import { CannotRun } from '../../src/syntax/reason.js';

const SCORES = allScores();
/** A game that the sieve does not hold. */
const RARE = 555_555;
/** Each says which games a variant fails. The first is the solution as it is. */
const FAILS = {
  same: (game) => game % 3 === 0,
  right: () => false,
  half: (game) => game % 6 === 0,
  harmful: (game) => game % 3 === 1,
  nearly: (game) => game === RARE,
};
const answerOf = (name, game) => SCORES[game] + Number(FAILS[name](game));
const newSieve = () =>
  new Sieve(
    SCORES.map((_, game) => answerOf('same', game)),
    false,
  );

function launcherOf(names, log = []) {
  const run = async ({ games, variant }) =>
    names[variant] === 'hangs'
      ? { answers: [], ending: { code: 'timeout' } }
      : { answers: games.map((game) => answerOf(names[variant], game)) };
  return { start: () => (log.push('start'), { run, stop: async () => log.push('stop') }) };
}

test('the sieve gives the share of failures that a variant removes, and outlives a hang', async () => {
  const log = [];
  const names = ['same', 'hangs', 'right', 'half', 'harmful'];
  expect(await newSieve().gains(launcherOf(names, log), names.length, () => false)).toEqual([
    0,
    0,
    1,
    expect.closeTo(0.5, 1),
    expect.closeTo(0, 0.5),
  ]);
  expect(log).toEqual(['start', 'stop', 'start', 'stop']);
});

function searchOf(candidates, more = {}) {
  const build = async (all) => {
    const names = all.map(([name]) => name);
    if (names.includes('fatal')) throw new CannotRun({ code: 'toolchain-failed', output: '' });
    const isBroken = names.length === 1 && names[0] === 'broken';
    return isBroken ? { errorLines: [3] } : { launcher: launcherOf(names), errorLines: [] };
  };
  const tools = { build, sieve: newSieve(), lanes: 2, sourceLength: 4e6, shouldStop: () => false };
  return new Search(candidates, { ...tools, ...more });
}

const costsOf = (candidates) => candidates.map(({ cost }) => cost);

async function wavesOf(search) {
  const waves = [];
  for await (const whole of search.waves()) waves.push(costsOf(whole));
  return waves;
}

function candidate(name, cost, controls = []) {
  return { edits: [name], cost, controls: () => controls.map((control) => [control]) };
}

test('a search yields what mends all, wave by wave, but nothing that a control matches', async () => {
  const all = [
    candidate('same', 1),
    candidate('half', 2),
    candidate('right', 3, ['right']),
    candidate('right', 4, ['half']),
  ];
  const search = searchOf(all);
  expect(await wavesOf(search)).toEqual([[], [4]]);
  expect([search.mostHelpful.cost, search.tried]).toEqual([2, 4]);
  expect(await wavesOf(searchOf(all, { shouldStop: () => true }))).toEqual([]);
});

test('a wave of one candidate that does not compile is not run', async () => {
  const search = searchOf([candidate('broken', 1), candidate('right', 2)]);
  expect([await wavesOf(search), search.tried]).toEqual([[[2]], 1]);
});

test('a candidate that brings the compiler down costs only a part of its wave', async () => {
  const all = ['same', 'fatal', 'same', 'right'].map((name, cost) => candidate(name, cost));
  const search = searchOf(all, { lanes: 1, sourceLength: 1 });
  expect([await wavesOf(search), search.tried]).toEqual([[[3]], 3]);
});

test('the sieve learns the game of a failed proof', async () => {
  const all = [candidate('nearly', 1), candidate('right', 2)];
  const search = searchOf(all);
  expect(await wavesOf(search)).toEqual([[1, 2]]);
  expect(costsOf(await search.learn(RARE, all))).toEqual([2]);
});

test.each([
  [[], false],
  [[{ code: 'state-leak' }], false],
  [[{ code: 'out-of-range', line: 3 }], false],
  [[{ code: 'out-of-range', line: 2 }], true],
  [[{ code: 'out-of-range', line: 1 }], true],
  [[{ code: 'overflow', line: 3 }], true],
])('after a line is added above, %j has a new warning: %s', (warnings, expected) => {
  const before = { warnings: [{ code: 'state-leak' }, { code: 'out-of-range', line: 2 }] };
  const toOldLine = (line) => lineBefore('a\nb\n', 'new\na\nb\n', line);
  expect(hasNewWarning({ warnings }, before, toOldLine)).toBe(expected);
});

test('a diff has context, and marks a change of indentation', () => {
  const [rows] = diffOf('a\nb\n    c\nd\ne\n', 'a\nb\n  c\nd\ne\n').hunks;
  const changed = ({ parts }) =>
    parts
      .filter(({ isChanged }) => isChanged)
      .map(({ text }) => text)
      .join('');
  expect(rows.map((row) => [row.line, row.sign, changed(row)])).toEqual([
    [2, ' ', ''],
    [3, '-', '  '],
    [3, '+', ''],
    [4, ' ', ''],
  ]);
});
