import { join } from 'node:path';
import { STARDART, inProject, race, reportTime, run } from './tools.js';

const baseline = (name) => inProject(`bench/baselines/${name}`);

/** The whole `check` command against a bare loop over the same solution, compiling included. */
function against(language, example, atMost, bareLoop) {
  const check = () => run('node', [STARDART, 'check', inProject(`examples/${example}`)]);
  reportTime(`check ${language}: time / loop`, race(7, check, bareLoop), atMost);
}

export function javascript() {
  against('JavaScript', 'solution.js', 2, () => run('node', [baseline('loop.js')]));
}

export function python() {
  against('Python', 'solution.py', 1, () =>
    run('python3', ['-B', baseline('loop.py'), inProject('examples')]),
  );
}

export function java(folder) {
  against('Java', 'Solution.java', 2, () => {
    run('javac', ['-d', folder, baseline('Loop.java'), inProject('examples/Solution.java')]);
    run('java', ['-cp', folder, 'Loop']);
  });
}

export function cpp(folder) {
  against('C++', 'solution.cpp', 2, () => {
    run('g++', ['-O2', '-o', join(folder, 'loop'), baseline('loop.cpp')]);
    run(join(folder, 'loop'), []);
  });
}

/** Each diagnosis is timed in a new process, cold, as `check` runs it. The slowest fault counts. */
export function diagnosis() {
  const median = (fault) => {
    const times = Array.from({ length: 5 }, () =>
      Number(run('node', [inProject('bench/diagnose.js'), fault])),
    );
    return times.sort((a, b) => a - b)[2];
  };
  const slowest = Math.max(
    ...['one-clause', 'three-clauses', 'scattered', 'nearly-all'].map(median),
  );
  const [loop] = race(7, () => run('node', [baseline('loop.js')]));
  reportTime('diagnosis: time / JS loop', [slowest, loop], 1);
}
