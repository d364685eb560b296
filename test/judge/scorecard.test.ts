import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { totalsOf } from '../../bench/scorecard.js';
import { RULES } from '../../dist/fix/rules/table.js';
import { QUICKEN, folderWith } from '../support/cli.js';
import { LABELS, SCORECARD, TOTALS, readCorpus } from '../support/corpus.js';
import { IS_THOROUGH } from '../support/thorough.js';

test('each file of the corpus has a label and a row, and the kept totals are their sum', () => {
  const files = readdirSync('test/cases/corpus').filter(
    (name) => !/json$|md$|^teacher$/.test(name),
  );
  expect(LABELS.map(({ file }) => file)).toEqual(files.sort());
  expect(Object.entries(SCORECARD).map(([file, { faulty }]) => [file, faulty])).toEqual(
    LABELS.map(({ file, lines }) => [file, lines]),
  );
  const rules = RULES.map(({ name }) => name);
  expect(TOTALS).toEqual(totalsOf(Object.values(SCORECARD), rules));
});

test('the totals count leads and fixes against the faulty lines', () => {
  const row = (language, passesExamples, marks, fix) => ({
    language,
    passesExamples,
    faulty: [3],
    lead: marks.length > 1 ? 'So.' : null,
    marks,
    fix,
  });
  const rows = [
    row('java', true, [2, 3], { lines: [3], rules: ['a'], why: 'So.', isTeachers: true }),
    row('java', false, [4], { lines: [4], rules: ['a', 'b'], why: null }),
    row('cpp', true, [], null),
  ];
  const { groups, wins } = totalsOf(rows, ['a', 'b', 'c']);
  expect(wins).toEqual({ a: 2, b: 1, c: 0 });
  expect(groups).toMatchObject({
    cpp: { files: 1, leads: 0, marked: 0, fixes: 0 },
    'pass the examples': { files: 2, leads: 1, onlyInnocent: 0, fixes: 1 },
    all: {
      files: 3,
      leads: 1,
      marked: 2,
      onlyInnocent: 1,
      fixes: 2,
      atFaultyLine: 1,
      teachers: 1,
      withWhy: 1,
    },
  });
});

const advice = (...args) =>
  spawnSync(process.execPath, [...QUICKEN, 'bench/main.js', 'advice', ...args], {
    encoding: 'utf8',
  });

// The tests of fix run the same search.
test.runIf(IS_THOROUGH)('it scores any folder, and tells what a rule earns there', () => {
  const folder = folderWith({
    'a.js': readCorpus('h01.js'),
    'expected.json': '[{ "file": "a.js", "lines": [5] }, { "file": "gone.js", "lines": [1] }]',
  });
  const kept = () => readFileSync(join(folder, 'scorecard.json'), 'utf8');
  expect(advice(folder).stdout).toMatch(
    /^a\.js: wrong, faulty 5 \| a lead \| marks ✓ 4–5 \| fix ✓ 4–5 by swapNeighbours \| a why \| [\d.]+× and [\d.]+× check\n[^]*gone\.js was not run: unreadable/,
  );
  const before = kept();
  // On few games its simplest failure is another, and so are the values of the lead and the why.
  const lead = expect.stringContaining("the throws' points");
  const fix = { ...SCORECARD['h01.js'].fix, why: expect.stringContaining('`points` is') };
  expect(JSON.parse(before).files).toEqual({ 'a.js': { ...SCORECARD['h01.js'], lead, fix } });

  const { stdout } = advice(folder, '--without', 'swapNeighbours');
  expect(stdout).toMatch(
    /^a\.js: (?!.*by swapNeighbours)[^]*takes part in: 1\. Searched again without it: 1\./,
  );
  expect(kept()).toBe(before);
});

test('a folder without labels is refused in words', () => {
  expect(advice(folderWith())).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('expected.json must list'),
  });
});
