import type { Diff, DiffLine } from '../../src/fix/explain/diff.js';
import { visibleParts } from '../../src/output/diff.js';
import { html } from '../dom.js';

export function diffView(hunks: Diff['hunks']): HTMLElement[] {
  return hunks.map((hunk) => html('div', { class: 'diff' }, ...hunk.map(diffRow)));
}

function diffRow({ line, sign, parts }: DiffLine): HTMLElement {
  const [tone, tag] = (
    { '-': ['bad', 'del'], '+': ['good', 'ins'], ' ': ['neutral', 'code'] } as const
  )[sign];
  const code = visibleParts(parts).map(({ text, isChanged }) =>
    isChanged ? html('mark', {}, text) : text,
  );
  return html('div', { class: tone }, html('span', {}, `${line} ${sign}`), html(tag, {}, ...code));
}
