import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { listAttempts } from '../../src/check/load/attempts.js';
import { Copy } from '../../src/check/load/copy.js';
import { LANGUAGES } from '../../src/languages/table.js';
import { testFile } from '../support/cases.js';
import { readGrammar } from '../support/parse.js';

// Each attempt gives a number of its own, so another's helper or table shows in its answer.

const IN_JAVASCRIPT = [
  `const table = { S: 1 };\nfunction solution(game) { return table.S; }`,
  `function solution(game) { return table.S; }\nconst table = {};\ntable.S = 2;`,
  `function helper() { return 3; }\nfunction solution(game) { return helper(); }`,
  `function solution(game) { return helper(); }\nfunction helper() { return 4; }`,
  `const solution = (game) => 5;`,
  `var size = 6;\nfunction solution(game) { return size; }`,
  `size = 7;\nfunction solution(game) { return size + helper(); }\nfunction helper() { return 10; }`,
];

const IN_PYTHON = [
  `table = {'S': 1}\ndef solution(game): return table['S']`,
  `table = {}\nfor bonus in 'SDT': table[bonus] = 2\ndef solution(game): return table['S']`,
  `def solution(game): return table['S']\ntable = {'S': 3}`,
  `def helper(): return 4\ndef solution(game): return helper()`,
  `def solution(game): return helper()\ndef helper(): return 5`,
  `def solution(game): return 6`,
  `size, table = 7, {'S': 10}\ndef solution(game): return size + table['S']`,
];

function ordersOf(items, length) {
  if (length === 0) return [[]];
  return items.flatMap((first) => {
    const others = items.filter((item) => item !== first);
    return ordersOf(others, length - 1).map((rest) => [first, ...rest]);
  });
}

/** The text that is run for each attempt of a file. */
async function copiesOf(language, text) {
  const submission = { text, language: LANGUAGES[language] };
  const copies = [];
  for (const { line } of await listAttempts(submission, {}, { readGrammar })) {
    const copy = new Copy(submission, { line }, readGrammar);
    await copy.readAttempt();
    copies.push(copy.text);
  }
  return copies;
}

async function expectAsAlone(language, attempts, answersOf) {
  const orders = [2, 3].flatMap((length) => ordersOf(attempts, length));
  const copies = [];
  for (const order of orders) copies.push(...(await copiesOf(language, order.join('\n'))));
  const files = orders.flatMap((order) => order.map(() => order.join('\n')));
  const withFiles = (answers) => answers.map((answer, index) => [files[index], answer]);
  expect(withFiles(answersOf(copies))).toEqual(withFiles(answersOf(orders.flat())));
}

const inJavaScript = (texts) =>
  texts.map((text) => new Function(`${text}\nreturn solution(); var size;`)());

test('JavaScript attempts answer in every order as they do alone', () =>
  expectAsAlone('javascript', IN_JAVASCRIPT, inJavaScript));

testFile('a.py', 'Python attempts answer in every order as they do alone', () => {
  const program = `import json, sys\nprint([(exec(text, names := {}), names['solution'](''))[1] for text in json.load(sys.stdin)])`;
  return expectAsAlone('python', IN_PYTHON, (texts) =>
    JSON.parse(execFileSync('python3', ['-c', program], { input: JSON.stringify(texts) })),
  );
});

test.each([
  ['shares the table above', 'var t = 1; @ @ var t = 2; @', [1, 1, 2]],
  ['shares the helper below', '@ var t = 1; @ @ var t = 2;', [1, 1, 2]],
  ['has a table in two steps', 'var t = 1; t = t + 1; @ @ t = 5; @', [2, 2, 5]],
  ['has a table that is given a new value', 'let t = 1; @ t = 2; @', [1, 2]],
])('an attempt that %s', async (_, layout, answers) => {
  const text = layout.replaceAll('@', '\nfunction solution(game) { return t; }\n');
  expect(inJavaScript(await copiesOf('javascript', text))).toEqual(answers);
});

test('the last attempt of a script that runs is the file as it stands', async () => {
  for (const order of ordersOf(IN_PYTHON, 2))
    expect((await copiesOf('python', order.join('\n'))).at(-1)).toBe(order.join('\n'));
});
