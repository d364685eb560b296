import { expect, test } from 'vitest';
import { candidatesFor } from '../../src/repair/candidates.js';
import { LANGUAGES } from '../../src/languages/table.js';
import { endlessLoop, toSteps } from '../../src/repair/steps.js';
import { choose } from '../../src/source/choose.js';
import { applyEdits } from '../../src/source/edit.js';
import { Outline } from '../../src/source/outline.js';
import { sourceOf } from '../support/parse.js';

async function editedTexts(language, text) {
  const outline = new Outline(await sourceOf(language, text));
  const candidates = candidatesFor(outline, choose(outline).target, LANGUAGES[language].dialect);
  return candidates.map(({ edits }) => applyEdits(text, edits));
}

const js = (body) => ['javascript', `function solution(g) {\n  ${body}\n}`];
const py = (body) => ['python', `def solution(g):\n    ${body}\n`];

test.each([
  [js('return g.match(/\\d[SDT]/g)'), '/\\d+[SDT]/g'],
  [js('return g.match(/10[SDT]|\\d[SDT][*#]?/g)'), '/10[SDT][*#]?|'],
  [js('return g.replace(/10/, "X")'), '/10/g'],
  [py(`return re.findall(r'([1-9]+)', g)`), `r'([0-9]+)'`],
  [['java', 'class A { int solution(String g) { return g.split("\\\\d").length; } }'], '"\\\\d+"'],
  [['cpp', 'int solution(string g) { regex r(R"((\\d)S)"); return 1; }'], 'R"((\\d+)S)"'],
  [py('if g: a()\n    b()\n    return 1'), 'if g: a()\n    else:\n        b()'],
  [js('return g[0] ^ 2'), 'g[0] ** 2'],
  [js('g.forEach((t) => f(g.indexOf(t)))'), '(t, i) => f(i)'],
  [py('s = []\n    s[-2] *= 2\n    return s'), 'if len(s) > 1:\n        s[-2] *= 2'],
  [py('s = []\n    s.append(10)\n    return s'), 's[-1] = 10'],
  [js('if (g > 5) a();\n  if (g > 5) b();'), 'g > 6) a();\n  if (g > 6)'],
])('%j has the candidate %j', async ([language, text], expected) => {
  expect((await editedTexts(language, text)).some((one) => one.includes(expected))).toBe(true);
});

test('a sentinel is not moved', async () => {
  const texts = await editedTexts(...py('last = -10\n    if last != -10: g += last\n    return g'));
  expect(texts.length).toBeGreaterThan(5);
  expect(texts.filter((text) => /-(9|11)/.test(text))).toEqual([]);
});

test.each([
  py(`name = 'log' + str(1)\n    if len(g) > 99: os.remove(name)\n    return len(g) + 1`),
  js(
    `const name = 'log' + 1;\n  if (g.length > 99) require('fs').rmSync(name);\n  return g.length + 1;`,
  ),
])('%s: what reaches files, and what steers it, is never edited', async (language, text) => {
  const texts = await editedTexts(language, text);
  const guarded = text.split('\n').slice(1, 3);
  expect(texts.length).toBeGreaterThan(3);
  expect(texts.filter((one) => !guarded.every((line) => one.includes(line)))).toEqual([]);
});

test('a trace keeps what changed, and the ends of a long one', async () => {
  const source = await sourceOf(...js('let a;'));
  const notes = (values) => values.map((value) => ({ line: 2, name: 'a', value: String(value) }));
  expect(toSteps(notes([1, 1, 2, 'x'.repeat(99)]), source).steps.map(({ value }) => value)).toEqual(
    ['1', '2', `${'x'.repeat(80)}…`],
  );
  const long = toSteps(notes([...Array(100).keys()]), source);
  expect([long.omitted, long.steps.length, long.steps.at(-1).value]).toEqual([
    { count: 40, after: 45 },
    60,
    '99',
  ]);
});

test('the endless loop is the outermost that still turns', () => {
  const turns = Array.from({ length: 4000 }, (_, index) => ({
    line: index < 9 ? 1 : index % 5 ? 3 : 7,
    name: '',
    value: '',
  }));
  expect(endlessLoop(turns)).toBe(7);
});

test.each(['toString', 'valueOf', 'hasOwnProperty', 'constructor', '__proto__'])(
  'a method named %s is a name like any other',
  async (name) => {
    expect(await editedTexts(...js(`return g.${name}() ^ 2`))).toContain(
      js(`return g.${name}() ** 2`)[1],
    );
  },
);
