import { blank, insert, replace, type Edit } from './edit.js';
import { around, blocksIn } from './markdown.js';
import { contains, type Range, type Source } from './tree.js';

// What copying from a blog or a chat does to code. No mend moves a line.

export type Damage =
  'fence' | 'address' | 'curly-quotes' | 'odd-characters' | 'indented' | 'no-class';

/** In the order in which they are looked for, since one kind can hide the next. */
const MENDS: Readonly<Record<Damage, (source: Source) => Edit[]>> = {
  fence: withoutFence,
  address: (source) =>
    outsideLiterals(source, /^[^\S\n]*(https?:\/\/|www\.)\S+[^\S\n]*$/gm).map(blank),
  'curly-quotes': straightQuotes,
  'odd-characters': plainCharacters,
  indented: withoutIndent,
  'no-class': withClass,
};

/** The first kind of damage that a text shows, and the edits that mend it. */
export function findDamage(source: Source): { damage: Damage; edits: Edit[] } | null {
  for (const [damage, mend] of Object.entries(MENDS)) {
    const edits = mend(source);
    if (edits.length > 0) return { damage: damage as Damage, edits };
  }
  return null;
}

function outsideLiterals(source: Source, pattern: RegExp): (Range & { text: string })[] {
  const isProtected = new Uint8Array(source.text.length);
  const literals = source.root
    .walk()
    .filter(({ kind, type }) => kind === 'text' || type === 'string_content');
  for (const { start, end } of [...literals, ...source.comments]) isProtected.fill(1, start, end);
  return [...source.text.matchAll(pattern)]
    .filter(({ index }) => isProtected[index] === 0)
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length, text }));
}

function withoutFence({ text, root, comments, language }: Source): Edit[] {
  const blocks = blocksIn(text);
  const block = blocks.reduce(
    (one, other) => (other.text.length > one.text.length ? other : one),
    blocks[0]!,
  );
  // JavaScript reads a fence as template strings, so there only a comment protects one.
  const literals = /script/.test(language) ? [] : root.walk().filter(({ kind }) => kind === 'text');
  const isQuoted = (inner: Range): boolean =>
    [...literals, ...comments].some((literal) => contains(literal, inner));
  if (block)
    return isQuoted(block) ? [] : around(block, text).filter(({ start, end }) => end > start);
  const closing = /^(```|~~~)\s*$(?![^])/m.exec(text);
  return closing ? [replace({ start: closing.index, end: text.length }, '')] : [];
}

/** One pair a line at a time: a `#` in the first pair hides the rest of its line from the parser. */
function straightQuotes(source: Source): Edit[] {
  let lineEnd = -1;
  return outsideLiterals(source, /[“”„‘’]/g).flatMap(({ start, text }) => {
    if (start < lineEnd) return [];
    lineEnd = `${source.text}\n`.indexOf('\n', start);
    const [quote, closers] = /[‘’]/.test(text) ? ["'", /[‘’']/] : ['"', /[“”"]/];
    const distance = source.text.slice(start + 1, lineEnd).search(closers);
    const ends = distance < 0 ? [] : [start, start + 1 + distance];
    return ends.map((at) => replace({ start: at, end: at + 1 }, quote));
  });
}

function plainCharacters(source: Source): Edit[] {
  return outsideLiterals(source, /(?![ \t\n\f])[\p{Zs}\p{Cf}\p{Cc}\u2028\u2029]/gu).map((found) =>
    replace(found, /\p{Z}/u.test(found.text) ? ' ' : ''),
  );
}

function withoutIndent({ text, language }: Source): Edit[] {
  const indent = /^[ \t]*(?=[^\s#])/m.exec(text)?.[0];
  if (language !== 'python' || !indent) return [];
  const lines = [...text.matchAll(/^[ \t]*(?=[^\s#])/gm)];
  if (!lines.every(([spaces]) => spaces.startsWith(indent))) return [];
  return lines.map(({ index }) => replace({ start: index, end: index + indent.length }, ''));
}

function withClass({ root, text, language }: Source): Edit[] {
  const members = root.children.filter(({ type }) => !/^(import|package)_/.test(type));
  if (language !== 'java' || !members.some(({ type }) => type === 'method_declaration')) return [];
  const isNamed = members.some((member) => member.get('name')?.text === 'Solution');
  return [
    insert(members[0]!.start, `class ${isNamed ? 'Pasted' : 'Solution'} { `),
    insert(text.length, '\n}'),
  ];
}
