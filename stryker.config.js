export default {
  mutate: ['src/game/*.ts', 'src/check/diagnosis/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: 'test/support/mutation.config.js' },
  timeoutFactor: 1,
  incremental: true,
  reporters: ['clear-text', 'progress-append-only', 'html'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 90 },
};
