import type { Row } from '../../src/output/rows.js';
import { html, type Child } from '../dom.js';

/** A sentence, with what stands in backticks as code. */
export function withCode(sentence: string): Child[] {
  return sentence
    .split('`')
    .map((text, index) => (index % 2 === 1 ? html('code', {}, text) : text));
}

export function leadView({ label, lines }: Row, ...more: Child[]): HTMLElement {
  const sentences = html('p', {}, html('b', {}, label), ' ', ...withCode(lines.join(' ')));
  return html('div', { class: 'lead-note' }, sentences, ...more);
}
