import { expect, test } from 'vitest';
import { toLeadReport } from '../../src/output/lead.js';
import { findLead } from '../../src/observe/lead/lead.js';
import { LABELS, SCORECARD, isRecorded, readCorpus } from '../support/corpus.js';
import { recordedTrace } from '../support/recordings.js';

const traceOf = (name, game) => recordedTrace(name, readCorpus(name), game);

/** A known shortcoming. A file leaves this list when it gets a lead. */
const NO_LEAD = { 'h01.js': 60, 'h09.js': 60, 'h10.py': 60, 'return-in-loop.py': 24 };

const LED = LABELS.filter(({ file }) => isRecorded(file) && !(file in NO_LEAD));

test.each(LED)(
  "$file has the scorecard's lines and words, and a faulty line",
  async ({ file, lines: faulty }) => {
    const { lines, text } = toLeadReport((await traceOf(file)).lead, 'en');
    expect({ lines, text }).toEqual(SCORECARD[file].lead);
    expect(lines.filter((line) => faulty.includes(line))).not.toEqual([]);
  },
);

// A trace that ran out of time would give no lead either, but would have fewer passing games.
test.each(Object.entries(NO_LEAD))(
  '%s has no lead, from %i passing games',
  async (file, passing) => {
    const { lead, executions } = await traceOf(file);
    expect([lead, SCORECARD[file].lead, executions.length - 1]).toEqual([null, null, passing]);
  },
);

test('it names the value, in either language', async () => {
  const { lead } = await traceOf('s01.js');
  expect([toLeadReport(lead, 'en'), toLeadReport(lead, 'ko').text]).toMatchInlineSnapshot(`
    [
      {
        "actual": "[1, 1]",
        "expected": "[1, 2]",
        "lines": [
          9,
          17,
        ],
        "name": "board",
        "role": "earlier-values",
        "text": "On all 60 passing games tried, \`board\` after line 22 is the values of the throws before this one. On throw 3 it is [1, 1], and should be [1, 2].",
      },
      "통과하는 게임 60개를 살펴보니, 22번째 줄을 지난 뒤 \`board\` 값은 항상 그 기회보다 앞선 기회들의 값입니다. 3번째 기회에서는 값이 다릅니다. 실제: [1, 1], 올바른 값: [1, 2]",
    ]
  `);
});

test('it follows a crash back to the length that went stale', async () => {
  const { lead } = await traceOf('s12.py');
  expect(toLeadReport(lead, 'en')).toMatchInlineSnapshot(`
    {
      "actual": "IndexError: list index out of range",
      "expected": "",
      "lines": [
        4,
        5,
        6,
        7,
        8,
        9,
        10,
      ],
      "name": "toks[pos].isdigit()",
      "role": "no-error",
      "text": "On all 60 passing games tried, line 7 gives no error. Here it does: IndexError: list index out of range",
    }
  `);
});

test('it is left out where too few games pass', async () => {
  const [failing, ...passing] = (await traceOf('s05.js')).executions;
  expect(findLead(passing.slice(0, 19), failing, true)).toBe(null);
  expect(findLead(passing.slice(0, 20), failing, true)).toMatchObject({ lines: [9], games: 20 });
});
