import { expect, onTestFinished } from 'vitest';
import { gameIndex } from '../../dist/game/games.js';
import { loadAsSubmitted } from '../../dist/check/load/main-block.js';
import { languageOfFile } from '../../dist/languages/table.js';
import { NodeHost } from '../../dist/system/host.js';
import { Outline } from '../../dist/syntax/outline.js';
import { parse } from '../../dist/syntax/parse.js';
import { testFile } from '../support/cases.js';
import { fileWith } from '../support/cli.js';
import { quickSettings } from '../support/jobs.js';

for (const [name, text] of [
  ['A.java', 'class Solution { int solution(String game) { return 0; } }'],
  ['a.cpp', '#include <string>\nint solution(std::string game) { return 0; }'],
  ['a.swift', 'func solution(_ game: String) -> Int { return 0 }'],
])
  testFile(name, `${name}: a variant that does not compile spoils no other`, async () => {
    const [host, language] = [new NodeHost(fileWith(name, text)), languageOfFile(name)];
    onTestFinished(() => host.close());
    const source = await parse(text, language, host.readGrammar);
    const { build } = await loadAsSubmitted(
      new Outline(source),
      language,
      quickSettings({ game: '1S1S1S' }),
      host,
    );

    const start = text.indexOf('0');
    const edits = ['7', 'nothing', '9'].map((value) => [{ start, end: start + 1, text: value }]);
    const runner = (await build.variants(edits, 'checked')).launcher.start(0);
    const answers = [];
    for (const variant of edits.keys()) {
      const request = { games: Int32Array.of(gameIndex('1S1S1S')), fresh: false, variant };
      answers.push(...(await runner.run(request, 10_000)).answers);
    }
    expect(answers.map((answer) => (answer > 1e9 ? 'no score' : answer))).toEqual([
      7,
      'no score',
      9,
    ]);
  });
