import { devNull } from 'node:os';
import { STARDART, inProject, race, report, reportTime, run } from './tools.js';

/** Wrong solutions among the tests' cases that have a fix, and the most that finding it may cost. */
const GROUPS = [
  ['JavaScript', 5, ['corpus/s01.js', 'corpus/s05.js', 'corpus/s09.js']],
  ['Python', 5, ['corpus/s02.py', 'corpus/s06.py', 'corpus/s10.py']],
  ['Java', 10, ['corpus/s03.java', 'corpus/h03.java', 'corpus/h14.java']],
  ['C++', 10, ['corpus/s04.cpp', 'corpus/s08.cpp', 'corpus/h04.cpp']],
];
const REVIEWED = [
  ['JavaScript', 3, 'solution.js'],
  ['Python', 3, 'solution.py'],
  ['Java', 4, 'Solution.java'],
  ['C++', 4, 'solution.cpp'],
];

const job = (command, path, status) => () =>
  run('node', [STARDART, command, inProject(path)], devNull, status);

function reportMedian(name, ratios, atMost) {
  const sorted = ratios.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const each = sorted.map((ratio) => ratio.toFixed(1)).join(', ');
  report(name, `${median.toFixed(2)}×`, `≤ ${atMost}×`, median <= atMost, `the median of ${each}`);
}

export function repair() {
  for (const [language, atMost, names] of GROUPS) {
    const times = names
      .map((name) => `test/cases/${name}`)
      .map((path) => race(1, job('check', path, 1), job('fix', path, 0), job('trace', path, 1)));
    reportMedian(
      `fix ${language}: time / check`,
      times.map(([check, fix]) => fix / check),
      atMost,
    );
    reportMedian(
      `trace ${language}: time / check`,
      times.map(([check, , trace]) => trace / check),
      2.5,
    );
  }
}

export function review() {
  for (const [language, atMost, name] of REVIEWED) {
    const jobs = ['review', 'check'].map((command) => job(command, `examples/${name}`, 0));
    reportTime(`review ${language}: time / check`, race(3, ...jobs), atMost);
  }
}
