import { devNull } from 'node:os';
import { STARDART, inProject, race, report, reportTime, run } from './tools.js';

/** For the last files of Python, Java and C++, no change is found, so the search runs to its end. */
const TRACED = [
  ['JavaScript', 4, ['s01.js', 's05.js', 'n04.js']],
  ['Python', 4, ['s02.py', 's06.py', 'n14.py']],
  ['Java', 5, ['s03.java', 'h03.java', 'n16.java']],
  ['C++', 5, ['s08.cpp', 'h04.cpp', 'n27.cpp']],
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
  for (const [language, atMost, names] of TRACED) {
    const ratios = names.map((name) => {
      const jobs = ['trace', 'check'].map((command) =>
        job(command, `test/cases/corpus/${name}`, 1),
      );
      const [traceMs, checkMs] = race(1, ...jobs);
      return traceMs / checkMs;
    });
    const ratio = Math.max(...ratios);
    const detail = `the largest of ${ratios.map((each) => each.toFixed(1)).join(', ')}`;
    const name = `trace ${language}: time / check`;
    report(name, `${ratio.toFixed(2)}×`, `≤ ${atMost}×`, ratio <= atMost, detail);
  }
}

export function review() {
  for (const [language, atMost, name] of REVIEWED) {
    const jobs = ['review', 'check'].map((command) => job(command, `examples/${name}`, 0));
    reportTime(`review ${language}: time / check`, race(3, ...jobs), atMost);
  }
}
