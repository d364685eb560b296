import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { whyText } from '../../src/output/fix.js';
import { LABELS, SCORECARD, isRecorded, readCorpus } from '../support/corpus.js';
import {
  IS_RECORDING,
  candidatesAfter,
  recordedTrace,
  recordedWhy,
} from '../support/recordings.js';
import { IS_THOROUGH } from '../support/thorough.js';

const FIXED = LABELS.map(({ file }) => file).filter(
  (file) => isRecorded(file) && SCORECARD[file].fix,
);

// Outside CI, every third file stands for the rest.
test.each(FIXED.filter((_, index) => IS_THOROUGH || IS_RECORDING || index % 3 === 0))(
  "%s has the scorecard's fix among its candidates, and its why",
  async (file) => {
    const { diff, rules, why } = SCORECARD[file].fix;
    const trace = await recordedTrace(file, readCorpus(file));
    const fixedText = applyPatch(trace.text, diff.join('\n'));
    expect(whyText({ why: await recordedWhy(trace, fixedText) }, 'en')).toBe(why);

    // A later change is made to code that is no longer the user's.
    if (rules.length > 1) return;
    const ofItsRule = candidatesAfter(trace).filter(({ rule }) => rule === rules[0]);
    expect(ofItsRule.map(({ text }) => text)).toContain(fixedText);
  },
);
