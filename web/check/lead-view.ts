import { html, type Child } from '../dom.js';

/** A sentence, with what stands in backticks as code. */
export function withCode(sentence: string): Child[] {
  return sentence
    .split('`')
    .map((text, index) => (index % 2 === 1 ? html('code', {}, text) : text));
}

export function leadView(sentences: readonly string[], ...more: Child[]): HTMLElement | null {
  const lines = sentences.map((sentence) => html('p', {}, ...withCode(sentence)));
  return lines.length > 0 ? html('div', { class: 'lead-note' }, ...lines, ...more) : null;
}
