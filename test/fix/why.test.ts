import { expect, test } from 'vitest';
import { diffOf } from '../../src/fix/explain/diff.js';
import { whyText } from '../../src/output/fix.js';
import { LABELS, SCORECARD, isRecorded, readCorpus } from '../support/corpus.js';
import {
  IS_RECORDING,
  candidatesAfter,
  recordedTrace,
  recordedWhy,
} from '../support/recordings.js';
import { IS_THOROUGH } from '../support/thorough.js';

// After an earlier change the code is no longer the user's, so only a fix of one change has a why.
const FIXED = LABELS.map(({ file }) => file).filter(
  (file) => isRecorded(file) && SCORECARD[file].fix?.rules.length === 1,
);

// Outside CI, every third file stands for the rest.
test.each(FIXED.filter((_, index) => IS_THOROUGH || IS_RECORDING || index % 3 === 0))(
  "%s has the scorecard's fix among its candidates, and its why",
  async (file) => {
    const { diff, rules, why } = SCORECARD[file].fix;
    const trace = await recordedTrace(file, readCorpus(file));
    const fix = candidatesAfter(trace)
      .filter(({ rule }) => rule === rules[0])
      .find(({ text }) => diffOf(trace.text, text).diff.trimEnd() === diff.join('\n'));
    expect(fix).toBeDefined();
    expect(whyText({ why: await recordedWhy(trace, fix) }, 'en')).toBe(why);
  },
);
