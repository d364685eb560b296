import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_VERSIONS, Versions } from '../../web/check/versions.js';

function storeWith(entries = {}, room = Infinity) {
  const map = new Map(Object.entries(entries));
  return {
    read: (key) => map.get(key) ?? null,
    keys: () => [...map.keys()],
    write(key, text) {
      if (text !== null && text.length > room) return false;
      if (text === null) map.delete(key);
      else map.set(key, text);
      return true;
    },
  };
}
const textsOf = (versions) => versions.list().map(({ text }) => text);

test('no run of actions in two tabs loses code', () => {
  const action = fc.record({
    tab: fc.nat(1),
    kind: fc.constantFrom(
      'type',
      'type',
      'paste',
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
        versions.type(`${before}+${step}`, 0);
        show(`${before}+${step}`);
      } else if (kind === 'paste') {
        versions.type(`pasted ${step}`, before.length);
        keepBefore();
        show(`pasted ${step}`);
      } else if (kind === 'replace' || (kind === 'bringBack' && picked)) {
        const text = kind === 'replace' ? `example ${pick % 3}` : picked;
        versions.replace(text, null);
        keepBefore();
        show(text);
      } else if (kind === 'check' && before !== '') {
        versions.keep();
        versions.noteVerdict(before, 'wrong');
        keepBefore();
        expect(versions.list()).toContainEqual(
          expect.objectContaining({ text: before, verdict: 'wrong' }),
        );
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
  versions.type('new', 8);
  expect([textsOf(versions), shared.read('stardart.draft.v1')]).toEqual([['new', ...texts], draft]);
});

test('past the limit, the oldest go', () => {
  const versions = new Versions(storeWith(), storeWith());
  for (let count = 0; count <= MOST_VERSIONS; count++) versions.replace(`code ${count}`, null);
  expect([textsOf(versions).length, textsOf(versions).at(-1)]).toEqual([MOST_VERSIONS, 'code 1']);
});

test('what the browser refuses is said to be unsaved, and is still listed', () => {
  const versions = new Versions(storeWith({}, 100), storeWith());
  versions.replace('x'.repeat(200), null);
  versions.replace('short', null);
  expect([versions.isSaved, textsOf(versions)]).toEqual([false, ['short', 'x'.repeat(200)]]);
});

test("a file's language stays through typing, and goes with its code", () => {
  const versions = new Versions(storeWith(), storeWith());
  versions.replace('def solution(game): pass', 'python');
  versions.type('def solution(game): pas', 1);
  expect(versions.current.language).toBe('python');
  versions.type('function solution(game) {}', 23);
  expect(versions.current.language).toBe(null);
});
