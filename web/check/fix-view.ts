import type { Fix, Fixes } from '../../src/judge/fix.js';
import { diffLines, repairMessages } from '../../src/messages/repair.js';
import { harmless } from '../../src/text/harmless.js';
import { button, html } from '../dom.js';
import { lang, say } from '../lang.js';

export interface FixActions {
  /** The code in the editor, and the code that the fixes were found for. */
  readonly source: string;
  readonly original: string;
  readonly edit: (source: string) => void;
}

export function fixView(
  { fixes, suspectLines, isOutOfTime }: Fixes,
  actions: FixActions,
): HTMLElement {
  const messages = repairMessages[lang];
  const [best] = fixes;
  if (!best) {
    const notes = [
      isOutOfTime ? say.outOfTime : null,
      suspectLines.length > 0 ? messages.worthALook(suspectLines) : null,
      say.tryTheTrace,
    ];
    const text = notes.filter((note) => note !== null).join(' ');
    return html(
      'section',
      { class: 'fix neutral' },
      html('h2', {}, messages.noFix(say.object)),
      html('p', {}, text),
    );
  }
  return html(
    'section',
    { class: 'fix good' },
    html('h2', {}, messages.fixed(say.object, best.changes)),
    ...fixes.flatMap((fix) => [
      fix === best ? null : html('p', {}, messages.alternative),
      diff(fix),
      action(fix, actions),
    ]),
  );
}

function diff(fix: Fix): HTMLElement {
  const rows = diffLines(fix.diff)
    .flat()
    .map(({ line, sign, text }) =>
      html(
        'div',
        { class: sign === '-' ? 'bad' : 'good' },
        html('span', {}, `${line} ${sign}`),
        html(sign === '-' ? 'del' : 'ins', {}, harmless(text.trim())),
      ),
    );
  return html('div', { class: 'diff' }, ...rows);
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
