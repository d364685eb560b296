export default {
  mutate: ['src/game/*.ts', 'src/diagnosis/*.ts'],
  testRunner: 'vitest',
  testFiles: ['test/game/*.test.ts', 'test/diagnosis/*.test.ts'],
  reporters: ['clear-text', 'progress-append-only', 'html'],
  thresholds: { break: 90 },
};
