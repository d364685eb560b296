import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against hanging: real compilers and browsers run here.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
