import { expect, test } from 'vitest';
import { diffOf } from '../../src/repair/diff.js';
import { whyText } from '../../src/reports/fix.js';
import { LABELS, SCORECARD, isRecorded, readCorpus } from '../support/corpus.js';
import { candidatesAfter, recordedTrace, recordedWhy } from '../support/recordings.js';

// After an earlier change the code is no longer the user's, so only a fix of one change has a why.
const FIXED = LABELS.map(({ file }) => file).filter(
  (file) => isRecorded(file) && SCORECARD[file].fix?.rules.length === 1,
);

test.each(FIXED)("%s has the scorecard's fix among its candidates, and its why", async (file) => {
  const { diff, rules, why } = SCORECARD[file].fix;
  const trace = await recordedTrace(file, readCorpus(file));
  const fix = candidatesAfter(trace)
    .candidates.filter(({ rule }) => rule === rules[0])
    .find(({ text }) => diffOf(trace.text, text).diff.trimEnd() === diff.join('\n'));
  expect(fix).toBeDefined();
  expect(whyText({ why: await recordedWhy(trace, fix) }, 'en')).toBe(why);
});
