import { blank, replace, type Edit } from './edit.js';
import { blocksIn } from './markdown.js';
import type { Source } from './syntax.js';
import { contains, type Range } from './tree.js';

// What copying from a blog or a chat does to code. No mend moves a line.

export type Damage =
  | 'fence'
  | 'address'
  | 'credit'
  | 'separator'
  | 'title'
  | 'footer'
  | 'curly-quotes'
  | 'odd-characters'
  | 'indented'
  | 'no-class';

/** What Korean blogs add to whatever is copied from them. */
const CREDIT = /(?<=^[^\S\n]*)((출처|원문|Source)\s*[:：]|\[출처\]).*/gm;
/** The same, right after the last character of the code. */
const JOINED_CREDIT = /((출처|원문|Source) ?[:：] ?(https?:\/\/|www\.)|\[출처\] [^\s=;]).*/g;
const SEPARATOR = /(?<=^[^\S\n]*)([-=_*~+─━—ㅡ])( ?\1){2,}[^\S\n]*$/gm;
/** What a blog has below a post: Korean words, or one of a few in English. `cs` is a highlighter's. */
const FOOTER_WORDS =
  /[가-힣©ⓒ]|\b(copyright|rights reserved|posted by|powered by|color scripter|728x90)\b|^cs$/gim;
/** How a line of code ends or begins. A line that has a fault mostly keeps one of the two. */
const CODE_SIGNS = [
  /[{};] *(\/\/.*|#.*)?$/,
  /^(return|print|assert|def|import|from|if|else|for|while|try|with|class|let|const|var)\b/,
  /^(public|package|using|export|func|function|# *include)\b|^[)\]}]|\bsolution\(/,
  /^[\p{L}\d_$.,:[\] ]+[-+*]?=|^[\w$.]+\(/u,
];

/** In the order in which they are looked for, since one kind can hide the next. */
const MENDS: Readonly<Record<Damage, (source: Source) => Edit[]>> = {
  fence: withoutClosingFence,
  address: (source) =>
    outsideLiterals(source, /^[^\S\n]*(https?:\/\/|www\.)\S+[^\S\n]*$/gm).map(blank),
  credit: withoutCredits,
  separator: (source) => outsideLiterals(source, SEPARATOR).map(blank),
  title: withoutTitle,
  footer: withoutFooter,
  'curly-quotes': straightQuotes,
  'odd-characters': plainCharacters,
  indented: ({ syntax, text, root }) => syntax.mends?.indented?.(text, root) ?? [],
  'no-class': ({ syntax, text, root }) => syntax.mends?.['no-class']?.(text, root) ?? [],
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
  const literals = source.root.walk().filter((node) => node.hasKind('text', 'letters'));
  for (const { start, end } of [...literals, ...source.comments]) isProtected.fill(1, start, end);
  return [...source.text.matchAll(pattern)]
    .filter(({ index }) => isProtected[index] === 0)
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length, text }));
}

/** Whether the code stands between Markdown fences that are no part of a string or a comment. */
export function isFenced({ text, root, comments, syntax }: Source): boolean {
  const texts = syntax.quotesWithBackticks ? [] : root.walk().filter(({ kind }) => kind === 'text');
  const quoted = [...texts, ...comments];
  return blocksIn(text).some((block) => !quoted.some((range) => contains(range, block)));
}

function withoutClosingFence({ text }: Source): Edit[] {
  const closing = /^(```|~~~)\s*$(?![^])/m.exec(text);
  return closing ? [replace({ start: closing.index, end: text.length }, '')] : [];
}

function withoutCredits(source: Source): Edit[] {
  const alone = outsideLiterals(source, CREDIT);
  return (alone.length > 0 ? alone : outsideLiterals(source, JOINED_CREDIT)).map(blank);
}

function isCode(line: string): boolean {
  return CODE_SIGNS.some((sign) => sign.test(line.replace(/\p{Cf}/gu, '').trim()));
}

/** The lines with Korean words, above the first line that looks like code. */
function withoutTitle(source: Source): Edit[] {
  const lines = [...source.text.matchAll(/.+/g)];
  const firstCode = lines.findIndex(([line]) => isCode(line));
  const starts = new Set(outsideLiterals(source, /[가-힣]+/g).map(({ start }) => start));
  const hasWord = ({ 0: line, index }: RegExpExecArray): boolean =>
    [...line.matchAll(/[가-힣]+/g)].some((word) => starts.has(index + word.index));
  return lines
    .slice(0, Math.max(0, firstCode))
    .filter(hasWord)
    .map(({ 0: text, index }) => blank({ start: index, end: index + text.length, text }));
}

/** A footer begins at the left margin, below the last line that looks like code. */
function withoutFooter(source: Source): Edit[] {
  const { text } = source;
  const lastCode = [...text.matchAll(/.+/g)].findLast(([line]) => isCode(line));
  if (!lastCode) return [];
  const start = outsideLiterals(source, /\n(?=\S)/g).find((at) => at.start > lastCode.index)?.end;
  if (start === undefined) return [];
  const hasWords = outsideLiterals(source, FOOTER_WORDS).some((word) => word.start >= start);
  return hasWords ? [blank({ start, end: text.length, text: text.slice(start) })] : [];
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
