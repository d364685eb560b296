import { expect, test } from 'vitest';
import { ALL_GAMES, FEW, fewLike } from '../support/conditions.js';
import { CORRECT, LEAKS, ONE_GAME, RIGHT, failure, judge, limitFor } from '../support/judge.js';
import { CPP } from '../support/sources.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const BODY = `{ ${CPP} return total; }`;
const HEAD = '#include <string>\n#include <vector>\nusing namespace std;';
/** `fault` stands on line 5. */
const withFault = (fault, globals = '') => ({
  'dart.cpp': `${HEAD} ${globals}\nint solution(string game) { ${CPP}\n${fault}\nreturn total; }`,
});

describeWith('cpp', process.env.CXX ?? 'g++', () => {
  test.each([
    [
      'void main, and globals that print',
      `#include <iostream>\n${HEAD} int link, pipe; bool b = bool(cout << "hi" << endl);\nlong long solution(const string& game) ${BODY}\nvoid main() { string s; cin >> s; }`,
    ],
    [
      'a header of its own',
      `#include "one.h"\n${HEAD}\nint solution(string game) { ${CPP} return total * ONE; }`,
    ],
    ...inCi(
      [
        'another name, and pow without its header',
        `${HEAD}\nint score(string game) { ${CPP} return total * pow(1, 2); }\nint main() { return score("1S1S1S"); }`,
      ],
      [
        'int as a macro',
        `#include <bits/stdc++.h>\n#define int long long\nint solution(std::string game);\nsigned main() {}\nint solution(std::string game) ${BODY}`,
      ],
      ['a C string', `${HEAD}\nint solution(const char* game) ${BODY}`],
      [
        'missing headers',
        `#include "stdafx.h"\n#include <conio.h>\n${HEAD}\nint solution(string game) ${BODY}\nint main() {\n_getch();\n}`,
      ],
      [
        'a class in a namespace',
        `${HEAD}\nnamespace kakao { class Solution { public: int solution(string &game) ${BODY} }; }`,
      ],
    ),
  ])('takes a file with %s', async (_, source) => {
    expect(
      await judge({ '[1차] 다트 게임.cpp': source, 'one.h': '#define ONE 1' }, ...ONE_GAME),
    ).toMatchObject(RIGHT);
  });

  test.each([
    [
      'a header and its source',
      `#include "two.h"\n${HEAD}\nint solution(string game) { ${CPP} return total * two() / 2; }`,
    ],
    ...inCi(
      [
        'a macro for its head',
        `${HEAD}\n#define SOLVE(g) int solution(string g)\nSOLVE(game) ${BODY}`,
      ],
      ['a lambda that takes an rvalue', `${HEAD}\nauto solution = [](string&& game) ${BODY};`],
    ),
  ])('keeps the meaning of %s', async (_, source) => {
    const beside = {
      'two.h': 'int two();',
      'two.cpp': '#include "two.h"\nint two() { return 2; }\nint main() {}',
    };
    expect(await judge({ 'dart.cpp': source, ...beside }, ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test('a variable that was never set is named, and signed overflow is a warning', async () => {
    expect(await judge(withFault('int sum; total = sum += total;'), ...ONE_GAME)).toMatchObject({
      verdict: 'wrong',
      warnings: [{ code: 'never-set', name: 'sum', line: 5 }],
    });
    expect(
      await judge(withFault('volatile int x = total * 100000000;'), ...ONE_GAME),
    ).toMatchObject({
      ...RIGHT,
      warnings: [{ code: 'overflow', line: 5 }],
    });
  });

  test.runIf(IS_THOROUGH)('a file of tests alone has no function', async () => {
    expect(
      await judge({ 'test.cpp': '#include <no/such.h>\nTEST(Dart, One) { EXPECT_EQ(1, 1); }' }),
    ).toMatchObject({ reason: { code: 'no-function' }, status: 2 });
  });

  test('global state is judged fresh on a part', async () => {
    const report = await judge(
      withFault('all.push_back(total); total = all[0];', 'vector<int> all;'),
      ALL_GAMES,
    );
    expect(report).toMatchObject(LEAKS);
  });

  test.each([
    ['a vector', 'vector<int> v(3); volatile int x = v[total % 1 - (game[2] == 42)];'],
    ...inCi(['an array', 'int a[3] = {}; volatile int x = a[total % 1 - (game[2] == 42)];']),
  ])('index -1 of %s is a warning, though the answers are right', async (_, fault) => {
    expect(await judge(withFault(fault))).toMatchObject({
      ...CORRECT,
      warnings: [{ code: 'out-of-range', line: 5 }],
    });
  });

  test('an exception is a failed game', async () => {
    expect(await judge(withFault(`if (game.back() == '#') stoi("x");`))).toMatchObject(
      failure(
        'crash',
        { game: '1S1S1S#', line: 5, error: expect.stringContaining('invalid_argument') },
        { games: FEW, wrong: fewLike(/#$/), warnings: [] },
      ),
    );
  });

  test.each([
    [
      'a loop that an optimiser would delete',
      'for (unsigned i = 0; i != 7; i += 2);',
      'timeout',
      { error: 'No answer within 0.1 s' },
    ],
    [
      'a segfault',
      '*(volatile int*)nullptr = 1;',
      'crash',
      { line: 5, ending: { signal: 'SIGSEGV' } },
    ],
    ...inCi(['exit()', 'exit(0);', 'crash', { ending: { code: 'exit' } }]),
  ])('survives %s', async (_, fault, verdict, details) => {
    expect(
      await judge(withFault(`if (game.back() == '#') ${fault}`), ...limitFor(verdict), ALL_GAMES),
    ).toMatchObject(failure(verdict, { game: '1S1S1S#', ...details }, { warnings: [] }));
  });

  test.runIf(IS_THOROUGH)('survives runaway memory', async () => {
    const report = await judge(
      withFault('for (vector<string> all; ; ) all.push_back(string(1 << 20, 1));'),
      ...ONE_GAME,
      '--timeout',
      '60',
    );
    expect(report).toMatchObject(failure('crash', { error: 'Ran out of memory' }));
  });

  test('a missing return is a crash, and a string is wrong', async () => {
    expect(
      await judge({ 'dart.cpp': `${HEAD}\nint solution(string game) { ${CPP} }` }, ...ONE_GAME),
    ).toMatchObject(failure('crash', { error: expect.stringContaining('without returning') }));
    expect(
      await judge(
        { 'dart.cpp': `${HEAD}\nstring solution(string game) { return "66"; }` },
        ...ONE_GAME,
      ),
    ).toMatchObject(failure('wrong', { returned: '"66"' }));
  });

  test.runIf(IS_THOROUGH)('a narrowing that only GCC lets pass gets a warning', async () => {
    const { verdict, warnings } = await judge(withFault('int one[] = {total * 1.0};'), ...ONE_GAME);
    expect([verdict, warnings]).toMatchObject(['likely-correct', [{ code: 'narrowing', line: 5 }]]);
  });

  test.each(
    inCi(
      ['in each call', 'regex one("1"), other{string("2"), regex::icase};'],
      ['out of the game', 'regex one(game.substr(0, 1)), other = regex("2");'],
      [
        'that only the real type allows',
        'vector<basic_regex<char>> all = vector<regex>(2, regex("1")); auto& one = all[0]; regex other("2");',
      ],
    ),
  )('a regex made %s matches as its own pattern does', async (_, making) => {
    const files = withFault(
      `${making} if (regex_match("2", one) != (game[0] == '2' && ${Number(making.includes('game'))}) || !regex_match("2", other)) return 0;`,
      '',
    );
    const report = await judge({ 'dart.cpp': `#include <regex>\n${files['dart.cpp']}` });
    expect(report).toMatchObject({ ...CORRECT, warnings: [], nsPerGame: expect.any(Number) });
  });

  test('a compile error names the line of the file', async () => {
    expect(await judge(withFault('total = nothing;'))).toMatchObject({
      verdict: 'compile-error',
      reason: { line: 5 },
      message: expect.stringContaining('dart.cpp:5:'),
    });
  });
});
