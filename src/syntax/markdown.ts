import { replace, type Edit } from './edit.js';
import type { Range } from './tree.js';

/** The code between two Markdown fences. */
export interface Block extends Range {
  readonly text: string;
  /** The word after its opening fence, in lower case. */
  readonly label: string;
  /** The lines of its two fences. */
  readonly line: number;
  readonly lastLine: number;
}

const FENCE = /^\s*(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/;

/** A fence that is never closed runs to the end. */
export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let open: { fence: string; label: string; start: number; line: number } | null = null;
  const close = ({ label, start, line }: NonNullable<typeof open>, end: number): void => {
    const code = text.slice(start, end);
    blocks.push({ start, end, line, lastLine: line + code.split('\n').length, label, text: code });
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
export function keepOnly(block: Range, text: string): Edit[] {
  const emptied = (start: number, end: number): Edit =>
    replace({ start, end }, text.slice(start, end).replace(/[^\n]/g, ''));
  return [emptied(0, block.start), emptied(block.end, text.length)];
}
