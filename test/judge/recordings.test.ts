import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { testFile } from '../support/cases.js';
import { printsOf } from '../support/recorder.js';
import { RECORDINGS, readKept } from '../support/recordings.js';
import { IS_THOROUGH } from '../support/thorough.js';

/** Outside CI, one trace of each language stands for the rest. */
const SAMPLE = /^(s01\.js|h05\.ts|s02\.py|s03\.java|s08\.cpp|n29\.swift)$/;

for (const path of readdirSync(RECORDINGS, { recursive: true })) {
  if (!path.endsWith('.br')) continue;
  const { name, text, run, copies, prints } = readKept(`${RECORDINGS}/${path}`);
  if (IS_THOROUGH || (run && SAMPLE.test(name)))
    testFile(name, `${path} is what its driver prints today`, async () => {
      expect(await printsOf(name, text, copies)).toEqual(prints);
    });
}
