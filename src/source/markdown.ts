import { LANGUAGE_NAMES, guessLanguage, languageOfFile, type Language } from './language.js';
import type { Range } from './tree.js';

/** The code between two Markdown fences. */
export interface Block extends Range {
  readonly text: string;
  readonly language: Language;
  /** The line of its opening fence. */
  readonly line: number;
}

const FENCE = /^\s*(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/;

/** A fence that is never closed runs to the end. */
export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let open: { fence: string; label: string; start: number; line: number } | null = null;
  const close = ({ label, start, line }: NonNullable<typeof open>, end: number): void => {
    const code = text.slice(start, end);
    const named = LANGUAGE_NAMES.find((name) => name === label) ?? languageOfFile(`.${label}`);
    blocks.push({ start, end, line, text: code, language: named ?? guessLanguage(code) });
  };

  let at = 0;
  for (const [index, content] of text.split('\n').entries()) {
    const [, fence, label = ''] = FENCE.exec(content) ?? [];
    const next = at + content.length + 1;
    if (fence && !open) {
      open = { fence, label: label.toLowerCase(), start: next, line: index + 1 };
    } else if (open && fence?.startsWith(open.fence) && label === '') {
      close(open, at);
      open = null;
    }
    at = next;
  }
  if (open && open.start < text.length) close(open, text.length);
  return blocks;
}

/** All but one block as empty lines, so that the block keeps its line numbers. */
export function around(block: Range, text: string): (Range & { text: string })[] {
  const emptied = (start: number, end: number): Range & { text: string } => ({
    start,
    end,
    text: text.slice(start, end).replace(/[^\n]/g, ''),
  });
  return [emptied(0, block.start), emptied(block.end, text.length)];
}
