import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Copy } from '../../src/check/load/copy.js';
import { applyEdits, insert, offsetBefore, replace, wrap } from '../../src/syntax/edit.js';
import {
  LANGUAGES,
  guessForeign,
  guessLanguage,
  languageOfFile,
} from '../../src/languages/table.js';
import { readGrammar, sourceOf } from '../support/parse.js';

test('ranges count characters, and a comment is no part of the statement before it', async () => {
  const { root, comments, text } = await sourceOf(
    'javascript',
    `// 🎯 다트\nlet 합 = 1 // one\n합++`,
  );
  expect(root.children.map((node) => [node.text, node.line])).toEqual([
    ['let 합 = 1', 2],
    ['합++', 3],
  ]);
  expect(comments.map(({ start, end }) => text.slice(start, end))).toEqual([
    '// 🎯 다트',
    '// one',
  ]);
});

test('nesting past the limit is refused', async () => {
  const nested = (depth) => sourceOf('python', `x = ${'('.repeat(depth)}1${')'.repeat(depth)}`);
  expect((await nested(900)).root.hasError).toBe(false);
  await expect(nested(1100)).rejects.toMatchObject({ reason: { code: 'too-deep' } });
});

test('a long parse hears an abort', async () => {
  const parsing = sourceOf('cpp', 'int a = (1 + 2) * f(3);\n'.repeat(40_000), AbortSignal.abort());
  await expect(parsing).rejects.toMatchObject({ name: 'AbortError' });
});

test('wraps nest, and go with what is replaced', () => {
  const [all, b] = [
    { start: 0, end: 3 },
    { start: 2, end: 3 },
  ];
  expect(applyEdits('a+b', [...wrap(b, '[', ']'), ...wrap(all, '(', ')'), replace(b, 'c')])).toBe(
    '(a+[c])',
  );
  expect(applyEdits('a+b', [...wrap(b, '[', ']'), replace(all, 'x'), insert(3, ';')])).toBe('x;');
  expect([0, 1, 2, 3].map((at) => offsetBefore(at, [replace({ start: 1, end: 4 }, '')]))).toEqual([
    0, 1, 5, 6,
  ]);
});

async function mended(language, text) {
  const copy = new Copy({ text, language: LANGUAGES[language] }, {}, readGrammar);
  await copy.mend();
  return copy.text;
}

test.each([
  [
    'python',
    `if a\u00a0== ‘#’ or a == “*”: b = '“\u00a0”'\u200b # ‘x’`,
    `if a == '#' or a == "*": b = '“\u00a0”' # ‘x’`,
  ],
  ['python', `  def f():\n    return 1\n`, `def f():\n  return 1\n`],
  ['python', '```py\nx = 1\n```\n', '\nx = 1\n\n'],
  ['python', 'x = """\n```\ny\n```\n"""', 'x = """\n```\ny\n```\n"""'],
  ['javascript', `let a\x08 = /“/;`, `let a = /“/;`],
  ['cpp', `http://a.b/c\nint a; // http://a.b`, `            \nint a; // http://a.b`],
  [
    'java',
    `import a.B;\nint f(String g) { return 1; }`,
    `import a.B;\nclass Solution { int f(String g) { return 1; }\n}`,
  ],
])('%s: %j is mended, but not inside literals', async (language, text, expected) => {
  expect(await mended(language, text)).toBe(expected);
});

const PYTHON = 'def solution(game):\n    답 = 0\n    return 답';
const CURLY = 'function solution(game) {\n  return 0;\n}';
const TISTORY = `728x90\n공유하기\n저작자표시 (새창열림)\n'알고리즘 > 프로그래머스' 카테고리의 다른 글
\t[1차] 비밀지도 (Python)  (0)\t2021.03.04\n#파이썬 #카카오\n댓글 0`;

test.each([
  ['python', PYTHON, '출처: https://a.tistory.com/12 [나의 블로그:티스토리]'],
  ['javascript', CURLY, '출처: https://a.tistory.com/12 [나의 블로그]'],
  ['java', 'class Solution {\n}', ' [출처] 다트 게임|작성자 가나다'],
  ['python', PYTHON, `\n\n${TISTORY}`],
  ['python', `${PYTHON}\nprint(solution('1S2D*3T'))`, '\n이렇게 풀면 됩니다!'],
  ['python', 'def solution(game):\n    return 1 + \\\n        답', '\n좋아요 3'],
  ['javascript', CURLY, `\n${TISTORY}`],
  ['cpp', 'int a;', '\nColored by Color Scripter\ncs'],
  ['swift', 'func f() {\n}', '\n\nCopyright © 2020. All rights reserved.'],
])('%s: what a blog adds to the code is dropped: %#', async (language, code, added) => {
  expect((await mended(language, code + added)).trimEnd()).toBe(code);
});

test("a post's title is dropped, and a comment beside it is not", async () => {
  const text = await mended('python', `[1차] 다트 게임\n나의 풀이\n# 주석\n${PYTHON}`);
  expect(text.trimStart()).toBe(`# 주석\n${PYTHON}`);
});

test.each([
  ['python', `한번, 두번 = 1, 2\n${PYTHON} +`],
  ['java', 'public class 다트\n{\n  int a\n}'],
  ['python', `${PYTHON}\nprint(solution(게임)`],
  ['python', `${PYTHON}\n정답 = solution(`],
  ['python', `${PYTHON} +\n# 설명\n"""\nx = 1\n긴 설명\n"""`],
  ['python', `${PYTHON}\nretrun total`],
  ['javascript', `${CURLY}}\n/*\n설명\n*/\n// 출처: https://a.b`],
])('%s: a fault of the code is no title or footer: %#', async (language, text) => {
  expect(await mended(language, text)).toBe(text);
});

test.each([
  ['C#', 'using System;\npublic class Solution {}'],
  ['C#', 'class Solution {\n  public int solution(string dartResult) { return 0; }\n}'],
  ['Go', 'func solution(dartResult string) int {\n\treturn 0\n}'],
  ['Kotlin', 'class Solution {\n  fun solution(dartResult: String): Int = 0\n}'],
  ['Rust', 'fn solution(game: &str) -> i32 { 0 }'],
  ['Ruby', 'def solution(game)\n  0\nend'],
  [null, 'class A { public: int solution(string game) { return 0; } };'],
  [null, 'def solution(game)\n  end = 0 # fun (really)'],
])('%s is told from the languages that are run: %#', (title, text) => {
  expect(guessForeign(text)).toBe(title);
});

test('the language of each example is known from its text', () => {
  const files = ['examples', 'test/cases/corpus']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter(languageOfFile);
  expect(files.map((file) => guessLanguage(readFileSync(file, 'utf8')))).toEqual(
    files.map(languageOfFile),
  );
  expect(files.filter((file) => guessForeign(readFileSync(file, 'utf8')))).toEqual([]);
  expect(guessLanguage('import Foundation\nfunc solution(_ a: String) {}').name).toBe('swift');
  expect(guessLanguage('console.log("(done: yes)!") // let a: 1').name).toBe('javascript');
  expect(guessLanguage('const a = new Array<number>(3)').name).toBe('typescript');
});

test.each(['post', LANGUAGES.javascript])(
  'a post gives its last solution, however it comes: %#',
  async (language) => {
    const post = readFileSync('test/cases/attempts/post.md', 'utf8');
    const copy = new Copy({ text: post, language }, {}, readGrammar);
    await copy.mend();
    expect(copy.text.trim()).toBe(post.split('\n')[11]);
  },
);
