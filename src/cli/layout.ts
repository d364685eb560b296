import type stringWidth from 'string-width';
import type wrapAnsi from 'wrap-ansi';
import { clip, harmless } from '../text/harmless.js';

// Importing a built-in module reads all its lazy exports, which costs start-up time.
const { createRequire } = process.getBuiltinModule('node:module');
const util = process.getBuiltinModule('node:util');

/** A cell that begins further right than this share of the screen is too narrow to hang under. */
const DEEPEST_INDENT = 0.5;

/** A line break would keep it from being pasted. It is a cell of its own, unlike one in a sentence. */
const SUGGESTED_COMMAND =
  / {2}(npx |node )?(['"].*|\S*)(stardart|main\.js)['"]? (check|trace|fix|review) /;
/** Wrapping would move a line of a diff away from its carets. */
// eslint-disable-next-line no-control-regex -- it may be coloured
const DIFF_LINE = /^(\x1b\[2m)?[ \d]{3}\d(\x1b\[\d+m| )+[-+]|^[ ^]+$/;

/** It may hold lists of its own. The bracket of a colour's code begins none. */
// eslint-disable-next-line no-control-regex
const LIST = /(?<!\x1b)\[(?:[^[\]\x1b]|\[[^[\]\x1b]*\])*\]/g;
/** It stands for a space that must not break. Unicode keeps it out of text, for such uses. */
const GLUE = '\ufdd0';

/** Columns on a terminal. The library takes 40 ms to load, so it waits for text that needs it. */
export function widthOf(text: string): number {
  if (/^[\0-\x7e×¹²³…█✓✗→›─–]*$/.test(text)) return util.stripVTControlCharacters(text).length;
  const library = createRequire(import.meta.url)('string-width') as { default: typeof stringWidth };
  return library.default(text);
}

export function isInColour(): boolean {
  const { NO_COLOR, TERM } = process.env;
  return process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';
}

export function paint(style: Parameters<typeof util.styleText>[0], text: string): string {
  return isInColour() ? util.styleText(style, text, { validateStream: false }) : text;
}

/** Lines up cells by their width on screen. A row's last cell may run on past its column. */
export function table(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      if (column === row.length - 1 && !rightAligned.includes(column)) return;
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    });
  }
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
    return rightAligned.includes(column) ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join('   ').trimEnd());
}

/** The terminal's width, or that in `COLUMNS`. A pipe has none. */
export function columnsOf(stream: NodeJS.WriteStream): number {
  return (stream.isTTY ? stream.columns : 0) || Number(process.env.COLUMNS) || Infinity;
}

/** Wraps lines between words, each under the last of its cells that leaves room. */
export function fold(lines: readonly string[], stream: NodeJS.WriteStream): string[] {
  const columns = Math.max(20, columnsOf(stream));
  return lines.flatMap((line) => {
    if (line.length * 2 <= columns || widthOf(line) <= columns) return line;
    if (SUGGESTED_COMMAND.test(line) || DIFF_LINE.test(line)) return line;
    // eslint-disable-next-line no-control-regex -- a mark may be coloured
    const gaps = [...line.matchAll(/ {2,}|^(\x1b\[\d+m)?[✓✗?](\x1b\[\d+m)? /g)];
    const heads = gaps.map(({ 0: gap, index }) => line.slice(0, index + gap.length));
    const head = heads.findLast((start) => widthOf(start) <= columns * DEEPEST_INDENT) ?? '';
    const indent = head === '' ? 2 : widthOf(head);
    const library = createRequire(import.meta.url)('wrap-ansi') as { default: typeof wrapAnsi };
    const room = columns - indent;
    const wrapped = library.default(withListsWhole(line.slice(head.length), room), room, {
      hard: true,
    });
    const rows = wrapped.replaceAll(GLUE, ' ').split('\n');
    return rows.map((row, index) => (index === 0 ? head : ' '.repeat(indent)) + row);
  });
}

/** Makes one word of each list that fits on a row. */
function withListsWhole(text: string, room: number): string {
  return text.replace(LIST, (list) => (widthOf(list) <= room ? list.replaceAll(' ', GLUE) : list));
}

/** A line of someone's text with a caret under one place, cut to what is near it. */
export function withCaret(text: string, offset: number, context: number): [string, string] {
  const before = harmless(
    offset > context ? `…${text.slice(offset - context, offset)}` : text.slice(0, offset),
  );
  return [before + harmless(clip(text.slice(offset), context)), `${' '.repeat(widthOf(before))}^`];
}
