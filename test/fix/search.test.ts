import { expect, test } from 'vitest';
import { allScores } from '../../src/game/games.js';
import { isProof } from '../../src/fix/search/proof.js';
import { diffOf, lineBefore } from '../../src/fix/explain/diff.js';
import { search } from '../../src/fix/search/search.js';
import { Sieve } from '../../src/fix/search/sieve.js';

const SCORES = allScores();
/** Each says which games a variant fails. The first is the solution as it is. */
const FAILS = {
  same: (game) => game % 3 === 0,
  right: () => false,
  half: (game) => game % 6 === 0,
  harmful: (game) => game % 3 === 1,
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

async function found(candidates, shouldStop = () => false) {
  const build = async (all) => {
    const isBroken = all.length === 1 && all[0][0] === 'broken';
    return isBroken
      ? { errorLines: [3] }
      : { launcher: launcherOf(all.map(([name]) => name)), errorLines: [] };
  };
  const tools = { build, sieve: newSieve(), lanes: 2, sourceLength: 4e6, shouldStop, onTried() {} };
  const rounds = [];
  for await (const round of search(candidates, tools)) rounds.push(round.map(({ cost }) => cost));
  return rounds;
}
const candidate = (name, cost, controls = []) => ({ edits: [name], cost, controls });

test('a search yields what helps, round by round, but nothing that a control matches', async () => {
  const all = [
    candidate('same', 1),
    candidate('half', 2),
    candidate('right', 3, ['right']),
    candidate('right', 4, ['half']),
  ];
  expect(await found(all)).toEqual([[2], [4]]);
  expect(await found(all, () => true)).toEqual([]);
});

test('a wave of one candidate that does not compile is not run', async () => {
  expect(await found([candidate('broken', 1), candidate('right', 2)])).toEqual([[2]]);
});

test.each([
  ['correct', [], true],
  ['correct', [{ code: 'state-leak' }], true],
  ['correct', [{ code: 'out-of-range', line: 3 }], true],
  ['correct', [{ code: 'out-of-range', line: 2 }], false],
  ['correct', [{ code: 'out-of-range', line: 1 }], false],
  ['correct', [{ code: 'overflow', line: 3 }], false],
  ['likely-correct', [], false],
])('after a line is added above, %s with %j is a proof: %s', (verdict, warnings, expected) => {
  const before = { warnings: [{ code: 'state-leak' }, { code: 'out-of-range', line: 2 }] };
  const toOldLine = (line) => lineBefore('a\nb\n', 'new\na\nb\n', line);
  expect(isProof({ verdict, warnings }, before, toOldLine)).toBe(expected);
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
