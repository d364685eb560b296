import type { Fix, Fixes } from '../../src/judge/fix.js';
import { repairMessages } from '../../src/messages/repair.js';
import type { DiffLine } from '../../src/repair/diff.js';
import { fixRows } from '../../src/reports/fix.js';
import { harmless } from '../../src/text/harmless.js';
import { button, html } from '../dom.js';
import { lang, say } from '../lang.js';

export interface FixActions {
  /** The code in the editor, and the code that the fixes were found for. */
  readonly source: string;
  readonly original: string;
  readonly edit: (source: string) => void;
}

export function fixView(found: Fixes, actions: FixActions): HTMLElement {
  const { tone, headline, notes } = fixRows(found, say.object, lang);
  if (found.isOutOfTime) notes.unshift(say.outOfTime);
  const fixes = found.fixes.flatMap((fix, index) => [
    index === 0 ? null : html('p', {}, repairMessages[lang].alternative),
    html('div', { class: 'diff' }, ...fix.hunks.flat().map(diffRow)),
    action(fix, actions),
  ]);
  const body = tone === 'good' ? fixes : [html('p', {}, [...notes, say.tryTheTrace].join(' '))];
  const look = tone === 'good' ? 'fix good' : 'fix neutral';
  return html('section', { class: look }, html('h2', {}, headline), ...body);
}

function diffRow({ line, sign, parts }: DiffLine): HTMLElement {
  const text = parts.map((part) => part.text).join('');
  return html(
    'div',
    { class: sign === '-' ? 'bad' : 'good' },
    html('span', {}, `${line} ${sign}`),
    html(sign === '-' ? 'del' : 'ins', {}, harmless(text.trim())),
  );
}

/** A fix is only for the very code that it was proven on. */
function action(fix: Fix, { source, original, edit }: FixActions): HTMLElement | null {
  if (source === original) return button({ class: 'primary' }, () => edit(fix.source), say.apply);
  if (source !== fix.source) return null;
  return html(
    'p',
    { class: 'applied' },
    button({}, () => edit(original), say.undo),
    html('span', {}, say.applied),
  );
}
