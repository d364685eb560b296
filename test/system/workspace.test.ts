import { existsSync, unlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Workspace } from '../../src/system/workspace.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, unlinkSync: vi.fn(fs.unlinkSync) };
});

const busy = () => {
  throw Object.assign(new Error('busy'), { code: 'EBUSY' });
};

test('a folder that stays busy does not make closing throw, and one that frees up is removed', async () => {
  const workspace = new Workspace(undefined);
  workspace.write('임시/a.exe', '');
  await vi.mocked(unlinkSync).withImplementation(busy, () => workspace.close());
  expect(existsSync(workspace.folder)).toBe(true);

  vi.mocked(unlinkSync).mockImplementationOnce(busy);
  await workspace.close();
  expect(existsSync(workspace.folder)).toBe(false);
});
