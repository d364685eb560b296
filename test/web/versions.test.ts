import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_VERSIONS, Versions } from '../../web/check/versions.js';
import { draftOf, storeWith, typed } from '../support/store.js';

const textsOf = (versions) => versions.list().map(({ text }) => text);

test('no run of actions in two tabs loses code', () => {
  const action = fc.record({
    tab: fc.nat(1),
    kind: fc.constantFrom(
      'type',
      'type',
      'paste',
      'erase',
      'replace',
      'check',
      'reload',
      'delete',
      'undelete',
      'bringBack',
    ),
    pick: fc.nat(50),
  });
  const property = fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
    let time = 0;
    const shared = storeWith();
    const stores = [storeWith(), storeWith()];
    const open = (tab) => new Versions(shared, stores[tab], () => ++time);
    const tabs = [open(0), open(1)];
    // The model: the texts that must be listed, and for each tab what its editor shows.
    const kept = new Set();
    const shown = ['', ''];
    const isShownSafe = [true, true];
    const deletions = [];

    actions.forEach(({ tab, kind, pick }, step) => {
      const versions = tabs[tab];
      const before = shown[tab];
      const listed = textsOf(versions);
      const picked = listed[pick % listed.length];
      const show = (text) => ([shown[tab], isShownSafe[tab]] = [text, true]);
      const keepBefore = () => before !== '' && kept.add(before);
      if (kind === 'type') {
        versions.type(typed(`${before}+${step}`));
        show(`${before}+${step}`);
      } else if (kind === 'paste') {
        versions.type(typed(`pasted at step ${step}, and rather long`, before.length));
        keepBefore();
        show(`pasted at step ${step}, and rather long`);
      } else if (kind === 'erase' && before.length >= 30 && isShownSafe[tab]) {
        versions.type(typed(`${before}!`));
        for (let { length } = before; length >= 0; length--)
          versions.type({ text: before.slice(0, length), removed: 1, isDeletion: true });
        kept.add(`${before}!`);
        show('');
      } else if (kind === 'replace' || (kind === 'bringBack' && picked)) {
        const text = kind === 'replace' ? `example ${pick % 3}` : picked;
        versions.replace(draftOf(text));
        keepBefore();
        show(text);
        // History does not change.
        if (kind === 'bringBack')
          expect(textsOf(versions).filter((one) => listed.includes(one))).toEqual(listed);
      } else if (kind === 'check' && before !== '') {
        versions.keep();
        versions.noteOutcome(draftOf(before), { verdict: 'wrong' });
        keepBefore();
        const row = versions.list().find(({ text }) => text === before);
        expect(row.outcome.verdict).toBe('wrong');
      } else if (kind === 'reload') {
        tabs[tab] = open(tab);
        // A tab that has never written opens on the latest code of any tab.
        if (stores[tab].keys().length === 0) show(tabs[tab].current.text);
        if (stores[tab].keys().length === 0) isShownSafe[tab] = false;
      } else if (kind === 'delete' && picked) {
        deletions.push({
          text: picked,
          wasKept: kept.delete(picked),
          undo: versions.delete(picked),
        });
        shown.forEach((text, which) => (isShownSafe[which] &&= text !== picked));
        expect(textsOf(versions)).toEqual(listed.filter((text) => text !== picked));
      } else if (kind === 'undelete' && deletions.length > 0) {
        const { text, wasKept, undo } = deletions.pop();
        undo();
        expect(textsOf(versions)).toContain(text);
        if (wasKept) kept.add(text);
      }

      expect(tabs.map(({ current }) => current.text)).toEqual(shown);
      const due = [...kept, ...shown.filter((text, which) => text !== '' && isShownSafe[which])];
      for (const one of tabs) expect(textsOf(one)).toEqual(expect.arrayContaining(due));
    });
  });
  fc.assert(property, { seed: 17682, numRuns: 150 });
});

test.each([
  ['{"source":"one","replaced":"two"}', ['one', 'two'], null],
  [
    '{"source":"one","replaced":"two","earlier":["3","4"],"isTyped":false,"language":"python"}',
    ['one', 'two', '3', '4'],
    'python',
  ],
  ['not JSON', ['not JSON'], null],
])('the released draft %s opens whole, and stays as it is', (draft, texts, language) => {
  const shared = storeWith({ 'stardart.draft.v1': draft });
  const versions = new Versions(shared, storeWith());
  expect([versions.current, textsOf(versions)]).toMatchObject([
    { text: texts[0], language },
    texts,
  ]);
  versions.type(typed('new', 8));
  expect([textsOf(versions), shared.read('stardart.draft.v1')]).toEqual([['new', ...texts], draft]);
});

test('the released versions open whole, in the order in which they were first written', () => {
  const stored = (text, at, verdict) => JSON.stringify({ text, language: null, at, verdict });
  const shared = storeWith({
    'stardart.version.a': stored('one', 1, 'wrong'),
    'stardart.version.b': stored('two', 2, 'correct'),
    'stardart.version.c': stored('deleted', 3, null),
    'stardart.deleted.c': '3',
    'stardart.version.d': stored('one', 4, null),
    'stardart.version.e': 'not JSON',
  });
  const versions = new Versions(shared, storeWith());
  expect(versions.current.text).toBe('one');
  expect(versions.list().map(({ text, at, outcome }) => [text, at, outcome?.verdict])).toEqual([
    ['two', 2, 'correct'],
    ['one', 1, 'wrong'],
    ['not JSON', 0, undefined],
  ]);
});

test('a run of deletions keeps the text that it began with, and no other', () => {
  const versions = new Versions(storeWith(), storeWith());
  const line = `${'x'.repeat(39)}\n`;
  versions.type(typed(`${line.repeat(8)}}`));
  versions.type({ text: line.repeat(8), removed: 1, isDeletion: true });
  for (let left = 7; left >= 0; left--)
    versions.type({ text: line.repeat(left), removed: line.length, isDeletion: true });
  expect(textsOf(versions)).toEqual([`${line.repeat(8)}}`]);
});

test('past the limit, copies of a text cost no version its place or its verdict', () => {
  const versions = new Versions(storeWith(), storeWith());
  for (let count = 0; count < MOST_VERSIONS; count++) versions.replace(draftOf(`code ${count}`));
  versions.keep();
  versions.noteOutcome(draftOf('code 0'), { verdict: 'wrong' });
  const before = versions.list();
  for (const count of [0, 1, 0, 2, 0, 3]) versions.replace(draftOf(`code ${count}`));
  expect([versions.list(), before.at(-1).outcome.verdict]).toEqual([before, 'wrong']);
});

test('past the limit, the oldest go', () => {
  const versions = new Versions(storeWith(), storeWith());
  for (let count = 0; count <= MOST_VERSIONS; count++) versions.replace(draftOf(`code ${count}`));
  expect([textsOf(versions).length, textsOf(versions).at(-1)]).toEqual([MOST_VERSIONS, 'code 1']);
});

test('what the browser refuses is listed as unsaved, until saving works again', () => {
  const shared = storeWith({}, 100);
  const versions = new Versions(shared, storeWith());
  versions.replace(draftOf('x'.repeat(200)));
  versions.replace(draftOf('short'));
  expect([versions.isSaved, textsOf(versions)]).toEqual([false, ['short', 'x'.repeat(200)]]);
  shared.room = Infinity;
  versions.type(typed('shorter'));
  const reloaded = new Versions(shared, storeWith());
  expect([versions.isSaved, textsOf(reloaded)]).toEqual([true, ['shorter', 'x'.repeat(200)]]);
});

test("a file's language stays through typing, and goes with its code", () => {
  const versions = new Versions(storeWith(), storeWith());
  versions.replace(draftOf('def solution(game): pass', 'python'));
  versions.type(typed('def solution(game): pas', 1));
  expect(versions.current.language).toBe('python');
  versions.type(typed('function solution(game) {}', 23));
  expect(versions.current.language).toBe(null);
});
