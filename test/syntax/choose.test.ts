import { expect, test } from 'vitest';
import { choose } from '../../src/syntax/choose.js';
import { Outline } from '../../src/syntax/outline.js';
import { sourceOf } from '../support/parse.js';

async function chosen(language, text) {
  try {
    return choose(new Outline(await sourceOf(language, text))).target.callee;
  } catch (error) {
    return error.reason.code;
  }
}

test.each([
  ['javascript', `function dart(g) { return 1 }\nconst solution = dart('1S1S1S')`, 'dart'],
  ['javascript', `const dart = (g) => 1, solution = memoize(dart)`, 'solution'],
  ['javascript', `function solution(g) { return 1 }\nvar solution = 37`, 'solution'],
  ['javascript', `const { solution } = require('./other')`, 'no-function'],
  ['javascript', `const solution = require('./other')`, 'no-function'],
  ['javascript', `(function () { const dart = (g) => 1 })()`, 'dart'],
  ['javascript', `function outer(g) { const solution = (t) => 1; return solution(g) }`, 'outer'],
  ['javascript', `class A { constructor(a) {} solution(g) { return 1 } }`, 'needs-arguments'],
  [
    'javascript',
    `const power = (b) => 1\nfunction show(g) { if (g[0] === '*') console.log(power(g)) }`,
    'no-function',
  ],
  ['javascript', `const dart = (g) => 1\nfunction tryIt(g) { console.log('*', dart(g)) }`, 'dart'],
  [
    'javascript',
    `const T = { S: (n) => n, D: (n) => n * n }\nconst dart = (g) => T[g[1]](1)`,
    'dart',
  ],
  ['python', `def one(n): return n\nT = {}\nT['S'] = one\ndef dart(g): return T[g[1]](1)`, 'dart'],
  ['python', `from other import solution`, 'no-function'],
  ['python', `def solution(g, n): return 1`, 'solution'],
  ['python', `def solution(): print(len(input()))`, 'no-function'],
  [
    'python',
    `def power(b): return 1\nfor c in input():\n  if c == '*': t *= power(c)`,
    'no-function',
  ],
  ['python', `def dart(g): return 1\nprint('*' * 9, dart('1S2D*3T'))`, 'dart'],
  ['python', `class S:\n  def solution(self, g): return 1\nsolution = S()`, 'S().solution'],
  ['python', `class S:\n  @staticmethod\n  def solution(g): return 1`, 'S.solution'],
  [
    'java',
    `class A { static int power(String b) { return 1; } public static void main(String[] a) { if (c == '*') power(""); } }`,
    'no-function',
  ],
  ['java', `class A { void solution(String g) { System.out.println(1); } }`, 'no-function'],
  ['java', `class A { class B { int solution(String g) { return 1; } } }`, 'A$B'],
  ['java', `abstract class A { int solution(String g) { return 1; } }`, 'needs-arguments'],
  ['cpp', `typedef std::string T;\n#define U T\nlong dart(U g) { return 1; }`, 'dart'],
  [
    'cpp',
    `#if 0\nint old(string g) { return 1; }\n#else\nint dart(string g) { return 1; }\n#endif`,
    'dart',
  ],
  [
    'cpp',
    `namespace a { namespace b::c { struct S { static int solution(string g) { return 1; } }; } }`,
    'a::b::c::S::solution',
  ],
  [
    'cpp',
    `struct S { int solution(string); };\nint S::solution(string g) { return 1; }`,
    'S().solution',
  ],
  ['cpp', `#define HEAD int solution(string g)\nHEAD { return 1; }`, 'solution'],
  ['cpp', `void solution(string g) { cout << 1; }`, 'no-function'],
  ['swift', `func solution(_ g: String) { print(1) }`, 'no-function'],
  ['swift', `func dart(of g: String) -> Int { 1 }`, '{ game in return dart(of: game) }'],
])('%s: %j gives %s', async (language, text, expected) => {
  expect(await chosen(language, text)).toBe(expected);
});

test('a statement is needed for what it changes, and not for sharing a name with a local', async () => {
  const text = `T = {}\ndef fill(): T[1] = 1\nfill()\ngame = input()\nindex = 0\ndef solution(game): return T[game.index('S')]\nT = solution('')`;
  const outline = new Outline(await sourceOf('python', text));
  const lines = [...outline.neededBy(choose(outline).target)].map(({ line }) => line);
  expect(lines.sort()).toEqual([1, 2, 3, 6]);
});
