import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Checks } from '../../web/check/checks.js';
import { Versions } from '../../web/check/versions.js';
import { draftOf, storeWith, typed } from '../support/store.js';

// A text here has a line for each attempt, which says `right` or `wrong`. Other lines are comments.

const attemptsOf = (text) =>
  text
    .split('\n')
    .flatMap((words, index) =>
      /^(right|wrong)/.test(words) ? { name: 'solution', line: index + 1, words } : [],
    );
const verdictOf = ({ words }) => (words.startsWith('right') ? 'correct' : 'wrong');
const TEXTS = ['right', 'wrong', 'wrong\nright', 'right\nwrong', 'wrong 2', 'right 2'];
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A page whose checks fail a game, and end, only when they are told to. */
function openPage(shared, tab) {
  const versions = new Versions(shared, tab);
  const started = [];
  const workFor = async ({ draft }) => ({
    attemptsIn: async ({ text }) => attemptsOf(text),
    check: ({ line }, onFailure) =>
      new Promise((resolve) => {
        const all = attemptsOf(draft.text);
        const judged = all.find((attempt) => attempt.line === line) ?? all.at(-1);
        const listed = all.map((attempt) => ({ ...attempt, counts: attempt === judged }));
        const result = { verdict: verdictOf(judged), attempts: all.length > 1 ? listed : null };
        started.push({ fail: () => onFailure(draft.text), end: () => resolve({ result }) });
      }),
  });
  const onError = (error) => expect.unreachable(String(error));
  return { versions, started, checks: new Checks(versions, { workFor, onChange() {}, onError }) };
}

test('no run of edits, checks, stops and choices shows a text what is not true of it', async () => {
  const action = fc.record({
    kind: fc.constantFrom(
      ...['type', 'shift', 'paste', 'bringBack', 'reload', 'stop', 'fail', 'endLate'],
      ...['check', 'check', 'choose', 'choose', 'end', 'end', 'end'],
    ),
    pick: fc.nat(50),
  });
  const actions = fc.array(action, { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(actions, async (all) => {
    const [shared, tab] = [storeWith(), storeWith()];
    let page = openPage(shared, tab);
    page.versions.replace(draftOf(TEXTS[2]));
    // The model: the attempt that each text was last judged at, and the check under way.
    const judgedAt = new Map();
    let running = null;
    // The attempt that a check should take, where the user has only typed since seeing it.
    let followed;

    for (const { kind, pick } of all) {
      const { versions, checks, started } = page;
      const { text } = versions.current;
      const pickOf = (list) => list[pick % list.length];
      const edit = (change, isOther) => {
        change();
        checks.update();
        const now = versions.current.text;
        if (isOther) followed = undefined;
        if (judgedAt.has(now) && running?.text !== now) followed = judgedAt.get(now);
      };
      if (kind === 'type') edit(() => versions.type(typed(`${text}.`)));
      if (kind === 'shift') edit(() => versions.type(typed(`//\n${text}`)));
      if (kind === 'paste') edit(() => versions.type(typed(pickOf(TEXTS), text.length)), true);
      if (kind === 'bringBack') edit(() => versions.replace(pickOf(versions.list())), true);
      if (kind === 'reload') {
        checks.stop();
        running = null;
        page = openPage(shared, tab);
        page.checks.update();
        followed = judgedAt.get(text);
      }
      if (kind === 'stop' && running) {
        running = null;
        edit(() => checks.stop());
      }
      if (kind === 'check' || kind === 'choose') {
        const attempts = attemptsOf(text);
        if (kind === 'choose') followed = pick % attempts.length;
        void checks.check(kind === 'choose' ? { line: attempts[followed].line } : undefined);
        running = { text, place: followed, failure: null };
      }
      if (kind === 'fail' && running) {
        started.at(-1).fail();
        running.failure = running.text;
      }
      // A check that was stopped or replaced may still answer.
      if (kind === 'endLate')
        for (const late of started.slice(0, running ? -1 : undefined)) {
          late.fail();
          late.end();
        }
      if (kind === 'end' && running) {
        started.at(-1).end();
        await settle();
        const { outcome } = checks.stateOf(draftOf(running.text));
        const place = attemptsOf(running.text).findIndex(({ line }) => line === outcome.line);
        judgedAt.set(running.text, running.place ?? Math.max(0, place));
        running = null;
        followed = judgedAt.get(text) ?? followed;
      }
      await settle();

      const rows = page.versions.list();
      expect(rows.map((row) => row.text)).toEqual(expect.arrayContaining([...judgedAt.keys()]));
      for (const row of rows) {
        const state = page.checks.stateOf(row);
        const attempts = attemptsOf(row.text);
        const judged = attempts[judgedAt.get(row.text)];
        if (row.text === running?.text)
          expect(state).toEqual({ kind: 'checking', failure: running.failure });
        else if (!judged) expect(state).toEqual({ kind: 'unchecked' });
        else {
          const line = attempts.length > 1 ? judged.line : undefined;
          expect(state.outcome).toEqual({ verdict: verdictOf(judged), line });
        }
        if (row.text === page.versions.current.text) expect(page.checks.state).toEqual(state);
      }
    }
  });
  await fc.assert(property, { seed: 17682, numRuns: 150 });
});

test('a verdict is of the language that the text was taken to be in', async () => {
  const { versions, checks, started } = openPage(storeWith(), storeWith());
  versions.replace(draftOf('wrong'));
  void checks.check();
  await settle();
  started[0].end();
  await settle();
  const kindIn = (language) => {
    versions.setLanguage(language);
    return [checks.state.kind, versions.list()[0].outcome?.verdict];
  };
  expect([kindIn('python'), kindIn('javascript')]).toEqual([
    ['unchecked', undefined],
    ['judged', 'wrong'],
  ]);
});
