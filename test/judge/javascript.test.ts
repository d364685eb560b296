import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ALL_GAMES, FEW, fewLike } from '../support/conditions.js';
import {
  CORRECT,
  ONE_GAME,
  RIGHT,
  SHORT_LIMIT,
  failure,
  judge,
  limitFor,
} from '../support/judge.js';
import { JS } from '../support/sources.js';
import { inCi } from '../support/thorough.js';

const BODY = `{ ${JS} return total; }`;
const SOLUTION = `function solution(game) ${BODY}`;
/** `fault` stands on line 3. */
const withFault = (fault, top = '') => ({
  'dart.js': `${top}\nfunction solution(game) { ${JS}\n${fault};\nreturn total; }`,
});

describe('takes the file as it was saved', () => {
  test.each([
    [
      'top-level calls',
      `let calls = 0;\nfunction solution(game) { ${JS} return total + calls++; }\nconst total = solution('1S1S1S');\nconsole.log(solution('1S2D*3T'), total)`,
    ],
    [
      'reading input',
      `const game = require('fs').readFileSync('input.txt'); while (true) console.log(solution(prompt()));\n${SOLUTION}\nprocess.exit(3)`,
    ],
    [
      'readline',
      `const rl = require('readline').createInterface(process.stdin); rl.on('line', (l) => console.log(solution(l)));\n${SOLUTION}`,
    ],
    [
      'its own main',
      `${SOLUTION}\nfunction main(args) { for (;;) solution(args[0]); }\nmain(process.argv)`,
    ],
    [
      'test blocks and another name',
      `const dart = (game) => ${BODY}\ntest('it', () => { expect(dart('1S1S1S')).toBe(3) })`,
    ],
    [
      'a helper that also fits',
      `const same = (x) => x;\nfunction dart(game) { ${JS} return same(total); }`,
    ],
    [
      'set-up code',
      `const F = {}; const keys = ['a']\nkeys.forEach((k) => (F[k] = 1))\nlet G; function init() { G = 1 } init()\nfunction solution(game) { ${JS} return total * F.a * G; }`,
    ],
    [
      'set-up beside a failing test of a helper',
      `const one = () => 1; assert(one() === 1);\nfunction solution(game) { ${JS} return total * one(); }`,
    ],
    [
      'a patched prototype',
      `Object.defineProperty(Array.prototype, 'head', { get() { return this[0] } });\nString.prototype.one = () => 1\nfunction solution(game) { ${JS} return [total].head * game.one(); }`,
    ],
    [
      'a wrapped solution',
      `function solution(game) { return solution.inner(game) }\nsolution.inner = (game) => ${BODY}`,
    ],
    [
      'sloppy mode',
      `#!/usr/bin/env node\nfunction solution(game) { ${JS} with (Math) answer = total + 00; return answer; }`,
    ],
    ['module.exports', `module.exports = function (game) ${BODY}`],
    ['an exported object', `module.exports = { solution(game) ${BODY} }`],
    ['an exported name', `${SOLUTION}\nmodule.exports = { solution }; exports.other = solution;`],
    [
      'a default-exported class',
      `export default class { one = 1; play(game) { ${JS} return total * this.one; } }`,
    ],
    ['a static method', `class Dart { static solution(game) ${BODY} }`],
    [
      'exports that use each other',
      `import assert from 'node:assert';\nexport const one = () => 1;\nexport const solution = (game) => { ${JS} assert(game); return total * one(); };\nif (import.meta.url) await solution('');`,
    ],
    [
      'missing imports that it never uses',
      `const { debug } = require('./gone'); require('nothing');\nfunction solution(game) { if (!game) debug(); ${JS} return total; }`,
    ],
    ['Korean names', `function 다트(game) { ${JS} const 합 = total; return 합; }`],
  ])('%s', async (_, source) => {
    expect(await judge({ '[1차] 다트 게임.js': source }, ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test.each(['cp949', 'utf-16le', 'utf-16be', 'utf-8'])('saved as %s', async (encoding) => {
    const source = `// 다트\r\nfunction solution(game) { ${JS} console.log('똠방각하'); return total; }\r\n`;
    const report = await judge(
      { 'dart.js': iconv.encode(source, encoding, { addBOM: true }) },
      ...ONE_GAME,
    );
    expect(report.onlyGame).toMatchObject({ actual: 66, prints: '똠방각하\n' });
  });

  test('TypeScript with an enum and imports of its own', async () => {
    const files = {
      'dart.ts': `import { One } from './lib/one.js';\nimport type { X } from 'gone';\nimport two from './two.json';\nexport default function (game: string): number { ${JS} return total * One.Value * two / 2; }`,
      'lib/one.ts': 'export enum One { Value = 1 }',
      'two.json': '2',
    };
    expect(await judge(files)).toMatchObject({ ...CORRECT, language: 'typescript' });
  });

  test('the last of two definitions wins', async () => {
    const report = await judge(
      { 'dart.js': `${SOLUTION}\nfunction solution(game) { return 0; }` },
      ...ONE_GAME,
    );
    expect(report).toMatchObject({ verdict: 'wrong', warnings: [{ code: 'redefined', line: 2 }] });
  });
});

describe('says what stands in the way', () => {
  test.each([
    [
      'dart.js',
      `function a(game) ${BODY}\nfunction b(game) ${BODY}`,
      'several-functions',
      '--function a, --function b',
    ],
    ['dart.js', 'console.log(37)', 'no-function', '--command'],
    ['dart.js', '', 'no-function', 'solution'],
    [
      'dart.js',
      `import _ from 'no-such-package';\nexport const solution = (game) => _.sum(game);`,
      'missing-import',
      'no-such-package',
    ],
    [
      'dart.ts',
      `namespace N { export const one = 1; }\n${SOLUTION}`,
      'unsupported-syntax',
      'namespace',
    ],
    ['dart.js', SOLUTION.padEnd(1024 * 1024 + 1), 'too-large', '1 MiB'],
    ['dart.kt', 'fun main() {}', 'unknown-language', '--command'],
  ])('%#: %s', async (name, source, code, words) => {
    expect(await judge({ [name]: source })).toMatchObject({
      verdict: 'not-checked',
      reason: { code },
      message: expect.stringContaining(words),
      games: 0,
      status: 2,
    });
  });

  test.each([
    ['dart.js', ''],
    ['dart.js', 'export {};'],
    ['dart.ts', 'type T = 1;'],
  ])('a syntax error in %s %s', async (name, top) => {
    expect(
      await judge({ [name]: `${top}\n\nfunction solution(game) { return 1 +; }` }),
    ).toMatchObject({ verdict: 'compile-error', reason: { line: 3 }, status: 1 });
  });
});

describe('answers', () => {
  test('-0 and prints are fine', async () => {
    expect(
      await judge(
        withFault('console.log(game); process.stdout.write(game); if (total === 0) return -0'),
      ),
    ).toMatchObject({ ...CORRECT, warnings: [] });
  });

  test.each([
    ['String(total)', '"66"', null],
    ['NaN', 'NaN', null],
    ['undefined', 'undefined', null],
    ['[total]', '[66]', null],
    ['Promise.resolve(total)', 'Promise', null],
    ['total + 0.5', '66.5', 66.5],
    ['total + 2 ** 32', '4294967362', 4294967362],
  ])('%s is wrong', async (value, returned, actual) => {
    expect(await judge(withFault(`return ${value}`), ...ONE_GAME)).toMatchObject(
      failure('wrong', { returned, actual }),
    );
  });

  test('one wrong game among all is found', async () => {
    expect(
      await judge(withFault(`console.log('at', game); if (game === '7D#4T9S*') total++`)),
    ).toMatchObject(
      failure(
        'wrong',
        { game: '7D#4T9S*', expected: 97, actual: 98, prints: 'at 7D#4T9S*\n' },
        { games: FEW, wrong: 1 },
      ),
    );
  });

  test('an exception is a failed game, and the sweep goes on', async () => {
    expect(await judge(withFault(`if (game.endsWith('#')) game.no.such`))).toMatchObject(
      failure(
        'crash',
        { game: '1S1S1S#', line: 3, error: expect.stringContaining('TypeError') },
        { games: FEW, wrong: fewLike(/#$/), examplesPassed: 6 },
      ),
    );
  });

  test('a module is strict, and a constant stays constant', async () => {
    expect(await judge(withFault('answer = 1', 'export const a = 1;'), ...ONE_GAME)).toMatchObject(
      failure('crash', { line: 3 }),
    );
    expect(await judge(withFault('a = 2', 'const a = 1;'), ...ONE_GAME)).toMatchObject(
      failure('crash', { line: 3 }),
    );
  });
});

describe('state', () => {
  const LEAK = { warnings: [{ code: 'state-leak' }] };

  test.each([
    ['a global', withFault('return sum += total', 'let sum = 0;')],
    ['an undeclared variable', withFault(`if (typeof seen !== 'undefined') total++; seen = 1`)],
    [
      'an imported file',
      {
        ...withFault('total += count.calls++', `const count = require('./count');`),
        'count.js': 'exports.calls = 0;',
      },
    ],
    ['a leak that hangs', withFault('while (used); used = true', 'let used = false;'), SHORT_LIMIT],
  ])('%s does not fail a right first call', async (_, files, limit = []) => {
    expect(await judge(files, ...limit)).toMatchObject({ ...CORRECT, ...LEAK });
  });

  test('nor does a leak that shows late, on any of all the games', async () => {
    const files = withFault('if (++calls > 100_000) total++', 'let calls = 0;');
    expect(await judge(files, ALL_GAMES)).toMatchObject({ ...CORRECT, ...LEAK, games: 970_299 });
  });

  test('state does not hide a crash', async () => {
    const files = withFault(
      `if (/^\\d+.\\*/.test(game)) before.length; before = []`,
      'let before;',
    );
    expect(await judge(files)).toMatchObject(
      failure('crash', { game: '1S*1S1S' }, { ...LEAK, wrong: fewLike(/^\d+.\*/) }),
    );
  });

  test('state that only slows the solution down', async () => {
    expect(
      await judge(withFault('all.push(total); all.indexOf(0.5)', 'const all = [];'), ALL_GAMES),
    ).toMatchObject({ ...CORRECT, games: 970_299 });
  });
});

describe('survives', () => {
  test.each([
    ['an endless loop', 'for (;;);', 'timeout', 'No answer within 0.1 s'],
    ['exit()', 'process.exit(0)', 'crash', 'status 0'],
    ['runaway recursion', 'solution(game)', 'crash', 'call stack'],
    ...inCi(
      ['a signal', `process.kill(process.pid, 'SIGKILL')`, 'crash', 'SIGKILL'],
      ['a flood of output', `for (;;) console.log('x'.repeat(999))`, 'timeout', 'No answer'],
    ),
  ])('%s on a third of the games', async (_, fault, verdict, error) => {
    const report = await judge(
      withFault(`if (game.endsWith('#')) ${fault}`),
      ...limitFor(verdict),
      ALL_GAMES,
    );
    expect(report).toMatchObject(
      failure(
        verdict,
        { game: '1S1S1S#', error: expect.stringContaining(error) },
        { reason: { code: 'stopped-early' } },
      ),
    );
    expect(report.games).toBeLessThan(970_299);
    expect(report.counterexample.prints.length).toBeLessThanOrEqual(4096);
  });

  test('one hanging game, deep in the sweep', async () => {
    expect(await judge(withFault(`while (game === '7D#4T9S*');`), ...SHORT_LIMIT)).toMatchObject(
      failure('timeout', { game: '7D#4T9S*' }, { wrong: 1 }),
    );
  });

  test.each(['new Array(1e5).fill(1.5)', ...inCi('new Uint8Array(1e7).fill(1)')])(
    'runaway memory: %s',
    async (value) => {
      const report = await judge(
        withFault(`for (const all = []; ; ) all.push(${value})`),
        ...ONE_GAME,
        '--timeout',
        '60',
      );
      expect(report).toMatchObject(failure('crash', { error: 'Ran out of memory' }));
    },
  );

  test('slow but right code is likely correct', async () => {
    const report = await judge(
      withFault('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)'),
      '--budget',
      '0.5',
    );
    expect(report).toMatchObject({
      verdict: 'likely-correct',
      wrong: 0,
      examplesPassed: 7,
      reason: { code: 'budget' },
      status: 0,
    });
  });

  test('a few slow games do not add up to a timeout', async () => {
    const pause = `if (game.startsWith('7D#4T9')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 75)`;
    expect(await judge(withFault(pause), '--timeout', '0.5')).toMatchObject(CORRECT);
  });
});
