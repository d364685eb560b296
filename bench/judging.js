import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARDART, inProject, median, race, reportTime, run } from './tools.js';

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

function cppLoop(solution, folder) {
  run('g++', ['-O2', '-include', solution, '-o', join(folder, 'loop'), baseline('loop.cpp')]);
  run(join(folder, 'loop'), []);
}

export function cpp(folder) {
  against('C++', 'solution.cpp', 2.5, () => cppLoop(inProject('examples/solution.cpp'), folder));
}

/** One round, since it takes minutes. */
export function regex(folder) {
  const solution = baseline('regex.cpp');
  const check = () => run('node', [STARDART, 'check', solution, '--budget', '600']);
  const times = race(1, check, () => cppLoop(solution, folder));
  reportTime('check C++ regex: time / loop', times, 0.75);
}

/** Each diagnosis is timed in a new process, cold, as `check` runs it. The slowest fault counts. */
export function diagnosis() {
  const timeOf = (fault) => {
    const times = Array.from({ length: 5 }, () =>
      Number(run('node', [inProject('bench/diagnose.js'), fault])),
    );
    return median(times);
  };
  const slowest = Math.max(
    ...['one-clause', 'three-clauses', 'scattered', 'nearly-all'].map(timeOf),
  );
  const [loop] = race(7, () => run('node', [baseline('loop.js')]));
  reportTime('diagnosis: time / JS loop', [slowest, loop], 1);
}

/** Each busy process is detached, so that the system gives it as large a share as any of ours. */
export function busy() {
  const spin = 'for (const end = Date.now() + 300_000; Date.now() < end; );';
  const others = Array.from({ length: 16 }, () =>
    spawn('node', ['-e', spin], { detached: true, stdio: 'ignore' }),
  );
  try {
    const check = () => run('node', [STARDART, 'check', inProject('examples/solution.js')]);
    reportTime(
      'check JavaScript, busy machine',
      race(5, check, () => run('node', [baseline('loop.js')])),
      2.5,
    );
  } finally {
    for (const other of others) other.kill();
  }
}

/** Four times the source should take at most four times as long. */
export function reading(folder) {
  const fillers = {
    'solution.cpp': (index) => `// ${index} ${'a long comment '.repeat(5)}\n`,
    'solution.js': (index) => `function helper${index}(a, b) { return a * ${index} + b; }\n`,
    'solution.py': (index) => `table${index} = [${index}, 'text']\n`,
  };
  for (const [name, filler] of Object.entries(fillers)) {
    const checks = [1_000_000, 250_000].map((size) => {
      let text = '';
      for (let index = 0; text.length < size; index++) text += filler(index);
      const file = join(folder, `${size}-${name}`);
      const example = readFileSync(inProject(`examples/${name}`), 'utf8');
      writeFileSync(
        file,
        name.endsWith('.cpp') ? example.replace('  return', `${text}  return`) : text + example,
      );
      return () => run('node', [STARDART, 'check', file, '--game', '1S2D*3T']);
    });
    reportTime(`1 MB / 250 kB of ${name}`, race(3, ...checks), 4);
  }
}
