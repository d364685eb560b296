import type { Fix, Fixes } from '../../src/fix/found.js';
import { fixRows, whyText } from '../../src/output/fix.js';
import { fixMessages } from '../../src/output/messages/fix.js';
import { button, html, onceButton, type Child } from '../dom.js';
import { lang, say } from '../lang.js';
import { diffView } from './diff-view.js';
import { leadView, withCode } from './lead-view.js';

export interface FixActions {
  readonly apply: (fix: Fix) => void;
  readonly goOn: () => void;
}

export function fixView(found: Fixes, hasLead: boolean, { apply, goOn }: FixActions): HTMLElement {
  const { tone, headline, notes, fixes, lead } = fixRows(found, say.object, lang);
  const drawn = (fix: Fix, index: number): Child[] => {
    const why = whyText(fix, lang);
    return [
      index === 0 ? null : html('p', {}, fixMessages[lang].alternative),
      ...diffView(fix.hunks),
      why ? html('p', { class: 'why' }, ...withCode(why)) : null,
      onceButton({ class: 'primary' }, () => apply(fix), say.apply),
    ];
  };
  const advice = [
    ...(found.isOutOfTime ? [say.outOfTime] : []),
    ...notes,
    ...(fixes.length === 0 ? [say.seeMistakes(fixMessages[lang].mistakesPage)] : []),
  ];
  return html(
    'section',
    { class: tone === 'good' ? 'fix good' : 'fix neutral' },
    html('h2', {}, headline),
    hasLead ? leadView(lead) : null,
    advice.length > 0 ? html('p', {}, advice.join(' ')) : null,
    ...fixes.flatMap(drawn),
    found.isOutOfTime ? button({}, goOn, say.goOn) : null,
  );
}
