import { execSync } from 'node:child_process';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, stardart, start } from '../support/cli.js';

test('serves the page on 127.0.0.1, and nothing else', async () => {
  const { child, result } = start(['web', '--port', '0', '--json']);
  onTestFinished(() => void child.kill());
  const { hostname, port } = new URL(JSON.parse(await vi.waitUntil(() => result.out, 60_000)).url);
  const status = (path, method = 'GET') =>
    new Promise((resolve) =>
      request({ hostname, port, path, method }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );

  expect(hostname).toBe('127.0.0.1');
  expect([await status('/'), await status('/index.html?x'), await status('/', 'POST')]).toEqual([
    200, 200, 405,
  ]);
  for (const path of ['/../index.js', '/%2e%2e/index.js', '/..\\index.js', '//', '/%'])
    expect(await status(path)).toBe(404);
  expect(await stardart(['web', '--port', port])).toEqual({
    out: '',
    err: expect.stringContaining(`Port ${port} is in use`),
    status: 2,
  });
});

test('started by npx, it gives the page a command that works in any folder', async () => {
  const { child, result } = start(['web', '--port', '0'], {
    env: { npm_lifecycle_script: 'stardart' },
  });
  onTestFinished(() => void child.kill());
  const page = await (await fetch(await vi.waitUntil(() => result.out.trim(), 60_000))).text();
  const command = decodeURIComponent(/data-command="([^"]*)"/.exec(page)[1]);
  expect(execSync(`${command} 1S2D3T`, { cwd: folderWith(), encoding: 'utf8' })).toBe('32\n');
});
