import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { score } from '../src/index.js';
import { stardart } from './support/cli.js';
import { TOTALS } from './support/corpus.js';
import { IS_THOROUGH } from './support/thorough.js';

const PAGES = ['README.md', 'README.ko.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const findAll = (pattern) =>
  PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(pattern)].map(([, ...groups]) => [path, ...groups]),
  );

const runs = new Map();

const EXAMPLES = findAll(/```console\n\$ ((?:npx )?stardart .*)\n([^]*?)```\n/g);

// The Korean pages run the same solutions again, so only CI compares those examples.
test.each(
  EXAMPLES.filter(
    ([, command]) => IS_THOROUGH || !/ (check|trace|fix|review) .* ko$/.test(command),
  ),
)('%s shows what `%s` prints', async (_, command, shown) => {
  const [start, rest] = command.split(/(?<=^(?:npx )?stardart) /);
  const words = rest.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  const env = { COLUMNS: '100', npm_lifecycle_script: start === 'stardart' ? '' : 'stardart' };
  // Only `check` prints how many games it ran.
  const isQuick = !IS_THOROUGH && words[0] !== 'check';
  if (!runs.has(command)) runs.set(command, stardart(words, { env, isQuick }));
  const { out, err } = await runs.get(command);
  const anyNode = (text) => text.replace(/Node [\d.]+\d/, 'Node');
  // An example may end early, with a line of dots.
  const printed = (out + err).split('\n');
  const kept = shown.endsWith('\n…\n')
    ? [...printed.slice(0, shown.split('\n').length - 2), '…', '']
    : printed;
  expect(anyNode(kept.join('\n'))).toBe(anyNode(shown));
});

test("the figures of trace and fix are the scorecard's", () => {
  const { groups } = TOTALS;
  const rows = findAll(/^\| ([\w+]+) +((?:\| +\d+ ){4})\|/gm);
  expect(rows).toHaveLength(6);
  for (const [, name, cells] of rows) {
    const group = groups[name.toLowerCase().replace('++', 'pp')];
    const counts = [group.files, group.marked, group.onlyInnocent, group.fixes];
    expect(cells.match(/\d+/g).map(Number), name).toEqual(counts);
  }
});

test("the READMEs repeat the figures' count of fixes on unseen files", () => {
  const [[, fixes, files]] = findAll(/^\| A proven fix +\| +(\d+) of (\d+) /gm);
  expect(findAll(/mended (\d+) of (\d+)/g)).toEqual([['README.md', fixes, files]]);
  expect(findAll(/(\d+)개 중 (\d+)개를 고쳤습니다/g)).toEqual([['README.ko.md', files, fixes]]);
});

test('each game among the common mistakes has its right score', () => {
  const rows = findAll(/\| `((?:\d+[SDT][*#]?){3})` +\| +(-?\d+) \|/g);
  expect(rows).toHaveLength(2 * 21);
  expect(rows.filter(([, game, shown]) => score(game) !== Number(shown))).toEqual([]);
});

test("each approach's trap has its right score", () => {
  const traps = findAll(/`((?:\d+[SDT][*#]?){3})`(?: is|의 총점은) (-?\d+)/g);
  expect(traps).toHaveLength(2 * readdirSync('examples/typescript').length);
  expect(traps.filter(([, game, shown]) => score(game) !== Number(shown))).toEqual([]);
});

test('every link leads somewhere', () => {
  const anchors = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title.toLowerCase().replaceAll(' ', '-'),
    );
  const broken = findAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g).filter(([path, target, anchor]) => {
    const file = target === '' ? path : join(dirname(path), target);
    return !existsSync(file) || (anchor !== '' && !anchors(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});
