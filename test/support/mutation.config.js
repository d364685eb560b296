import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import base from '../../vitest.config.js';

/** Stryker's probes make a loop over all games a hundred times slower. These do the same job. */
const cheapProbes = {
  name: 'cheap-probes',
  enforce: 'pre',
  transform(code) {
    if (!code.includes('stryMutAct_')) return null;
    const lighter = code
      .replace(/stryMutAct_\w+\(("\d+")\)/g, '(stryker.activeMutant === $1)')
      .replace(
        /stryCov_\w+\("(\d+)"[^)]*\)/g,
        '(covered[$1] === stryker.currentTestId || ((covered[$1] = stryker.currentTestId), $&))',
      );
    return `const stryker = (globalThis.__stryker__ ??= {}), covered = Array(9999).fill(null);${lighter}`;
  },
};

/** A mutant's run ends at its first failing test. */
class SlowestLast extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      ['effect', 'score', 'pattern', 'mistakes'].findIndex((name) =>
        moduleId.endsWith(`${name}.test.ts`),
      );
    return files.toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  plugins: [cheapProbes],
  test: {
    ...base.test,
    include: ['test/{game,diagnosis}/*.test.ts'],
    sequence: { sequencer: SlowestLast },
  },
});
