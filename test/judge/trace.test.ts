import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../../dist/index.js';
import { testFile } from '../support/cases.js';
import { fileWith, stardart } from '../support/cli.js';
import { FEW } from '../support/conditions.js';
import { SCORECARD, readCorpus } from '../support/corpus.js';
import { fix, trace } from '../support/jobs.js';
import { THROW_TEXTS } from '../support/reference.js';
import { IS_THOROUGH } from '../support/thorough.js';

const shown = ({ steps }) => steps.map(({ line, name, value }) => `${line} ${name} = ${value}`);

/** Marks must not depend on how busy the machine is. */
const PATIENT = { waits: { markingMs: 100_000 } };
const NO_SEARCH = { markingMs: 0 };

describe('trace', () => {
  test('a hang ends at its loop, and a long trace says what it left out', async () => {
    const text = `function solution(g) {\nlet n = 0;\nwhile (g) {\nfor (let i = 0; i < 3; i++) n++;\n} }`;
    expect(
      await trace(fileWith('a.js', text), {
        game: '1S1S1S',
        timeout: 0.3,
        waits: { learningMs: 0, ...NO_SEARCH },
      }),
    ).toMatchObject({
      lead: { role: 'endless', text: expect.stringContaining('The loop on line 3') },
      line: 3,
      ending: { code: 'timeout' },
      omitted: { after: 45 },
      isCutOff: true,
    });
  });

  testFile('a.cpp', 'a note that does not compile is done without', async () => {
    const text = `#include <string>\nint solution(std::string g) {\nstruct { int bits : 3; } odd = {1};\nif (odd.bits > 0) g = "x";\nint n = 3;\nreturn n; }`;
    const traced = await trace(fileWith('a.cpp', text), { game: '1S1S1S' });
    expect([traced.problem, shown(traced).at(-1)]).toEqual([null, '5 n = 3']);
  });

  for (const [name, start, end] of [
    ['a.cpp', '#include <string>\nint solution(std::string g) {\nchar cs[]', '}'],
    ['Solution.java', 'class Solution {\npublic int solution(String g) {\nchar[] cs', '} }'],
  ]) {
    testFile(name, 'a char that is no letter is shown as its number', async () => {
      const text = `${start} = { 0, 10, 'S' };\nreturn cs[1]; ${end}`;
      const traced = await trace(fileWith(name, text), { game: '0S0S10S' });
      expect(shown(traced)).toContain(`3 cs = ['\\0', 10, 'S']`);
    });
  }

  test('an answer that tracing changes is not shown', async () => {
    const text = `function solution(g) { const n = String(solution).length; return n }`;
    expect(await trace(fileWith('a.js', text), { game: '1S1S1S' })).toMatchObject({
      problem: 'changed-answer',
      steps: [],
    });
  });
});

describe('the lead', () => {
  test('names the value, marks the lines of the change that works, and the conditions show why', async () => {
    const { lead, tests } = await trace('test/cases/corpus/wrong-list.js', PATIENT);
    expect(lead).toMatchObject({
      lines: SCORECARD['wrong-list.js'].marks,
      text: `${SCORECARD['wrong-list.js'].lead} Look at lines 15, 18: the fault is likely there.`,
    });
    expect(tests).toContainEqual(
      expect.objectContaining({
        line: 15,
        text: "text[k] === '*'",
        outcome: false,
        values: { 'text[k]': '"S"' },
      }),
    );
  });

  test.runIf(IS_THOROUGH)('stands in for a fix that is not found', async () => {
    const text = `function solution(game) {\nconst throws = game.match(/\\d+\\D+/g);\nconst values = [];\nfor (const one of new Set(throws)) {\nlet value = parseInt(one) ** ' SDT'.indexOf(one.match(/[SDT]/));\nif (one.endsWith('#')) value = -value;\nif (one.endsWith('*')) { value *= 2; values[values.length - 1] *= 2; }\nvalues.push(value);\n}\nreturn values.reduce((a, b) => a + b) }`;
    const { fixes, isOutOfTime, lead } = await fix(fileWith('a.js', text));
    expect([fixes, isOutOfTime]).toEqual([[], false]);
    expect([lead.lines, lead.text]).toMatchInlineSnapshot(`
      [
        [
          4,
        ],
        "The loop on line 4 turns once. On all 60 passing games compared, it turns once for each throw, and this game has 3. Look at line 4: the fault is likely there.",
      ]
    `);
  });

  test('is left out where no game passes', async () => {
    const text = 'function solution(game) { const n = 9999; return n }';
    expect(await trace(fileWith('a.js', text), { waits: NO_SEARCH })).toMatchObject({
      lead: null,
      problem: null,
      steps: [{ name: 'n', value: '9999' }],
      check: { games: FEW, wrong: FEW, reason: null },
    });
  });

  const anyThrow = fc.constantFrom(...THROW_TEXTS);
  const games = fc.tuple(anyThrow, anyThrow, anyThrow).map((throws) => throws.join(''));
  const sample = fc.sample(
    games.filter((game) => /10.[*#]/.test(game)),
    IS_THOROUGH ? 12 : 2,
  );
  const SOLUTIONS = {
    'a.js': `function solution(game) {\nconst values = [];\nfor (const one of game.match(/\\d+\\D+/g)) {\nconst option = one.slice(2, 3).replace(/[SDT]/, '');\nvalues.push(parseInt(one) ** ' SDT'.indexOf(one.match(/[SDT]/)));\nif (option === '#') values.push(0 - values.pop());\nif (option === '*') values.push(...values.splice(-2).map((value) => value * 2));\n}\nconsole.log(JSON.stringify(values));\nreturn values.reduce((a, b) => a + b) }`,
    'a.py': `import re\ndef solution(game):\n  values = []\n  for one in re.findall(r'\\d+\\D+', game):\n    option = one[2:3].strip('SDT')\n    values.append(int(one.rstrip('SDT*#')) ** ' SDT'.index(one.strip('0123456789*#')))\n    if option == '#': values[-1] *= -1\n    if option == '*': values[-2:] = [v * 2 for v in values[-2:]]\n  print(values)\n  return sum(values)`,
  };
  for (const [name, text] of Object.entries(SOLUTIONS))
    testFile(
      name,
      `${name}: the last values are the real ones, and so are the lead's`,
      async () => {
        for (const game of sample) {
          const { steps, lead, check } = await trace(fileWith(name, text), {
            game,
            waits: NO_SEARCH,
          });
          const last = steps.findLast((step) => step.name === 'values');
          expect(JSON.parse(last.value)).toEqual(JSON.parse(check.onlyGame.prints));
          if (check.wrong === 0) continue;
          const { throws } = explain(game);
          const lost = throws.findIndex(({ points, option }) => points === 10 && option);
          const [line, quote] = name === 'a.js' ? [4, '"'] : [5, "'"];
          const [expected, actual] = [quote + throws[lost].option + quote, quote + quote];
          expect(lead).toMatchObject({ name: 'option', role: 'option', expected, actual });
          expect(lead.text).toContain(
            `Throw ${lost + 1} goes wrong: \`option\` is ${actual} after line ${line}. On all 60 passing games compared, that is the throw's option, which here would be ${expected}.`,
          );
        }
      },
    );
});

describe('the marks', () => {
  test('are found for one game too, and a missing line is marked by its place', async () => {
    const text = readFileSync('examples/javascript/scan.js', 'utf8').replace(
      /^ *\w+ = (0|'');\n(?= *\})/m,
      '',
    );
    const { lead } = await trace(fileWith('a.js', text), { game: '1S2D3T', ...PATIENT });
    expect(lead.text).toMatch(
      /Look between lines \d+ and \d+: something is likely missing there\.$/,
    );
  });

  test('stand alone where there is no lead, and lie in the diff of a fix', async () => {
    const file = fileWith('a.js', readCorpus('p25.js'));
    const [traced, fixed] = [await trace(file, PATIENT), await fix(file)];
    expect(traced.lead).toMatchObject({ role: 'none', lines: fixed.fixes[0].lines });
    expect(fixed.lead.lines).toEqual(fixed.fixes[0].lines);
  });
});

describe('the screen', () => {
  const screen = async (...flags) =>
    (
      await stardart(['trace', 'examples/wrong.js', ...flags], {
        env: { COLUMNS: '80' },
        isQuick: true,
      })
    ).out;

  test('at 80 columns has the line to look at whole, and no broken list', async () => {
    const out = await screen();
    expect(out).toContain('for (const text of game.match(/10[SDT]|\\d[SDT][*#]?/g)) {\n');
    expect(out).not.toMatch(/\[[^\]\n]*,\n/);
  });

  test('shows a marked line that has no step', async () => {
    const text = `const POWERS = { S: 1, D: 2, T: 4 };\nfunction solution(game) {\nconst values = [0];\nfor (const [, points, bonus, option] of game.matchAll(/(\\d+)(.)([*#]?)/g)) {\nvalues.push(points ** POWERS[bonus] * { '*': 2, '#': -1, '': 1 }[option]);\nif (option === '*') values[values.length - 2] *= 2;\n}\nreturn values.reduce((a, b) => a + b) }`;
    const { out } = await stardart(['trace', fileWith('a.js', text)], { isQuick: true });
    expect(out).toMatch(/Look at line 1: .*\n\n› +1 +const POWERS = \{ S: 1, D: 2, T: 4 \};\n/);
  });

  test('folds a long trace, and --all does not', async () => {
    const text = `function solution(game) {\nlet n = 0;\nfor (let i = 0; i < 50; i++) n += i;\nreturn 37 }`;
    const run = async (...flags) =>
      (await stardart(['trace', fileWith('a.js', text), '--game', '1S2D*3T', ...flags])).out;
    const [folded, all] = [await run(), await run('--all')];
    expect(folded).toMatch(
      /steps folded[^]*See every step +stardart trace .* --game "1S2D\*3T" --all/,
    );
    expect([all.match(/── turn/g).length, /folded|See every/.test(all)]).toEqual([50, false]);
  });
});
