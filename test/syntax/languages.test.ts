import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ALL_LANGUAGES, LANGUAGES } from '../../src/languages/table.js';
import { kindsByType } from '../../src/syntax/kinds.js';
import { loadGrammar } from '../../src/syntax/parse.js';
import { readGrammar } from '../support/parse.js';

const FILES = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => ({ name: name.replaceAll('\\', '/'), text: readFileSync(`src/${name}`, 'utf8') }));

const homeOf = (file) => /^languages\/(\w+)\//.exec(file)?.[1];
const typesAskedIn = (text) =>
  [...text.matchAll(/\.is\(([^)]*)\)/g)].flatMap(([, list]) => list.match(/\w+/g));

test.each(ALL_LANGUAGES)('each node type named for $title is in its grammar', async (language) => {
  // TypeScript's grammar holds JavaScript's, and the two share their code.
  const home = language.name === 'typescript' ? 'javascript' : language.name;
  const own =
    language.name === 'javascript' ? [] : FILES.filter(({ name }) => homeOf(name) === home);
  const named = [
    ...kindsByType(language.kinds).keys(),
    ...own.flatMap(({ text }) => typesAskedIn(text)),
  ];
  const grammar = await loadGrammar(language.name, readGrammar);
  const isKnown = (type) => type === 'ERROR' || grammar.types.includes(type);
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((type) => !isKnown(type))).toEqual([]);
});

test('each field that the code may ask for is in some grammar', async () => {
  const kinds = FILES.find(({ name }) => name === 'syntax/kinds.ts').text;
  const fields = /type Field =([^;]*);/.exec(kinds)[1].match(/\w+/g);
  const grammars = await Promise.all(
    ALL_LANGUAGES.map(({ name }) => loadGrammar(name, readGrammar)),
  );
  const known = grammars.flatMap((grammar) => grammar.fields);
  expect(fields.length).toBeGreaterThan(20);
  expect(fields.filter((field) => !known.includes(field))).toEqual([]);
});

test('shared code names no node type and no language', () => {
  const namesLanguage = new RegExp(`[=!]== '(${Object.keys(LANGUAGES).join('|')})'`);
  const shared = FILES.filter(({ name }) => !homeOf(name));
  expect(shared.length).toBeGreaterThan(50);
  expect(
    shared
      .filter(({ text }) => typesAskedIn(text).length > 0 || namesLanguage.test(text))
      .map(({ name }) => name),
  ).toEqual([]);
});
