import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BINARY, stardart } from '../support/cli.js';

// A solution's name in place of a command gets a suggestion, and nothing is run.

test.each([
  ['stardart', ''],
  ['npx stardart', 'stardart'],
])('a command is suggested as %s, with the language that was asked for', async (start, script) => {
  const { err } = await stardart(['a.py', '--lang', 'ko'], {
    env: { npm_lifecycle_script: script },
  });
  expect(err.split('\n').at(-2)).toBe(`  ${start} check a.py --lang ko`);
});

test('so it is when Node is given the file', () => {
  const env = { ...process.env, npm_lifecycle_script: '' };
  const { stderr } = spawnSync(process.execPath, [BINARY, 'a.py'], { env, encoding: 'utf8' });
  expect(stderr).toContain('  node dist/cli/main.js check a.py\n');
});
