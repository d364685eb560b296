import { describe, expect, test } from 'vitest';
import { isPrint } from '../../src/syntax/names.js';
import { asBinding, asCall, asIf, asIndex, asLoop } from '../../src/syntax/views.js';
import { cpp, java, js, openSnippet, py, swift } from '../support/rules.js';

/** The same solution in each language. */
const SNIPPETS = [
  js(
    'let n = 1;',
    'for (const c of game) {',
    'if (n > 0) a(); else b();',
    '}',
    'scores.push(scores[n]);',
    'console.log(n);',
  ),
  py(
    'n = 1',
    'for c in game:',
    '    if n > 0: a()',
    '    else: b()',
    'scores.append(scores[n])',
    'print(n)',
  ),
  java(
    'int n = 1;',
    'for (char c : game) {',
    'if (n > 0) a(); else b();',
    '}',
    'scores.add(scores[n]);',
    'System.out.println(n);',
  ),
  cpp(
    'int n = 1;',
    'for (char c : game) {',
    'if (n > 0) a(); else b();',
    '}',
    'scores.push_back(scores[n]);',
    'std::cout << n;',
  ),
  swift(
    'let n = 1',
    'for c in game {',
    'if n > 0 { a() } else { b() }',
    '}',
    'scores.append(scores[n])',
    'print(n)',
  ),
];

describe.each(SNIPPETS)('in $language', (snippet) => {
  const nodes = async () => {
    const { program } = await openSnippet(snippet);
    return program.outline.source.root.walk().filter(({ start }) => start > snippet.head.length);
  };
  /** For each node that has the view, these parts of it, without the marks around a statement. */
  const seen = async (view, ...parts) =>
    (await nodes())
      .flatMap((node) => view(node) ?? [])
      .map((found) => parts.map((part) => found[part].text.replace(/^{ | }$|;$/g, '')));

  test('a binding, a loop, an `if` and an index have the same parts', async () => {
    expect(await seen(asBinding, 'name', 'value')).toEqual([['n', '1']]);
    expect(await seen(asLoop, 'item', 'collection')).toEqual([['c', 'game']]);
    expect(await seen(asIf, 'condition', 'body', 'otherwise')).toEqual([['n > 0', 'a()', 'b()']]);
    expect(await seen(asIndex, 'list', 'index')).toEqual([['scores', 'n']]);
  });

  test('a call is known by what its library has it for', async () => {
    expect(await seen((node) => asCall(node, 'pushes'), 'receiver')).toEqual([['scores']]);
    const statements = (await nodes()).filter(({ kind }) => kind === 'simple');
    expect(statements.filter(isPrint)).toEqual(statements.slice(-1));
  });
});

test.each([
  [py('sum(n for n in scores)'), ['(n for n in scores)']],
  [py('sorted(scores, key=abs)'), ['scores', 'key=abs']],
  [swift('raise(value, to: 2)'), ['value', 'to: 2']],
  [java('Math.pow(value, 2);'), ['value', '2']],
])('a call has each argument once and whole: $1', async (snippet, args) => {
  const { program } = await openSnippet(snippet);
  const calls = program.outline.source.root.walk().flatMap((node) => asCall(node) ?? []);
  expect(calls.at(-1).args.map(({ text }) => text)).toEqual(args);
});
