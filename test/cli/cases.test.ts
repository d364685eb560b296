import { expect, test } from 'vitest';
import { jsonLines, stardart } from '../support/cli.js';
import { allGames, referenceScore } from '../support/reference.js';

test('in a pipe, each line is a game, a tab and its score', async () => {
  const { out, err } = await stardart(['cases']);
  const rows = out
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(rows).toEqual(rows.map(([game]) => [game, String(referenceScore(game))]));
  expect(rows).toHaveLength(12);
  expect(err).toContain('proves far less than stardart check');
});

test('JSON says what each game probes', async () => {
  const cases = jsonLines((await stardart(['cases', '--json', '--lang', 'ko'])).out);
  expect(cases.at(-1)).toEqual({
    game: '10T*10T*10T*',
    score: 10_000,
    probe: 'highest',
    text: '가장 긴 게임이자 가장 높은 총점',
  });
});

test('--all lists every game in order', async () => {
  const { out } = await stardart(['cases', '--all']);
  expect(
    out ===
      allGames()
        .map((game) => `${game}\t${referenceScore(game)}\n`)
        .join(''),
  ).toBe(true);
  expect((await stardart(['cases', '--all', '--json'])).out.slice(-37)).toBe(
    '{"game":"10T#10T#10T#","score":-3000}\n'.slice(-37),
  );
});

test('it takes no argument', async () => {
  expect(await stardart(['cases', '5'])).toMatchObject({ out: '', status: 2 });
});
