import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../../src/fix/rules/table.js';
import { candidatesFor } from '../../src/fix/search/candidates.js';
import { editableIn } from '../../src/fix/search/editable.js';
import { applyEdits } from '../../src/syntax/edit.js';
import { cpp, java, js, openSnippet, py, swift } from '../support/rules.js';

/** What a search would try, best first, each as the text that it gives. */
async function candidatesIn(snippet, { rule, leadLines = [] } = {}) {
  const { text, program, context } = await openSnippet(snippet);
  const { nodes, offLimits } = editableIn(program.outline, program.target);
  const rules = RULES.filter(({ name }) => rule === undefined || name === rule);
  const all = candidatesFor(rules, nodes, context, leadLines);
  return { all, texts: all.map(({ edits }) => applyEdits(text, edits)), offLimits };
}

test('the rules that are tried are those that have a test', () => {
  const tested = readdirSync('test/fix/rules').flatMap((file) =>
    readFileSync(`test/fix/rules/${file}`, 'utf8').match(/(?<=^testRule\()\w+/gm),
  );
  expect(RULES.map(({ name }) => name).sort()).toEqual(tested.sort());
});

test('a change is also made at once wherever the same code stands', async () => {
  const snippet = js('scores.push(game[0] * 2);', 'scores.push(game[0] * 3);');
  const { texts } = await candidatesIn(snippet, { rule: 'asPower' });
  expect(texts.map((text) => text.match(/\*+ \d/g).join())).toEqual([
    '** 2,** 3',
    '** 2,* 3',
    '* 2,** 3',
  ]);
});

test("what lies on the lead's lines comes first, and some rules keep to them", async () => {
  const snippet = js('scores.pop();', 'scores.shift();', 'return scores[0];');
  const linesOf = async (rule, line) => {
    const { texts } = await candidatesIn(snippet, { rule, leadLines: [line] });
    return texts.map((text) => text.match(/pop|shift/g).join());
  };
  expect(await linesOf('otherMethod', 4)).toEqual(['pop,pop', 'shift,shift']);
  expect(await linesOf('withoutStatement', 3)).toEqual(['shift']);
});

test('a condition has its constants as controls, and a statement has nothing', async () => {
  const { all } = await candidatesIn(py('if game[1]:', '    scores.append(game[2])'), {
    rule: 'placeOfOption',
  });
  expect(all.map(({ controls }) => controls.map(({ text }) => text).join())).toEqual([
    'True,False',
    'True,False',
    'pass',
    'pass',
  ]);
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
