import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { foldedRows, traceRows } from '../../src/output/trace-rows.js';
import { LABELS, SCORECARD, isRecorded, readCorpus } from '../support/corpus.js';
import { recordedTrace } from '../support/recordings.js';

const shown = ({ steps }) =>
  steps
    .filter(({ kind }) => kind === 'value')
    .map(({ line, name, value }) => `${line} ${name} = ${value}`);

for (const [name, text, steps] of [
  [
    'a.ts',
    `class T { seen = new Map(); add(c: string) { this.seen.set(c, NaN) } }\nfunction solution(g: string) {\nconst t = new T(), s: number[] = [];\n[g[0]].forEach((c) => { t.add(c) })\nfor (let i = 0; i < 1; i++) s[i - 1] = 2\nreturn 3 }`,
    [
      '3 t = {seen: Map {}}',
      '3 s = []',
      '4 c = "1"',
      '1 c = "1"',
      '1 this.seen = Map {"1" => NaN}',
      '4 t = {seen: Map {"1" => NaN}}',
      '5 i = 0',
      '5 s = [-1: 2]',
      '5 i = 1',
    ],
  ],
  [
    'a.py',
    `class T:\n  def __init__(self): self.n = 0\ndef solution(g):\n  t = T(); s = [x for x in g[:1]]\n  for i, c in [(0, 'S')]:\n    if c: t.n += s.pop() == '1'\n  return 3`,
    [
      '2 self.n = 0',
      '4 t = T(n=0)',
      "4 x = '1'",
      "4 s = ['1']",
      '5 i = 0',
      "5 c = 'S'",
      '6 t = T(n=1)',
      '6 s = []',
    ],
  ],
  [
    'A.java',
    `class A { int n;\nint solution(String g) { java.util.Stack<Integer> s = new java.util.Stack<>(); int x;\nfor (char c : new char[] {'S'}) s.push(2);\nswitch (n) { case 0: this.n = s.pop(); }\nreturn 3; } }`,
    ['2 s = []', "3 c = 'S'", '3 s = [2]', '4 n = 2', '4 s = []'],
  ],
  [
    'a.cpp',
    `#include <stack>\n#include <string>\nstruct T { int n; };\nint solution(std::string g) { std::stack<int> s; int a[2]; T t;\ns.push(1); a[0] = 5;\nif (g[0]) t.n = 2; else t.n = 1;\nreturn 3; }`,
    ['5 s = [1]', '5 a = [5, ?]', '6 t = {n: 2}'],
  ],
])
  test(`${name} shows lists, stacks and fields`, async () => {
    expect(shown(await recordedTrace(name, text, '1S1S1S'))).toEqual(steps);
  });

test('a condition is a step, with the values that it read', async () => {
  const { steps } = await recordedTrace('wrong-list.js', readCorpus('wrong-list.js'));
  expect(steps).toContainEqual(
    expect.objectContaining({
      kind: 'condition',
      line: 15,
      text: "text[k] === '*'",
      outcome: false,
      values: new Map([['text[k]', '"S"']]),
    }),
  );
});

describe('ordinary code', () => {
  const traceOf = (name) =>
    recordedTrace(name, readFileSync(`test/cases/traces/${name}`, 'utf8'), '1S2D*3T');

  for (const [name, ...steps] of [
    ['arrow-switch.java', '11 score = [2, 8, 0]'],
    ['chain-empty.js', '3 return = 8'],
    ['new-array-and-switch-head.js', '8 i = 7', '11 scores = [2, 8, 27]'],
    ['new-stringbuilder.java', '10 st = [2, 8, 27]'],
    ['pointers-array-param.cpp', '5 score[k - 1] = 2', '15 score = [2, 8, 27]'],
    ['repr-phantom-steps.py', '4 self.score = 27'],
    ['stringstream.cpp', "12 bonus = 'D'", '18 sum = [2, 8, 27]'],
    ['switch-yield.java', '13 list = [2]', '9 v = 8'],
    ['walrus-in-if.py', "6 t = '*'", '7 out = [2, 8, 27]'],
  ])
    test(`${name} shows ${steps}`, async () => {
      expect(shown(await traceOf(name))).toEqual(expect.arrayContaining(steps));
    });

  const valuesOf = (trace, name) => shown(trace).filter((step) => step.includes(` ${name} = `));

  test('a reference is read only where the code uses it', async () => {
    const lines = valuesOf(await traceOf('dangling.cpp'), 'last').map((step) => parseInt(step));
    expect([...new Set(lines)]).toEqual([9, 12]);
  });

  test('a match is not read once its text has changed', async () => {
    expect(valuesOf(await traceOf('regex-suffix.cpp'), 'm')).toEqual([
      '11 m = ["1S", "1", "S", ""]',
      '11 m = ["2D*", "2", "D", "*"]',
      '11 m = ["3T", "3", "T", ""]',
      '11 m = []',
    ]);
  });

  test('a getter runs only when the code calls it', async () => {
    expect(valuesOf(await traceOf('property.py'), 'power')).toEqual([
      '9 power = 1',
      '9 power = 2',
      '9 power = 3',
    ]);
  });

  test('a lambda that gives nothing returns nothing', async () => {
    expect(shown(await traceOf('Streams.java')).filter((step) => step.startsWith('7 '))).toEqual([
      '7 목록 = [[1, 1]]',
      '7 목록 = [[1, 1], [4, 2]]',
      '7 목록 = [[1, 1], [4, 2], [27, 1]]',
    ]);
  });

  test('an array of variable length shows, and its loop begins with turn 1', async () => {
    const trace = await traceOf('variable-length.cpp');
    expect(shown(trace)).toContain('10 score = [2, 8, 27, ?, ?, ?, ?]');
    expect(
      traceRows(trace, 'en')
        .slice(2, 4)
        .map(({ text }) => text),
    ).toEqual(['turn 1', 'i = 0']);
  });

  test('a macro without braces costs only its own line', async () => {
    const trace = await traceOf('rep-macro.cpp');
    expect([trace.uncovered, shown(trace)]).toEqual([
      [17],
      expect.arrayContaining(['18 v = [0, 2, 8, 27]']),
    ]);
  });

  test('a long value shows the part that changed', async () => {
    const rows = traceRows(await traceOf('objects-clipped.js'), 'en');
    expect(rows.map(({ text }) => text)).toContain('rounds[2].score = 27');
  });
});

test.each([
  [
    'a.py',
    `def solution(g):\n  try: [][0]\n  except: pass\n  return 3`,
    /^3 catch = IndexError: list/,
  ],
  [
    'a.js',
    `function solution(g) {\ntry { null.n; }\ncatch (error) {}\nreturn 3 }`,
    /^3 catch = TypeError/,
  ],
  [
    'A.java',
    `class A { int solution(String g) {\ntry { Integer.parseInt(g); }\ncatch (Exception e) {}\nreturn 3; } }`,
    /^3 catch = NumberFormatException: For input/,
  ],
  [
    'a.cpp',
    `#include <string>\nint solution(std::string g) { try { g.at(99); }\ncatch (...) {}\nreturn 3; }`,
    /^3 catch = basic_string::at/,
  ],
  [
    'a.swift',
    `struct Stop: Error {}\nfunc solution(_ g: String) -> Int { do { throw Stop() }\ncatch { _ = 1 }\nreturn 3 }`,
    /^3 catch = $/,
  ],
])('a caught exception is a step in %s', async (name, text, step) => {
  expect(shown(await recordedTrace(name, text, '1S1S1S'))).toContainEqual(
    expect.stringMatching(step),
  );
});

test.each(LABELS.filter(({ file }) => isRecorded(file)))(
  "$file folds no single step, and has a row for its lead's line",
  async ({ file }) => {
    const trace = await recordedTrace(file, readCorpus(file));
    const { rows } = foldedRows({ ...trace, marks: { lines: SCORECARD[file].marks } }, 'en');
    expect(rows.map(({ text }) => text)).not.toContain('… 1 step folded');
    const ofLead = rows.filter(({ isLead }) => isLead).map(({ line }) => line);
    expect(ofLead).toEqual(trace.lead ? [trace.lead.line] : []);
  },
);
