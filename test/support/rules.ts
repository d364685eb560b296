// Tries a rule of `fix` on a snippet. Nothing is run: a variable's name says what it was seen to hold.
import { expect, test } from 'vitest';
import { withoutCaps } from '../../src/fix/rules/writer.js';
import { contextFor, changesOf } from '../../src/fix/search/candidates.js';
import { LANGUAGES } from '../../src/languages/table.js';
import { choose } from '../../src/syntax/choose.js';
import { applyEdits } from '../../src/syntax/edit.js';
import { Outline } from '../../src/syntax/outline.js';
import { readValue } from '../../src/observe/record/values.js';
import { sourceOf } from './parse.js';

/** `game` and `scores` are there in every snippet. It declares the others that it needs. */
const SEEN = {
  game: '"1S10S*2D#"',
  shortGame: '"1SXS*2D#"',
  scores: '[1, 10]',
  tokens: '["1", "S", "10", "S", "*", "2", "D", "#"]',
  table: '{"1S": 1}',
  thrown: '"10S*"',
  c: '"*"',
  i: '7',
  count: '2',
  value: '10',
  total: '22',
};

const OBSERVED = {
  valuesOf: ({ name }) => (Object.hasOwn(SEEN, name) ? [readValue(SEEN[name])] : []),
  writersOf: () => [],
  piecesMeantFor: ({ name }) => (name === 'tokens' ? ['tokens'] : []),
};

/** A snippet is a function's body. It is given as lines, indented by four spaces a step. */
function snippetIn(language, head, tail) {
  return (...lines) => ({ language, head, lines, tail });
}

export const js = snippetIn('javascript', 'function solution(game) {\n    const scores = [];', '}');
export const py = snippetIn('python', 'def solution(game):\n    scores = []', '');
export const java = snippetIn(
  'java',
  'class Solution { int solution(String game) {\n    List<Integer> scores = new ArrayList<>();',
  '} }',
);
export const cpp = snippetIn('cpp', 'int solution(string game) {\n    vector<int> scores;', '}');
export const swift = snippetIn(
  'swift',
  'func solution(_ game: String) -> Int {\n    var scores = [Int]()',
  '}',
);

/** A snippet as a whole file, and what the rules work with there. */
export async function openSnippet({ language, head, lines, tail }) {
  const text = [head, ...lines.map((line) => `    ${line}`), tail].join('\n');
  const outline = new Outline(await sourceOf(language, text));
  const program = { language: LANGUAGES[language], outline, target: choose(outline).target };
  expect(outline.source.root.hasError, text).toBe(false);
  return { text, program, context: contextFor(program, OBSERVED) };
}

/** For each change that a rule makes in a snippet: the lines from the first that differs to the last. */
export async function resultsOf(rule, snippet) {
  const { text, program, context } = await openSnippet(snippet);
  const nodes = program.outline.source.root
    .walk()
    .filter(({ start }) => start > snippet.head.length);
  const results = [];
  for (const change of nodes.flatMap((node) => changesOf(rule, node, context))) {
    const changed = applyEdits(text, withoutCaps(change.edits));
    expect((await sourceOf(snippet.language, changed)).root.hasError, changed).toBe(false);
    if (changed !== text) results.push(differingLines(text.split('\n'), changed.split('\n')));
  }
  return results;
}

/**
 * The new text's lines that differ, with one more to show the place: the line above where lines
 * were only added, and the line below where the text got shorter.
 */
function differingLines(before, after) {
  const first = after.findIndex((line, index) => line !== before[index]);
  const most = Math.min(before.length, after.length) - first;
  let same = 0;
  while (same < most && before.at(-1 - same) === after.at(-1 - same)) same++;
  const isShorter = after.length < before.length;
  const start = same === most && !isShorter ? first - 1 : first;
  const lines = after.slice(Math.max(0, start), after.length - same + Number(isShorter));
  return lines.map((line) => line.replace(/^ {4}/, '')).join('\n');
}

/** Each row is a snippet, and then all that the rule makes of it, in order. */
export function testRule(rule, rows) {
  for (const [snippet, ...results] of rows)
    test(`${rule.name}, in ${snippet.language}: ${snippet.lines.join(' ')}`, async () => {
      expect(await resultsOf(rule, snippet)).toEqual(results);
    });
  test(`${rule.name} has a row where it must not apply`, () => {
    expect(rows.filter((row) => row.length === 1)).not.toEqual([]);
  });
}
