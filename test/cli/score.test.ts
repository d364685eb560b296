import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/index.js';
import { folderWith, jsonLines, stardart } from '../support/cli.js';

describe('score', () => {
  test.each([
    [['1S2D*3T'], '37\n'],
    [['score', '1S2D*3T', '1t 2d 3d#'], '37\n-4\n'],
    [['--throws', '2', '--max-points=20', '20T*1S'], '16001\n'],
    [['--json', '1s 2d* 3t'], '{"game":"1S2D*3T","score":37}\n'],
  ])('%j', async (args, out) => {
    expect(await stardart(args)).toEqual({ out, err: '', status: 0 });
  });

  test('the caret points into the text as typed, wide characters too', async () => {
    expect(await stardart(['１Ｓ 2* 3T'])).toEqual({
      out: '',
      err: 'The points have no bonus: expected S, D or T.\n  １Ｓ 2* 3T\n        ^\n',
      status: 1,
    });
  });

  test('an invalid game among others keeps its place', async () => {
    expect(await stardart(['1S1S1S', '-1S2D3T', '2S2S2S'])).toMatchObject({
      out: '3\ninvalid\n6\n',
      status: 1,
    });
  });

  test('an invalid game in JSON', async () => {
    const { out } = await stardart(['--json', '1ㄴ2ㅇ*3ㅅ']);
    expect(jsonLines(out)).toEqual([
      {
        game: '1ㄴ2ㅇ*3ㅅ',
        error: {
          code: 'korean-keyboard',
          offset: 1,
          message: expect.stringContaining('Did you mean 1S2D*3T?'),
        },
      },
    ]);
  });

  test('control characters never reach the terminal', async () => {
    const { out, err } = await stardart(['--json', '1S\x1b[2J\x9b\u202e']);
    expect(err).toContain('1S\\x1b[2J\\x9b\\u202e');
    expect(out).toContain('1S\\u001b[2J\\u009b\\u202e');
  });

  test.each(['score', 'explain'])(
    '%s notices a game that the shell split or expanded',
    async (command) => {
      const split = await stardart([command, '1S', '2D*', '3T']);
      expect(split).toMatchObject({
        status: 1,
        err: expect.stringContaining('Put it in quotes: "1S2D*3T"'),
      });

      const cwd = folderWith({ 'notes.txt': '', '1S2D3T': '' });
      expect((await stardart([command, '1S2D', 'notes.txt', '3T'], { cwd })).err).toContain(
        'unquoted *',
      );
      expect((await stardart([command, '1S2D3T'], { cwd })).err).toContain('unquoted *');
    },
  );
});

describe('explain', () => {
  test('shows which star doubled what', async () => {
    expect((await stardart(['explain', '1D#2S*3S'])).out).toBe(
      [
        "Throw 1   1D#   1² × (-1) × 2   = -2   its own penalty ×(-1), throw 2's star ×2",
        'Throw 2   2S*   2¹ × 2          = 4    its own star ×2',
        'Throw 3   3S    3¹              = 3',
        'Score     -2 + 4 + 3 = 5\n',
      ].join('\n'),
    );
  });

  test('--json is the explanation', async () => {
    expect(jsonLines((await stardart(['explain', '--json', '1S*2T*3S'])).out)).toEqual([
      explain('1S*2T*3S'),
    ]);
  });
});

describe('usage', () => {
  test.each([
    [['scroe', '1S2D3T'], 'Unknown command: scroe'],
    [['constructor'], 'Unknown command'],
    [['--colour', '1S2D3T'], 'no option --colour'],
    [['explain', '--file', 'x'], 'no option --file'],
    [['--file'], '--file needs a value'],
    [['--file', '--json'], '--file needs a value'],
    [['--file', 'a', '--file', 'b'], 'only once'],
    [['--file', 'a', '1S2D3T'], 'not both'],
    [['--json=yes', '1S2D3T'], 'takes no value'],
    [['--lang', 'fr', '1S2D3T'], 'en or ko'],
    [['--throws', '1e2', '1S'], 'from 1 to 1000'],
    [['--max-points', '1001', '1S'], 'from 1 to 1000'],
    [['explain'], 'Give a game'],
    [['explain', '1S1S1S', '2S2S2S'], 'one game'],
  ])('%j is a usage error', async (args, cause) => {
    expect(await stardart(args)).toEqual({
      out: '',
      err: expect.stringContaining(cause),
      status: 2,
    });
  });

  test.each([[['--help']], [['score', '-h']], [['help', 'explain']]])(
    '%j shows examples',
    async (args) => {
      expect(await stardart(args)).toMatchObject({
        out: expect.stringContaining('Examples:'),
        status: 0,
      });
    },
  );

  test('--version', async () => {
    expect((await stardart(['--version'])).out).toBe(
      `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
    );
  });

  test.each([
    [[], { LANG: 'ko_KR.UTF-8' }, '보너스'],
    [[], { LANG: 'ko_KR.UTF-8', LC_ALL: 'C' }, 'bonus'],
    [[], { LANG: 'kok_IN' }, 'bonus'],
    [['--lang', 'en'], { LC_MESSAGES: 'ko_KR' }, 'bonus'],
    [['--lang=ko'], {}, '보너스'],
  ])('%j with %j picks the language', async (args, env, word) => {
    expect((await stardart([...args, '1S2D3'], { env })).err).toContain(word);
  });
});
