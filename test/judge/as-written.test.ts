import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testCases, testFile } from '../support/cases.js';
import { folderWith } from '../support/cli.js';
import { check } from '../support/jobs.js';
import { ONE_GAME, RIGHT, failure, judge } from '../support/judge.js';
import { JS, PYTHON } from '../support/sources.js';
import { IS_THOROUGH } from '../support/thorough.js';

// These differ only in how they load, so one game says as much as all.
testCases(
  'as-written',
  async (file, { verdict, reason, warning }) => {
    const expected = { correct: 'likely-correct' }[verdict] ?? verdict;
    expect(await check(file, { game: '10S*2D#3T*' })).toMatchObject({
      verdict: expected,
      reason: { code: reason ?? 'one-game' },
      warnings: warning ? [{ code: warning }] : [],
    });
  },
  (file) => IS_THOROUGH || !/^(Printer|Korean|int-|type-|never-|slow-)/.test(file),
);

/** Each set-up leaves `n` where `one()` finds it. The solution multiplies by that. */
const SCRIPTS = {
  'dart.js': {
    run: (file) => [process.execPath, file],
    setUps: [
      (n) =>
        `const T = {};\nconst same = (x) => x;\nfor (const k of 'ab') T[k] = same(${n});\nconst one = () => T.b ?? 1;`,
      (n) => `let G = 1;\nfunction init() { G = ${n} }\ninit()\nfunction one() { return G }`,
      (n) =>
        `if (!String.prototype.one) { String.prototype.one = () => ${n} }\nconst one = () => ''.one()`,
      (n) =>
        `class Box { static n = 1 }\nObject.assign(Box, { n: ${n} });\nconst { n } = Box, one = () => n`,
      (n) => `var G = 1;\nif (require.main === module) { G = ${n} }\nvar one = () => G`,
      (n) => `let G = 1;\ntry { require('no-such') } catch { G = ${n} }\nconst one = () => G`,
      (n) =>
        `const T = [];\nfor (const k of [0, 1]) { /*TRY*/ T[k] = ${n} }\nconst one = () => T[1] ?? 1`,
    ],
    solutions: [
      `let calls = 0;\nfunction solution(game) { ${JS} return total * one() + calls++ }`,
      `let calls = 0;\nconst solution = (game) => { ${JS} return total * one() + calls++ };`,
    ],
    inner: `if (typeof solution === 'function') solution('1S1S1S');`,
    tryOuts: [
      `console.log(solution('1S2D*3T'));`,
      `const answer = solution(require('fs').readFileSync('input.txt'));`,
      `;['1S1S1S'].map(solution);`,
      `;(function main() { while (true) solution('1S1S1S') })();`,
      `test('it', () => expect(solution('1S1S1S')).toBe(3));`,
      `process.exit(1);`,
    ],
    print: `console.log(solution('10S*2D#3T*'))`,
  },
  'dart.py': {
    run: (file) => ['python3', file],
    setUps: [
      (n) =>
        `T = {}\ndef same(x): return x\nfor k in 'ab': T[k] = same(${n})\ndef one(): return T.get('b', 1)`,
      (n) => `G = 1\ndef init():\n    global G\n    G = ${n}\ninit()\none = lambda: G`,
      (n) => `R = []\n@R.append\ndef f(): return ${n}\ndef one(): return R[0]() if R else 1`,
      (n) => `G = 1\nif G:\n    /*TRY*/\n    G = ${n}\ndef one(): return G`,
      (n) => `G = 1\ntry: import no_such\nexcept ImportError: G = ${n}\ndef one(): return G`,
      (n) => `T = [1, 1]\nfor k in 0, 1:\n    /*TRY*/\n    T[k] = ${n}\ndef one(): return T[1]`,
    ],
    solutions: [
      `calls = []\ndef solution(game):\n    ${PYTHON}\n    calls.append(1)\n    return total * one() * len(calls)`,
    ],
    inner: `print(solution('1S1S1S'))`,
    tryOuts: [
      `assert solution('1S2D*3T') == 37`,
      `game = input()\nprint(solution(game))`,
      `list(map(solution, ['1S1S1S']))`,
      `def main():\n    while True: solution('1S1S1S')\nmain()`,
      `solution = solution('1S1S1S')`,
      `exit()`,
    ],
    print: `print(solution('10S*2D#3T*'))`,
  },
};

for (const [name, { run, setUps, solutions, inner, tryOuts, print }] of Object.entries(SCRIPTS)) {
  testFile(name, `${name} answers as it does by itself without its try-outs`, async () => {
    const parts = [
      fc.constantFrom(...setUps),
      fc.constantFrom(1, 2),
      fc.constantFrom(...solutions),
      fc.subarray(tryOuts),
      fc.boolean(),
    ];
    const agrees = async (setUp, n, solution, tries, triesFirst) => {
      const [before, after] = triesFirst ? [tries, []] : [[], tries];
      const folder = folderWith({
        [name]: [solution, ...before, setUp(n).replace('/*TRY*/', inner), ...after].join('\n'),
        [`plain-${name}`]: [solution, setUp(n).replace('/*TRY*/', ''), print].join('\n'),
      });
      const [command, ...args] = run(join(folder, `plain-${name}`));
      const actual = Number(spawnSync(command, args).stdout);
      const report = await check(join(folder, name), { game: '10S*2D#3T*' });
      expect(actual).toBe(66 * n);
      expect(report).toMatchObject({
        verdict: n === 1 ? 'likely-correct' : 'wrong',
        onlyGame: { actual, prints: '' },
      });
    };
    await fc.assert(fc.asyncProperty(...parts, agrees), {
      numRuns: IS_THOROUGH ? 30 : 3,
      endOnFailure: true,
    });
  });
}

const inJs = (top, factor = 1) => ({
  'dart.js': `${top}\nfunction solution(game) { ${JS} return total * ${factor}; }`,
});
const inPython = (top, factor = 1) => ({
  'dart.py': `${top}\ndef solution(game):\n    ${PYTHON}\n    return total * ${factor}`,
});

for (const files of [
  inJs('for (;;);'),
  inJs('process.abort()'),
  inPython('import os\nos._exit(1)'),
]) {
  const [[name, text]] = Object.entries(files);
  testFile(
    name,
    `${JSON.stringify(text.slice(0, 16))} at top level does not spoil the verdict`,
    async () => {
      const report = await judge(files, ...ONE_GAME, { waits: { loadMs: 500 } });
      expect(report).toMatchObject(RIGHT);
    },
  );
}

for (const [files, error] of [
  [inJs('const T = {};\nT.one = nothing;', 'T.one'), 'nothing is not defined'],
  [inJs('\nconst { one } = null;', 'one'), 'TypeError'],
  [inPython('T = {}\nT[1] = int(input())', 'T.get(1, 0)'), 'EOFError'],
  [inPython('import os\nONE = os._exit(3)', 'ONE'), 'status 3'],
]) {
  testFile(
    Object.keys(files)[0],
    `set-up that it needs is reported at its line: ${error}`,
    async () => {
      expect(await judge(files, ...ONE_GAME)).toMatchObject(
        failure(
          'crash',
          { line: 2, error: expect.stringContaining(error) },
          { reason: { code: 'load-failed' } },
        ),
      );
    },
  );
}

test('a failed try-out is not blamed for a wrong answer', async () => {
  expect(
    await judge(
      inJs('const two = () => 2; assert(two()); const game = prompt();', 'two()'),
      ...ONE_GAME,
    ),
  ).toMatchObject(failure('wrong', { actual: 132 }));
});

testFile('dart.py', 'nor is a failed import or redirection beside what it uses', async () => {
  const top = `import math, no_such, sys\nsys.stdin = open('input.txt')\nseen = []`;
  const after = `\nanswer = solution('1S1S1S')\nseen.append(answer)`;
  const { 'dart.py': text } = inPython(top, 'math.floor(2 + len(seen))');
  expect(await judge({ 'dart.py': text + after }, ...ONE_GAME)).toMatchObject(
    failure('wrong', { actual: 132 }),
  );
});

testFile('dart.py', 'a long chain of elif at top level runs', async () => {
  const chain = `if 0: pass\n${'elif 0: pass\n'.repeat(30)}else: ONE = 1`;
  expect(await judge(inPython(chain, 'ONE'), ...ONE_GAME)).toMatchObject(RIGHT);
});

test("loading does not count against a game's time", async () => {
  const slow = inJs('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);');
  expect(await judge(slow, '--timeout', '0.5')).toMatchObject({ verdict: 'correct', warnings: [] });
});

test('a value from a top-level await is not checked', async () => {
  expect(await judge(inJs('export const one = await 1;', 'one'), ...ONE_GAME)).toMatchObject({
    reason: { code: 'unsupported-syntax' },
  });
});
