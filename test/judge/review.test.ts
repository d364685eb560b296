import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { check } from '../../dist/check/check.js';
import { ruleChanges } from '../../dist/review/changes.js';
import { FIRST_APPROACH } from '../../dist/review/comparison.js';
import { review as reviewJudged, reviewBuild } from '../../dist/review/review.js';
import { LANGUAGES } from '../../dist/languages/table.js';
import { approachFiles } from '../../dist/system/approaches.js';
import { NodeHost } from '../../dist/system/host.js';
import { testFile } from '../support/cases.js';
import { fileWith, folderWith, jsonLines, stardart } from '../support/cli.js';
import { ALL_GAMES, FEW } from '../support/conditions.js';
import { quickSettings, review } from '../support/jobs.js';
import { IS_THOROUGH } from '../support/thorough.js';

const PAGES = ['docs/approaches.md', 'docs/approaches.ko.md'].map((page) =>
  readFileSync(page, 'utf8'),
);
const read = (name) => readFileSync(`examples/${name}`, 'utf8');

/** It serves one approach, and builds that once for all the tests here. */
class OneBuildHost extends NodeHost {
  build(program) {
    return (this.built ??= super.build(program));
  }
}

const hosts = new Map();
afterAll(() => Promise.all([...hosts.values()].map((host) => host.close())));

function approachesIn(language) {
  return approachFiles(language).map((approach) => {
    const { file } = approach;
    if (!hosts.has(file)) hosts.set(file, new OneBuildHost(file, undefined));
    return { ...approach, host: hosts.get(file) };
  });
}

const checked = new Map();

function checkApproach(language, wanted) {
  const { file, text, host } = approachesIn(language).find(({ name }) => name === wanted);
  const settings = quickSettings(IS_THOROUGH ? ALL_GAMES : {});
  if (!checked.has(file)) checked.set(file, check({ text, language }, settings, host));
  return checked.get(file);
}

// Outside CI, JavaScript stands for the rest.
for (const language of IS_THOROUGH ? Object.values(LANGUAGES) : [LANGUAGES.javascript]) {
  const names = approachFiles(language).map(({ name }) => name);
  const [extension] = language.extensions;
  const pathOf = (name) => `examples/${language.name}/${name}${extension}`;

  for (const name of names)
    testFile(pathOf(name), `${pathOf(name)} is right`, async () => {
      expect((await checkApproach(language, name)).result).toMatchObject({
        verdict: 'correct',
        games: IS_THOROUGH ? 970_299 : FEW,
        warnings: [],
      });
    });

  testFile(
    pathOf(names[0]),
    `${language.name}: the docs say which changes each approach survives`,
    async () => {
      const judged = await checkApproach(language, names[0]);
      const { approaches } = await reviewJudged(judged, quickSettings(), approachesIn);
      expect(approaches.length).toBe(Math.max(5, names.length));
      for (const { name, otherThrows, higherPoints, nsPerGame } of approaches) {
        const marks = [otherThrows, higherPoints].map((holds) => (holds ? '✓' : '✗')).join('');
        for (const page of PAGES) expect(page).toContain(`[${marks}](../${pathOf(name)})`);
        expect(nsPerGame).toBeGreaterThan(0);
      }
    },
  );
}

test('it shows the simplest failure under each change, and still exits with 0', async () => {
  const text = read('javascript/replace-ten.js').replace(
    'return',
    "while (values.length === 5 && game.includes('#'));\nreturn",
  );
  const args = ['review', '--json', '--timeout', '0.2', fileWith('a.js', text)];
  const { out, status } = await stardart(args, { isQuick: true });
  expect([status, jsonLines(out)[0]]).toMatchObject([
    0,
    {
      verdict: 'correct',
      otherThrows: {
        holds: false,
        counterexample: { game: expect.stringContaining('#'), ending: { code: 'timeout' } },
      },
      higherPoints: { holds: false, counterexample: { game: '1S1S11S', expected: 13, actual: 4 } },
    },
  ]);
});

test('a failure is made simple, and state that leaks is not held against it', async () => {
  const text = read('javascript/regex.js')
    .replace('  const values = [];\n', '')
    .replace('function', 'const values = [];\nfunction')
    .replace('Number(points)', "Number(bonus === 'T' ? points % 11 : points)");
  const { otherThrows, higherPoints } = await review(fileWith('a.js', text));
  expect([otherThrows, higherPoints.counterexample.game]).toEqual([
    { holds: true, counterexample: null, games: 2000 },
    expect.stringMatching(/^(1S)*11T(1S)*$/),
  ]);
});

testFile('a.cpp', 'in C++, an access out of range does not hold', async () => {
  const { result, opened } = await checkApproach(LANGUAGES.cpp, 'scan');
  const { otherThrows } = await reviewBuild(result, opened.loaded.build, quickSettings());
  expect(otherThrows.counterexample).toMatchObject({ game: '1S1S1S1S', line: 19 });
});

test.runIf(IS_THOROUGH)('it works through --command', async () => {
  const program = `${read('javascript/replace-ten.js')}\nconsole.log(require('fs').readFileSync(0, 'utf8').trim().split('\\n').map(solution).join('\\n'));`;
  const { out, status } = await stardart(['review', '--command', 'node a.js'], {
    cwd: folderWith({ 'a.js': program }),
    isQuick: true,
  });
  expect([status, out]).toEqual([
    0,
    expect.stringMatching(/✓ 1 to 6 throws[^]*✗ up to 20 points +1S1S11S/),
  ]);
});

test('a wrong solution gets the report of check, and nothing more', async () => {
  const run = (command) => stardart([command, 'examples/wrong.js'], { isQuick: true });
  expect(await run('review')).toEqual(await run('check'));
});

test('--show prints an approach in the language of the file', async () => {
  const show = (name) => stardart(['review', 'examples/Solution.java', '--show', name]);
  expect((await show('regex')).out).toBe(read('java/regex.java'));
  expect(await show('../wrong')).toMatchObject({
    status: 2,
    err: expect.stringContaining('regex, replace-ten'),
  });
});

test('--show follows the block of a post that would be judged', async () => {
  const post = fileWith(
    'a.md',
    `\`\`\`js\n${read('solution.js')}\`\`\`\n\n\`\`\`python\n${read('solution.py')}\`\`\`\n`,
  );
  const show = async (...flags) =>
    (await stardart(['review', post, '--show', 'scan', ...flags])).out;
  expect([await show(), await show('--line', '3')]).toEqual([
    read('python/scan.py'),
    read('javascript/scan.js'),
  ]);
});

test('a few games are enough to meet every number of throws, and the most points', () => {
  const { otherThrows, higherPoints } = ruleChanges();
  expect(otherThrows.games.slice(0, 5).map(({ length }) => length)).toEqual([1, 2, 4, 5, 6]);
  const next = otherThrows.games.slice(5, 25);
  expect(next.some((game) => game.length > 3 && game.some(({ option }) => option))).toBe(true);
  expect(
    higherPoints.games
      .slice(0, 25)
      .flat()
      .map(({ points }) => points),
  ).toContain(20);
});

test('every language has the approach that is suggested first', () => {
  for (const language of Object.values(LANGUAGES))
    expect(approachFiles(language).map(({ name }) => name)).toContain(FIRST_APPROACH);
});
