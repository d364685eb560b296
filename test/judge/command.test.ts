import { expect, test } from 'vitest';
import { stardart } from '../support/cli.js';
import { CORRECT, failure, judge } from '../support/judge.js';
import { JS } from '../support/sources.js';

/** A program that reads all of its input, and prints only at the end. */
const programWith = (fault) => `const out = []; let sum = 0;
    for (const game of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) { ${JS} ${fault}; out.push(total); }
    process.stdout.write(out.join('\\r\\n'));`;

const judgeProgram = (fault, ...flags) =>
  judge({ 'dart.js': programWith(fault) }, '--command', 'node', ...flags);

test('a program may buffer, and print 37.0', async () => {
  expect(await judgeProgram('total = total.toFixed(1)')).toMatchObject({
    ...CORRECT,
    command: expect.stringMatching(/^node .*dart.js/),
    file: null,
  });
});

test('a line that is not a number is a failed game', async () => {
  expect(
    await judgeProgram(
      `if (game.endsWith('#')) total = 'oops', out.length || console.error('why')`,
    ),
  ).toMatchObject(
    failure(
      'wrong',
      { game: '1S1S1S#', returned: 'oops', actual: null, prints: 'why\n' },
      { games: 970_299, wrong: 323_433 },
    ),
  );
});

test.each([
  ['hangs', 'for (;;);', 'timeout'],
  ['dies', 'throw new Error()', 'crash'],
  ['skips the line', 'continue', 'crash'],
  ['prints an extra line', `out.push('debug')`, 'wrong'],
  ['floods', `for (;;) require('fs').writeSync(1, 'x'.repeat(999))`, 'wrong'],
])('names the game on which it %s', async (_, fault, verdict) => {
  const limit = verdict === 'timeout' ? ['--timeout', '1'] : [];
  expect(await judgeProgram(`if (game.endsWith('#')) ${fault}`, ...limit)).toMatchObject(
    failure(verdict, { game: '1S1S1S#' }),
  );
});

test('names the one game on which it dies', async () => {
  expect(await judgeProgram(`if (game === '7D#4T9S*') process.exit(1)`)).toMatchObject(
    failure('crash', { game: '7D#4T9S*' }, { wrong: 1 }),
  );
});

test('state between lines is noticed', async () => {
  expect(await judgeProgram('total = sum += total')).toMatchObject({
    verdict: 'likely-correct',
    warnings: [{ code: 'state-leak' }],
  });
});

test('a command that is not there is not checked', async () => {
  expect(await stardart(['check', '--command', 'no-such-program'])).toMatchObject({
    out: '',
    err: expect.stringContaining('no-such-program'),
    status: 2,
  });
});
