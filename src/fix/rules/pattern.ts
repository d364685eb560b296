import { callTaking } from '../../syntax/views.js';
import type { Rule } from './rule.js';

/** A character, an escape, a class or a group's end, and then its quantifier if it has one. */
const ATOM = /(\\{1,2}.|\[(?:\\.|[^\]])*\]|\)|[.\w*#])(\{[\d,]+\}|[?*+])?/g;
const QUANTIFIERS = ['', '+', '?', '*', '{1,2}'];
/** `/a/g`, `r'a'` or the raw string `R"(a)"`: its opening, its pattern and its closing. */
const LITERAL = /^(R"\(|\w*["'`/])(.+?)((?<=^R"\(.*)\)"|(?<!^R"\(.*)["'`/]\w*)$/s;

/** `/\d[SDT]/` → `/\d+[SDT]/`: one small edit inside a regular expression. */
export const otherPattern: Rule = {
  name: 'otherPattern',
  cost: 1,
  *changesAt(node) {
    const [, open, pattern, close] = (node.kind === 'text' && LITERAL.exec(node.text)) || [];
    if (!open || !pattern || !close) return;
    const looksLikePattern = open === '/' || /\[.+\]|\\d/.test(pattern);
    if (!looksLikePattern && !callTaking(node, 'takesPattern')) return;
    if (open === '/' && !close.includes('g')) yield `${node.text}g`;
    for (const other of otherPatterns(pattern)) yield open + other + close;
  },
};

function* otherPatterns(pattern: string): Generator<string> {
  const withPart = (at: number, length: number, text: string): string =>
    pattern.slice(0, at) + text + pattern.slice(at + length);
  for (const { 0: whole, 1: atom = '', index } of pattern.matchAll(ATOM)) {
    for (const set of atom.startsWith('[') ? otherClasses(atom) : [])
      yield withPart(index, atom.length, set);
    for (const quantifier of QUANTIFIERS) yield withPart(index, whole.length, atom + quantifier);
  }
  // An alternative may lack the option that another has, or come too late to be tried.
  const option = /(\[[^\]]*#[^\]]*\]|\\{1,2}W)\?/.exec(pattern)?.[0] ?? '[*#]?';
  for (const { index } of pattern.matchAll(/\||$/g)) yield withPart(index, 0, option);
  // A group that is repeated keeps only its last digit.
  if (pattern.includes(')+')) yield pattern.replace(')+', '+)');
  // `10|\d[SDT]` gives the bonus to the second alternative only.
  const [points] = /^10\|(\\{1,2}d|\[[^\]]*\])(?=.)/.exec(pattern) ?? [];
  if (points) yield withPart(0, points.length, `(?:${points})`);
  for (const { 0: both, 1: first, 2: second, index } of pattern.matchAll(/([^|()]+)\|([^|()]+)/g))
    yield withPart(index, both.length, `${second}|${first}`);
}

function otherClasses(set: string): string[] {
  const missing = [...'0*#SDT'].filter((character) => !set.includes(character));
  const fromZero = set.replace(/1-9|0-10?(?!\d)|1-10/, '0-9');
  return [fromZero, ...missing.map((character) => `${set.slice(0, -1)}${character}]`)];
}
