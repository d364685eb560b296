import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const PRELUDE = `import { inject } from 'vitest';
  const MUTANT = Number(inject('activeMutant') ?? -1), covered = Array(9999).fill(null);`;
const TEST = 'globalThis.__stryker__.currentTestId';

/** Stryker's probes make a loop over all games a hundred times slower. V8 folds these away. */
const cheapProbes = {
  name: 'cheap-probes',
  enforce: 'pre',
  transform(code) {
    if (!code.includes('stryMutAct_')) return null;
    const lighter = code
      .replace(/stryMutAct_\w+\("(\d+)"\)/g, '(MUTANT === $1)')
      .replace(
        /stryCov_\w+\("(\d+)"[^)]*\)/g,
        `(MUTANT >= 0 || covered[$1] === ${TEST} || ((covered[$1] = ${TEST}), $&))`,
      );
    return PRELUDE + lighter;
  },
};

/** A mutant's run ends at its first failing test. */
class SlowestLast extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      ['score', 'pattern'].findIndex((name) => moduleId.endsWith(`${name}.test.ts`));
    return files.toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  plugins: [cheapProbes],
  test: {
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    include: ['test/{game,diagnosis}/*.test.ts'],
    // These take the longest, and kill little that the others miss.
    exclude: ['**/{mistakes,typed}.test.ts'],
    sequence: { sequencer: SlowestLast },
  },
});
