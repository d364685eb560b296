import { partsOfCall } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';

const TAKES_PATTERN =
  /^(compile|findall|finditer|match|matches|search|sub|split|replaceAll|replaceFirst|RegExp)$/;
const ATOM = /(\\{1,2}.|\[(?:\\.|[^\]])*\]|\)|[.\w*#])(\{[\d,]+\}|[?*+])?/g;
const QUANTIFIERS = ['', '+', '?', '*', '{1,2}'];
const OPTION = '[*#]?';

/** A regular expression's opening, pattern and closing. Null for any other node. */
function partsOfRegex(node: Node): [string, string, string] | null {
  if (node.kind !== 'text') return null;
  const [open, pattern, close] = splitLiteral(node.text);
  const call = node.parent!.parent;
  const isArgument = call?.kind === 'call' && TAKES_PATTERN.test(partsOfCall(call).name);
  return open === '/' || isArgument || /\[.+\]|\\d/.test(pattern) ? [open, pattern, close] : null;
}

/** One edit inside a regular expression. */
export function otherPattern(node: Node): string[] {
  const [open, pattern, close] = partsOfRegex(node) ?? [];
  if (!pattern) return [];
  const texts = variantsOf(pattern).map((other) => open + other + close);
  return open === '/' && !close!.includes('g') ? [`${node.text}g`, ...texts] : texts;
}

/** The opening, the content and the closing of `/a/g`, `r'a'` or the raw string `R"(a)"`. */
function splitLiteral(text: string): [string, string, string] {
  const isRaw = text.startsWith('R"(');
  const start = isRaw ? 3 : text.search(/["'`/]/) + 1;
  const end = isRaw ? text.length - 2 : text.search(/["'`/]\w*$/);
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

function variantsOf(pattern: string): string[] {
  const withPart = (at: number, length: number, text: string): string =>
    pattern.slice(0, at) + text + pattern.slice(at + length);
  const variants: string[] = [];
  for (const { 0: whole, 1: atom = '', index } of pattern.matchAll(ATOM)) {
    for (const one of atom.startsWith('[') ? otherClasses(atom) : [])
      variants.push(withPart(index, atom.length, one));
    for (const count of QUANTIFIERS) variants.push(withPart(index, whole.length, atom + count));
  }
  // One alternative may lack the option that another has, or come too late to be tried.
  const option = /(\[[^\]]*#[^\]]*\]|\\{1,2}W)\?/.exec(pattern)?.[0] ?? OPTION;
  for (const { index } of pattern.matchAll(/\||$/g)) variants.push(withPart(index, 0, option));
  for (const { 0: both, 1: first, 2: second, index } of pattern.matchAll(/([^|()]+)\|([^|()]+)/g))
    variants.push(withPart(index, both.length, `${second}|${first}`));
  return variants;
}

function otherClasses(set: string): string[] {
  const missing = ['0', '*', '#', 'S', 'D', 'T'].filter((one) => !set.includes(one));
  const fromZero = set.replace(/1-9|0-10?(?!\d)|1-10/, '0-9');
  return [fromZero, ...missing.map((one) => `${set.slice(0, -1)}${one}]`)];
}
