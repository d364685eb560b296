import { createRequire } from 'node:module';
import { stripVTControlCharacters, styleText } from 'node:util';
import type stringWidth from 'string-width';

/** Columns on a terminal. The library takes 40 ms to load, so it waits for text that needs it. */
export function widthOf(text: string): number {
  if (/^[\0-\x7e×¹²³…█✓✗]*$/.test(text)) return stripVTControlCharacters(text).length;
  const library = createRequire(import.meta.url)('string-width') as { default: typeof stringWidth };
  return library.default(text);
}

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const { NO_COLOR, TERM } = process.env;
  const inColour = process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';
  return inColour ? styleText(style, text, { validateStream: false }) : text;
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
