import { devNull } from 'node:os';
import { STARDART, inProject, race, report, run } from './tools.js';

/** The wrong solutions among the tests' cases that have a fix, and the most that finding it may cost. */
const GROUPS = [
  ['JavaScript', 5, ['s01.js', 's05.js', 's09.js', 's11.js']],
  ['Python', 5, ['s02.py', 's06.py', 's10.py', 's12.py']],
  ['Java', 25, ['s03.java']],
  ['C++', 25, ['s08.cpp']],
];

function reportMedian(name, ratios, atMost) {
  const sorted = ratios.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const each = sorted.map((ratio) => ratio.toFixed(1)).join(', ');
  report(name, `${median.toFixed(2)}×`, `≤ ${atMost}×`, median <= atMost, `the median of ${each}`);
}

export function repair() {
  for (const [language, atMost, names] of GROUPS) {
    const times = names.map((name) => {
      const job = (command, status) => () =>
        run('node', [STARDART, command, inProject(`test/cases/wrong/${name}`)], devNull, status);
      return race(1, job('check', 1), job('fix', 0), job('trace', 1));
    });
    reportMedian(
      `fix ${language}: time / check`,
      times.map(([check, fix]) => fix / check),
      atMost,
    );
    reportMedian(
      `trace ${language}: time / check`,
      times.map(([check, , trace]) => trace / check),
      2,
    );
  }
}
