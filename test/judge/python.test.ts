import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ALL_GAMES, FEW, fewLike } from '../support/conditions.js';
import { CORRECT, ONE_GAME, RIGHT, failure, judge, limitFor } from '../support/judge.js';
import { PYTHON } from '../support/sources.js';
import { inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const define = (head, result = 'total', indent = '') =>
  `${indent}def ${head}:\n${indent}    ${PYTHON}\n${indent}    return ${result}\n`;
const SOLUTION = define('solution(game)');
/** `fault` stands on line 4. */
const withFault = (fault, top = '') => ({
  'dart.py': `${top}\ndef solution(game):\n    ${PYTHON}\n    ${fault}\n    return total\n`,
});

describeWith('python', process.env.PYTHON ?? 'python3', () => {
  test.each([
    [
      'calls and input()',
      `calls = []\n${define('solution(game)', 'calls.append(1) or total * len(calls)')}game = input()\nprint(solution(game))\nwhile True: solution('1S1S1S')`,
    ],
    [
      'a main block',
      `import sys\n${SOLUTION}if __name__ == '__main__':\n    print(solution(sys.argv[1]))\nsys.exit(1)`,
    ],
    [
      'pytest and another name',
      `import no_pytest\n${define('dart(game)')}@no_pytest.mark.parametrize('a', [1])\ndef test_it(a):\n    assert dart(a)`,
    ],
    ['a class', `class Solution:\n${define('solution(self, game: str) -> int', 'total', '    ')}`],
    [
      'set-up code',
      `from math import *\nT = {}\nfor k in 'a': T[k] = 1\ndef init():\n    global G\n    G = 1\ninit()\n${define('solution(game)', `total * T['a'] * G * pow(1, 1)`)}`,
    ],
    [
      'a missing import beside a real one',
      `from __future__ import annotations\nimport no_such, math\n${define('solution(game: Nowhere)', 'math.floor(total) if game else no_such.x')}`,
    ],
    [
      'a dataclass and a cache',
      `from dataclasses import dataclass\nfrom functools import lru_cache\n@dataclass\nclass Box:\n    value: 'int'\n@lru_cache(None)\n${define('solution(game)', 'Box(total).value')}`,
    ],
    [
      'a name reached by eval',
      `def one(): return 1\n${define('solution(game)', `total * eval('one()')`)}`,
    ],
  ])('takes a file with %s', async (_, source) => {
    expect(await judge({ '다트 게임 (1).python3': source }, ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test('takes CP949, and shows the prints', async () => {
    const source = `# -*- coding: cp949 -*-\n${define('풀이(game)', `print('똠') or total`)}`;
    expect(await judge({ 'dart.py': iconv.encode(source, 'cp949') }, ...ONE_GAME)).toMatchObject({
      function: '풀이',
      onlyGame: { actual: 66, prints: '똠\n' },
    });
  });

  test('imports its neighbours, which do not replace standard modules', async () => {
    const files = {
      'dart.py': `from helper import ONE\nimport heapq\n${define('solution(game)', 'heapq.nlargest(ONE, [total])[0]')}`,
      'helper.py': 'ONE = 1',
      'heapq.py': 'input()',
    };
    expect(await judge(files, ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test('state that leaks is judged fresh on every game, and 37.0 is right', async () => {
    expect(
      await judge(
        withFault('seen.append(total); print(seen); return float(sum(seen))', 'seen = []'),
      ),
    ).toMatchObject({ ...CORRECT, warnings: [{ code: 'state-leak' }] });
  });

  test.each([
    ['str(total)', `'66'`],
    ['None', 'None'],
    [`float('nan')`, 'nan'],
    ['True', 'True'],
  ])('%s is wrong', async (value, returned) => {
    expect(await judge(withFault(`return ${value}`), ...ONE_GAME)).toMatchObject(
      failure('wrong', { returned, actual: null }),
    );
  });

  test('an exception is a failed game', async () => {
    expect(await judge(withFault(`if game[-1] == '#': next(iter([]))`))).toMatchObject(
      failure(
        'crash',
        { game: '1S1S1S#', line: 4, error: 'StopIteration' },
        { games: FEW, wrong: fewLike(/#$/) },
      ),
    );
  });

  test.each([
    ['an endless loop', `while game[-1] == '#': print(game)`, 'timeout', 'No answer'],
    ...inCi(
      ['os._exit', `if game[-1] == '#': os._exit(5)`, 'crash', 'status 5'],
      ['runaway recursion', `if game[-1] == '#': solution(game)`, 'crash', 'RecursionError'],
    ),
  ])('survives %s', async (_, fault, verdict, error) => {
    expect(
      await judge(withFault(fault, 'import os'), ...limitFor(verdict), ALL_GAMES),
    ).toMatchObject(failure(verdict, { game: '1S1S1S#', error: expect.stringContaining(error) }));
  });

  test.each([
    ['exit()', 'SystemExit'],
    ['input()', 'EOFError'],
    [`os.write(1, b'\\xff\\xfe\\x00'); 1 / 0`, 'ZeroDivisionError'],
    [`all = [b'x' * 10 ** 7 + bytes(n) for n in range(10 ** 6)]`, 'Ran out of memory'],
  ])('names the cause of %s', async (fault, error) => {
    expect(
      await judge(withFault(fault, 'import os'), ...ONE_GAME, '--timeout', '60'),
    ).toMatchObject(failure('crash', { error: expect.stringContaining(error) }));
  });

  test('an error in what the function needs is a crash at its line', async () => {
    expect(await judge(withFault('total *= ONE', 'ONE = 1 // 0'), ...ONE_GAME)).toMatchObject(
      failure('crash', { line: 1 }),
    );
  });

  const MAIN = `if __name__ == '__main__':\n`;
  test.each([
    ['spoils a table', `ONE = 1\n${MAIN}    ONE = 2`, 'likely-correct', []],
    [
      'calls what fills a table',
      `ONE = 0\ndef main():\n    global ONE\n    ONE = 1\n    input()\n${MAIN}    main()`,
      'likely-correct',
      ['needs-main-block'],
    ],
    ['is no help', `ONE = 2\n${MAIN}    ONE = 3`, 'wrong', []],
  ])('a main block that %s', async (_, top, verdict, codes) => {
    const report = await judge(
      { 'dart.py': `${define('solution(game)', 'total * ONE')}${top}` },
      ...ONE_GAME,
    );
    expect([report.verdict, report.warnings.map(({ code }) => code)]).toEqual([verdict, codes]);
  });

  test('says what stands in the way', async () => {
    expect(await judge(withFault('print "x"'))).toMatchObject({
      verdict: 'compile-error',
      reason: { line: 4 },
    });
    expect(await judge(withFault('np.sum(total)', 'import no_numpy as np'))).toMatchObject({
      reason: { code: 'missing-import', name: 'no_numpy' },
      status: 2,
    });
    expect(
      await judge({ 'dart.py': SOLUTION + define('solution(game)', '0') }, ...ONE_GAME),
    ).toMatchObject({ verdict: 'wrong', warnings: [{ code: 'redefined', line: 4 }] });
  });
});
