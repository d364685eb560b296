import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/setup.ts'],
  // Only a guard against hanging: real compilers and browsers run here.
  testTimeout: 240_000,
  hookTimeout: 120_000,
  // A worker keeps its grammars, its built drivers and its optimised code from file to file.
  isolate: false,
};

/** Through Vite, each use of an import is a call, which makes a loop over all games crawl. */
const withBuild = (name, include) => ({
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: `${resolve('dist')}/` }] },
  test: { ...shared, name, include, server: { deps: { external: [`${resolve('dist')}/`] } } },
});

/** They hold a million games. A worker that has grown so large is slow to start a process. */
const LARGE = ['test/diagnosis/{pattern,mistakes}.test.ts', 'test/{sweep,cli}/*.test.ts'];

export default defineConfig(({ mode }) => ({
  test: {
    // More than there are cores: most tests wait for a process at least some of the time.
    maxWorkers: availableParallelism() + 1,
    projects: [
      // These need no build, toolchain or browser.
      {
        test: {
          ...shared,
          name: 'quick',
          include: ['test/{game,diagnosis,syntax,trace,fix,system}/**/*.test.ts'],
          exclude: LARGE,
          env: { STARDART_MODE: mode },
        },
      },
      withBuild('large', LARGE),
      withBuild('page', ['test/web/*.test.ts']),
      withBuild('judge', ['test/judge/*.test.ts', 'test/*.test.ts']),
    ],
  },
}));
