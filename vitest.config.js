import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/setup.ts'],
  // Only a guard against hanging: real compilers and browsers run here.
  testTimeout: 240_000,
  hookTimeout: 120_000,
};

/** Each of their tests diagnoses a million answers. */
const SLOW = ['test/diagnosis/{pattern,mistakes}.test.ts'];

export default defineConfig({
  test: {
    // One more than the default: most tests wait for a process at least some of the time.
    maxWorkers: availableParallelism(),
    projects: [
      // These need no build, toolchain or browser.
      {
        test: {
          ...shared,
          name: 'quick',
          include: ['test/{game,diagnosis,source,trial,repair}/*.test.ts'],
          exclude: SLOW,
          isolate: false,
        },
      },
      {
        test: {
          ...shared,
          name: 'full',
          include: ['test/{cli,judge,web}/*.test.ts', 'test/*.test.ts', ...SLOW],
        },
      },
    ],
  },
});
