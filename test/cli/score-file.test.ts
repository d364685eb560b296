import { existsSync, openSync } from 'node:fs';
import { Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { lineBlocks } from '../../src/cli/lines.js';
import { folderWith, jsonLines, stardart, start } from '../support/cli.js';
import { FEW_TEXTS } from '../support/conditions.js';
import { allGames, referenceScore } from '../support/reference.js';
import { IS_THOROUGH } from '../support/thorough.js';

const CLEAN = '1S2D*3T\n１Ｔ 2d 3d#\n10T*10T*10T*\n';

test.each([
  ['LF', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['blank lines', `\ufeff\n${CLEAN.replaceAll('\n', '\n \t\n\n')}`],
  ['no last newline', CLEAN.trimEnd()],
  ['UTF-16LE', iconv.encode(CLEAN.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true })],
  ['UTF-16BE', iconv.encode(CLEAN, 'utf-16be', { addBOM: true })],
  ['UTF-16 with no BOM', iconv.encode(CLEAN, 'utf-16le')],
  ['CP949', iconv.encode(CLEAN, 'cp949')],
])('%s gives the clean result', async (_, input) => {
  const clean = { out: '37\n-4\n10000\n', err: '', status: 0 };
  expect(await stardart(['--file', 'games'], { cwd: folderWith({ games: input }) })).toEqual(clean);
  expect(await stardart([], { input })).toEqual(clean);
});

test('with CRLF across many chunks, each game keeps its score and line', async () => {
  const games = IS_THOROUGH ? allGames() : Array(10).fill(FEW_TEXTS).flat();
  const cwd = folderWith({ games: `${games.join('\r\n')}\r\noops` });
  const { out, err } = await stardart(['--file', 'games'], { cwd });
  expect(out === `${games.map(referenceScore).join('\n')}\ninvalid\n`).toBe(true);
  expect(err).toContain(`games, line ${games.length + 1}:`);
});

test('UTF-16 may arrive a byte at a time', async () => {
  const bytes = [...iconv.encode(CLEAN, 'utf-16le', { addBOM: true })].map((byte) =>
    Buffer.of(byte),
  );
  const blocks = await Readable.from(lineBlocks(Readable.from(bytes))).toArray();
  expect(Buffer.from(blocks.join(''), 'latin1').toString()).toBe(CLEAN);
});

test('a bad line keeps its place, and the rest is scored', async () => {
  const input = '1S1S1S\n\n1S2D\n3T\n2S2S2S';
  const { out, err, status } = await stardart(['--file', '-'], { input });
  expect([out, status]).toEqual(['3\ninvalid\ninvalid\n6\n', 1]);
  expect(err).toContain(
    'standard input, line 3: The game has too few throws: expected 3 throws.\n  1S2D\n      ^\n',
  );

  expect(jsonLines((await stardart(['--json'], { input })).out)).toMatchObject([
    { game: '1S1S1S', score: 3, line: 1 },
    { error: { code: 'too-few-throws', offset: 4 }, line: 3 },
    { line: 4 },
    { game: '2S2S2S', score: 6, line: 5 },
  ]);
});

test('other rules apply to files', async () => {
  const { out } = await stardart(['--throws', '1', '--max-points', '1000'], {
    input: '1000T*\n1000T#\n128D\n0S',
  });
  expect(out).toBe('2000000000\n-1000000000\n16384\n0\n');
});

test('64 KiB is the longest line', async () => {
  const input = `${'1S1S1S'.padEnd(65_536)}\r${'1S1S1S'.padEnd(65_537)}\n2S2S2S\nx`;
  const { out } = await stardart(['--json'], { input });
  expect(jsonLines(out)).toMatchObject([
    { score: 3 },
    { error: { code: 'line-too-long' }, line: 2 },
    { score: 6, line: 3 },
    { line: 4 },
  ]);
});

test('a long line is refused before it ends', async () => {
  const { child, result, done } = start([]);
  child.stdin.write('1'.repeat(70_000));
  await vi.waitUntil(() => result.err.includes('64 KiB'), 60_000);
  child.stdin.end(`${'1'.repeat(200_000)}\n1S1S1S`);
  expect(await done).toMatchObject({ out: 'invalid\n3\n', status: 1 });
});

test.each([
  ['missing', 'no such file'],
  ['.', 'it is a folder'],
])('%s cannot be read', async (path, cause) => {
  expect(await stardart(['--file', path])).toEqual({
    out: '',
    err: `Cannot read ${path}: ${cause}.\n`,
    status: 2,
  });
});

test('a closed pipe ends quietly', async () => {
  const { child, done } = start([]);
  child.stdout.once('data', () => child.stdout.destroy());
  child.stdin.end('1S2D*3T\n'.repeat(1_000_000));
  expect(await done).toMatchObject({ err: '', status: 0 });
});

test.runIf(existsSync('/dev/full')).each([[[]], [['1S2D*3T']]])(
  'a full disk does not: %j',
  async (args) => {
    const { err, status } = await stardart(args, {
      input: CLEAN,
      stdout: openSync('/dev/full', 'w'),
    });
    expect([err, status]).toEqual(['Cannot write the output: the disk is full.\n', 2]);
  },
);
