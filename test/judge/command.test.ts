import { expect, test } from 'vitest';
import { stardart } from '../support/cli.js';
import { ALL_GAMES, FEW, fewLike } from '../support/conditions.js';
import { CORRECT, failure, judge, limitFor } from '../support/judge.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';

/** A program that reads all of its input, and prints only at the end. awk is quick to start. */
const programWith = (fault) => `
  function out(line) { lines[count++] = line }
  {
    game = $0; total = last = now = points = 0;
    for (at = 1; at <= length(game); at++) {
      c = substr(game, at, 1);
      if (c == "*") { total += last + now; now *= 2 }
      else if (c == "#") { total -= 2 * now; now = -now }
      else if (index("SDT", c)) { last = now; now = points ^ index("SDT", c); total += now; points = 0 }
      else points = points * 10 + c;
    }
    ${fault};
    out(total);
  }
  END { if (!died) for (at = 0; at < count; at++) printf "%s%s", at ? "\\r\\n" : "", lines[at] }`;
const DIE = '{ died = 1; exit 1 }';

const judgeProgram = (fault, ...flags) =>
  judge({ 'dart.awk': programWith(fault) }, '--command', 'awk -f', ...flags);

test('a program may buffer, and print 37.0', async () => {
  expect(
    await judgeProgram('total = sprintf("%.1f", total)', IS_THOROUGH ? ALL_GAMES : {}),
  ).toMatchObject({
    ...CORRECT,
    games: IS_THOROUGH ? 970_299 : FEW,
    command: expect.stringMatching(/^awk -f .*dart.awk/),
    file: null,
  });
});

test('a line that is not a number is a failed game', async () => {
  const fault = `if (game ~ /#$/) { total = "oops"; if (!count) print "why" > "/dev/stderr" }`;
  expect(await judgeProgram(fault)).toMatchObject(
    failure(
      'wrong',
      { game: '1S1S1S#', returned: 'oops', actual: null, prints: 'why\n' },
      { games: FEW, wrong: fewLike(/#$/) },
    ),
  );
});

test.each([
  ['hangs', 'while (1) {}', 'timeout'],
  ['dies', DIE, 'crash'],
  ['skips the line', 'next', 'crash'],
  ...inCi(
    ['prints an extra line', 'out("debug")', 'wrong'],
    ['floods', 'while (1) printf "%999s", "x"', 'wrong'],
  ),
])('names the game on which it %s', async (_, fault, verdict) => {
  expect(await judgeProgram(`if (game ~ /#$/) ${fault}`, ...limitFor(verdict))).toMatchObject(
    failure(verdict, { game: '1S1S1S#' }),
  );
});

test('names the one game on which it dies', async () => {
  expect(await judgeProgram(`if (game == "7D#4T9S*") ${DIE}`)).toMatchObject(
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
