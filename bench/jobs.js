import { devNull } from 'node:os';
import { STARDART, inProject, median, race, report, reportTime, run } from './tools.js';

const TRACED = [
  ['JavaScript', ['s01.js', 's05.js', 's09.js']],
  ['Python', ['s02.py', 's06.py', 's10.py']],
  ['Java', ['s03.java', 'h03.java', 'h14.java']],
  ['C++', ['s04.cpp', 's08.cpp', 'h04.cpp']],
];
const REVIEWED = [
  ['JavaScript', 3, 'solution.js'],
  ['Python', 3, 'solution.py'],
  ['Java', 4, 'Solution.java'],
  ['C++', 4, 'solution.cpp'],
];

const job = (command, path, status) => () =>
  run('node', [STARDART, command, inProject(path)], devNull, status);

export function trace() {
  for (const [language, names] of TRACED) {
    const ratios = names.map((name) => {
      const jobs = ['trace', 'check'].map((command) =>
        job(command, `test/cases/corpus/${name}`, 1),
      );
      const [traceMs, checkMs] = race(1, ...jobs);
      return traceMs / checkMs;
    });
    const ratio = median(ratios);
    const detail = `the median of ${ratios.map((each) => each.toFixed(1)).join(', ')}`;
    report(
      `trace ${language}: time / check`,
      `${ratio.toFixed(2)}×`,
      '≤ 2.5×',
      ratio <= 2.5,
      detail,
    );
  }
}

export function review() {
  for (const [language, atMost, name] of REVIEWED) {
    const jobs = ['review', 'check'].map((command) => job(command, `examples/${name}`, 0));
    reportTime(`review ${language}: time / check`, race(3, ...jobs), atMost);
  }
}
