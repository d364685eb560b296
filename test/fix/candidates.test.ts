import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../../src/fix/rules/table.js';
import { candidatesFor } from '../../src/fix/search/candidates.js';
import { editableIn } from '../../src/fix/search/editable.js';
import { applyEdits } from '../../src/syntax/edit.js';
import { sharingOf } from '../../src/syntax/sharing.js';
import { cpp, java, js, openSnippet, py, swift } from '../support/rules.js';

/** What a search would try, best first, each as the text that it gives. */
async function candidatesIn(snippet, { rule, rules = RULES, leadLines = [] } = {}) {
  const { text, program, context } = await openSnippet(snippet);
  const sharing = sharingOf(program.target.node, program.outline);
  const editable = editableIn(program.outline, program.target, sharing);
  const chosen = rules.filter(({ name }) => rule === undefined || name === rule);
  const all = candidatesFor(chosen, editable, context, leadLines);
  const edited = (edits) => applyEdits(text, edits);
  return { ...editable, all, edited, texts: all.map(({ edits }) => edited(edits)) };
}

/** The same snippet, with more code above its function. */
const below = (lines, snippet) => ({ ...snippet, head: `${lines.join('\n')}\n${snippet.head}` });

test('the rules that are tried are those that have a test', () => {
  const tested = readdirSync('test/fix/rules').flatMap((file) =>
    readFileSync(`test/fix/rules/${file}`, 'utf8').match(/(?<=^testRule\()\w+/gm),
  );
  expect(RULES.map(({ name }) => name).sort()).toEqual(tested.sort());
});

test('after a change alone, it is made at once wherever the same code stands', async () => {
  const snippet = js('scores.push(game[0] * 2);', 'scores.push(game[0] * 3);');
  const { texts } = await candidatesIn(snippet, { rule: 'asPower' });
  expect(texts.map((text) => text.match(/\*+ \d/g).join())).toEqual([
    '** 2,* 3',
    '* 2,** 3',
    '** 2,** 3',
  ]);
});

test("what lies on the lead's lines comes first, and some rules keep to them", async () => {
  const snippet = js('scores.pop();', 'scores.shift();', 'return scores[0];');
  const linesOf = async (rule, line) => {
    const { texts } = await candidatesIn(snippet, { rule, leadLines: [line] });
    return texts.map((text) => text.match(/pop|shift/g).join());
  };
  expect(await linesOf('otherMethod', 4)).toEqual(['pop,pop', 'shift,shift']);
  const pushes = js('scores.push(1);', 'scores.push(2);');
  const { texts } = await candidatesIn(pushes, { rule: 'setLastItem', leadLines: [3] });
  expect(texts.map((text) => text.match(/push.*/g).join())).toEqual(['push(2);']);
});

test('a condition has its constants as controls, and a statement has nothing', async () => {
  const snippet = py('if game[1]:', '    scores.append(game[2])');
  const { all } = await candidatesIn(snippet, { rule: 'placeOfOption' });
  const lastOf = (control) => control.at(-1).text;
  expect(all.map(({ controls }) => controls().map(lastOf).join())).toEqual([
    'True,False',
    'True,False',
    'pass',
    'pass',
  ]);
});

test('each edited test has controls that keep the other edits, but a last test may always hold', async () => {
  const snippet = js("if (i && game[2] === '*') i++;", "else if (game[2] === '#') i--;");
  const { all, edited } = await candidatesIn(snippet, { rule: 'placeOfOption' });
  const both = all.find(({ edits }) => edits.length === 2);
  const testsIn = (text) => text.match(/(?<=if \().*(?=\) i)/g).join(', ');
  expect(both.controls().map(edited).map(testsIn)).toEqual([
    "i && true, game[game.length - 1] === '#'",
    "i && false, game[game.length - 1] === '#'",
    "i && game[game.length - 1] === '*', false",
  ]);
});

test('a swap must do better than leaving out either statement', async () => {
  const snippet = py('scores.append(1)', 'if i: scores = []');
  const { all, edited } = await candidatesIn(snippet, { rule: 'swapNeighbours' });
  const endOf = (text) => text.trim().split(/\n */).slice(-2);
  expect(all.at(-1).controls().map(edited).map(endOf)).toEqual([
    ['pass', 'if i: scores = []'],
    ['scores.append(1)', 'pass'],
  ]);
});

test('a rule that throws costs only its own changes', async () => {
  const broken = { name: 'broken', cost: 1, changesAt: () => undefined.length };
  const { all } = await candidatesIn(js('scores.pop();'), { rules: [broken, ...RULES] });
  expect(all.map(({ rule }) => rule)).toContain('otherMethod');
});

test.each([
  ['Number(game[0])', false],
  ['checked(game[0])', true],
  ['game[i++]', true],
])('an unread variable that is set to %s is kept: %s', async (code, isKept) => {
  const snippet = js(`const value = ${code};`, 'const total = 2;', 'scores.push(value, total);');
  const { texts } = await candidatesIn(snippet, { rule: 'otherVariable' });
  expect(texts.find((text) => text.includes('push(total, total)')).includes(code)).toBe(isKept);
});

test('no change loses a comment', async () => {
  const snippet = js(
    "if (c === '*') {",
    '    const count = scores.length; // one',
    '    for (let j = 0; j < count; j++) { // two',
    '        scores[j] *= /* three */ 2;',
    '    }',
    '}',
  );
  const { texts } = await candidatesIn(snippet);
  const keepsAll = (text) => ['// one', '// two', '/* three */'].every((own) => text.includes(own));
  expect(texts.filter((text) => !text.includes('for ')).length).toBeGreaterThan(0);
  expect(texts.filter((text) => !keepsAll(text))).toEqual([]);
});

test.each([
  [[], py('tokens = list(game)'), 'standardSplit', 'import re\ndef'],
  [['import os, re'], py('tokens = list(game)'), 'standardSplit', 'import os, re\ndef'],
  [['#include <string>'], cpp('return i ^ k;'), 'asPower', '#include <cmath>\n#include <string>'],
  [['#include <math.h>'], cpp('return i ^ k;'), 'asPower', '#include <math.h>\nint'],
])('below %j, a change has the import that it needs', async (lines, snippet, rule, start) => {
  const { texts } = await candidatesIn(below(lines, snippet), { rule });
  expect(texts[0].trimStart().slice(0, start.length)).toBe(start);
});

test.each([
  ['import os, re', 'os', true],
  ['import os, re', 're', false],
  ['import os as re', 're', true],
  ['import re as pattern', 'pattern', false],
  ['from os import sep as math', 'math', true],
  ['from collections import deque', 'deque', false],
  ['from os import *', 'remove', true],
  ['from os import *', 'len', false],
  ['from math import *', 'floor', false],
])('after `%s`, a use of %s is off limits: %s', async (line, name, isBarred) => {
  const { offLimits } = await candidatesIn(below([line], py(`${name}(game)`)));
  expect(offLimits).toEqual(isBarred ? [4] : []);
});

test('what reaches outside is not copied to another branch, nor removed with its neighbours', async () => {
  const snippet = py(
    "if c == '#':",
    '    total += 1',
    "    open('log')",
    'else:',
    '    total += 2',
  );
  const { texts } = await candidatesIn(snippet);
  expect(new Set(texts.map((text) => text.match(/open/g)?.length))).toEqual(new Set([1]));
});

test.each([
  [['def power(n): return n * 2', 'def solution1(game): return power(1)'], [1]],
  [['def power(n): return n * 2', 'def solution1(game): return 1'], []],
  [['def power(n): return n * 2', 'def solution1(game): return solution(game)'], []],
  [
    ['def power(n): return n', 'def solution(game): return power(1)', 'def power(n): return n * 2'],
    [],
  ],
])('below %j, the lines that another attempt needs are %j', async (lines, shared) => {
  const { texts, sharedLines } = await candidatesIn(below(lines, py('return power(2)')));
  expect(sharedLines).toEqual(shared);
  expect(texts.some((text) => text.includes('n ** 2'))).toBe(shared.length === 0);
});

test('a variable that a change leaves unread goes with it', async () => {
  const snippet = js('const size = scores.length;', 'if (size > 1) scores.pop();');
  const { texts } = await candidatesIn(snippet, { rule: 'freshLength' });
  expect(texts).toEqual([expect.stringContaining('[];\n    if (scores.length > 1) scores.pop();')]);
});

test('no candidate moves a sentinel, or writes what does nothing', async () => {
  const { texts } = await candidatesIn(
    js(
      'let value = -10, total = 2;',
      'if (value !== -10) total += value * 3 + scores[scores.length - 1];',
    ),
  );
  expect(texts.length).toBeGreaterThan(5);
  expect(texts.filter((text) => /-(9|11)|- 0|\* [01]\b|total \+= total;/.test(text))).toEqual([]);
});

test.each([
  js(`if (game.length > 99) require('fs').rmSync('log' + 1);`, 'scores.push(game.length + 1);'),
  py(`if len(game) > 99: open('log', 'w').write(str(1))`, 'scores.append(len(game) + 1)'),
  java('if (game.length() > 99) new File("log" + 1).delete();', 'scores.add(game.length() + 1);'),
  cpp('if (game.size() > 99) fopen("log" + 1, "w");', 'scores.push_back(game.size() + 1);'),
  swift(
    'if game.count > 99 { FileManager.default.createFile(atPath: "log", contents: nil) }',
    'scores.append(game.count + 1)',
  ),
])('in $language, what reaches files, and its condition, is never edited', async (snippet) => {
  const { texts, offLimits } = await candidatesIn(snippet);
  expect([texts.length > 3, offLimits]).toEqual([true, [3]]);
  expect(texts.filter((text) => !text.includes(snippet.lines[0]))).toEqual([]);
});

test('a method that every object has is a name like any other', async () => {
  const { texts } = await candidatesIn(
    js('scores.push(game.toString().valueOf().hasOwnProperty(0) ^ 2);'),
  );
  expect(texts).toContainEqual(expect.stringContaining('(0) ** 2'));
});
