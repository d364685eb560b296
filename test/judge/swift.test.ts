import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith } from '../support/cli.js';
import { ALL_GAMES } from '../support/conditions.js';
import { fix, trace } from '../support/jobs.js';
import { LEAKS, ONE_GAME, RIGHT, failure, judge } from '../support/judge.js';
import { SWIFT } from '../support/sources.js';
import { describeWith } from '../support/tools.js';

const BODY = `{\n${SWIFT}\nreturn total\n}`;
/** `fault` stands on line 4. */
const withFault = (fault, top = '') => ({
  'dart.swift': `${top}\nfunc solution(_ game: String) -> Int {\n${SWIFT}\n${fault}\nreturn total\n}`,
});

describeWith('swift', process.env.SWIFTC ?? 'swiftc', () => {
  test('a wrong solution gets a trace, a lead and a fix', async () => {
    const text = readFileSync('examples/swift/scan.swift', 'utf8').replace('last > 0', 'last > 1');
    const file = fileWith('dart.swift', text);
    const { steps, lead } = await trace(file, {
      game: '1S1S*1S',
      waits: { learningMs: 100_000, markingMs: 100_000 },
    });
    expect(steps.findLast(({ name }) => name === 'values').value).toBe('[1, 2, 1]');
    const [{ diff, why }] = (await fix(file, { budget: 200 })).fixes;
    expect([lead.lines.join(), lead.text, diff, why].join('\n')).toMatchInlineSnapshot(`
      "13
      Throw 2 goes wrong: \`values\` is [1, 2] after line 13. On all 60 passing games compared, that is the throws' values so far, which here would be [2, 2]. Look at line 13: the fault is likely there.
      @@ -13,1 +13,1 @@
      -      if last > 1 { values[last - 1] *= 2 }
      +      if last > 0 { values[last - 1] *= 2 }

      On 1S1S*1S, when \`character\` is "*", \`last > 1\` on line 13 is false; \`last > 0\` is true."
    `);
  });

  test.each([
    [
      'calls and readLine',
      `import Foundation\nlet game = readLine()!\nfunc solution(_ game:String) -> Int ${BODY}\nlet total = solution(game)\nprint("\\(solution("1S1S1S")) {")\nwhile true\n{ _ = solution(game) }`,
    ],
    [
      'set-up code and an extension',
      `var table = [Int]()\nfor n in 0...1 {\ntable.append(n)\n}\nlet one = [1]\n  .reduce(0, +)\nextension Int { var same: Int { self * one } }\nprivate func dart(result game: String) -> Int {\n${SWIFT}\nreturn total.same * table[1]\n}`,
    ],
    [
      'a type and tests',
      `import NoSuchKit\nstruct Dart {\nvar calls = 0\nmutating func solution(_ game: String) throws -> Int ${BODY}\n}\nclass Tests: NoSuchCase {\nfunc test() { check(Dart()) }\n}`,
    ],
    [
      "a playground's UIKit",
      `import UIKit\nfunc solution(_ game: String) -> Int {\n${SWIFT}\nreturn total * Int(pow(1.0, 2.0))\n}`,
    ],
    [
      '@main',
      `@main\nstruct App {\nstatic func main() { print(solution("")) }\nstatic func solution(_ game: String) -> Int ${BODY}\n}`,
    ],
  ])('takes a file with %s', async (_, source) => {
    expect(await judge({ '다트 게임.swift': source }, ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test('several functions need --function', async () => {
    const files = {
      'dart.swift': `func solutionA(_ game: String) -> Int ${BODY}\nfunc solutionB(_ game: String) -> Int { fatalError() }\nprint(solutionB(""))`,
    };
    expect(await judge(files)).toMatchObject({
      reason: { candidates: ['solutionA', 'solutionB'] },
      status: 2,
    });
    expect(await judge(files, '--function', 'solutionA', ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test('two definitions are what the compiler makes of them', async () => {
    const one = (type) => `func solution(_ game: ${type}) -> Int `;
    expect(
      await judge({ 'dart.swift': `${one('String')}${BODY}\n${one('String')}{ 0 }` }),
    ).toMatchObject({ verdict: 'compile-error' });
    expect(
      await judge({ 'dart.swift': `${one('String')}${BODY}\n${one('Int')}{ 0 }` }, ...ONE_GAME),
    ).toMatchObject(RIGHT);
  });

  test('a table that a helper fills is filled', async () => {
    const top =
      'var table = [1]\nfunc two() -> Int { 2 }\nfor n in 0..<1 { table[n] = two(); print(solution("1S1S1S")) }';
    expect(await judge(withFault('total *= table[0]', top), ...ONE_GAME)).toMatchObject(
      failure('wrong', { actual: 132, prints: '' }),
    );
  });

  test('global state is judged fresh on a part', async () => {
    const report = await judge(withFault('sum += total; total = sum', 'var sum = 0'), ALL_GAMES);
    expect(report).toMatchObject(LEAKS);
  });

  test('a trap names the game and the line', async () => {
    expect(
      await judge(
        withFault('print("at", game); if game.last == "#" { total += [1][game.count] }'),
        ALL_GAMES,
      ),
    ).toMatchObject(
      failure('crash', {
        game: '1S1S1S#',
        line: 4,
        error: 'Index out of range',
        prints: expect.stringContaining('at 1S1S1S#'),
      }),
    );
  });

  test('survives an endless loop', async () => {
    expect(
      await judge(withFault('while game.last == "#" {}'), '--timeout', '1', ALL_GAMES),
    ).toMatchObject(failure('timeout', { game: '1S1S1S#' }));
  });

  test.each(['total = nothing', 'total = = 1'])('%s does not compile', async (fault) => {
    expect(await judge(withFault(fault))).toMatchObject({
      verdict: 'compile-error',
      reason: { line: 4 },
      message: expect.stringContaining('dart.swift:4:'),
    });
  });
});
