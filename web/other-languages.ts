import { revealingCases } from '../src/diagnosis/revealing.js';
import { casesMessages } from '../src/messages/cases.js';
import { copyButton } from './copy.js';
import { html } from './dom.js';
import { labelled, lang, say, words } from './lang.js';
import { linkTo } from './link.js';

const COMMAND = 'stardart check solution.py';

function copy(text: string): HTMLElement {
  return labelled(
    copyButton(
      () => text,
      () => say.copy,
    ),
    () => say.copyOf(text),
  );
}

export function otherLanguages(): HTMLElement {
  const cases = revealingCases().map(({ game, score, probe }) =>
    html(
      'li',
      {},
      html('span', {}, html('a', { href: linkTo(game) }, `"${game}"`), copy(`"${game}"`)),
      html('span', {}, html('b', {}, String(score)), copy(String(score))),
      html(
        'small',
        {},
        words(() => casesMessages[lang].probes[probe]),
      ),
    ),
  );
  return html(
    'div',
    { class: 'others' },
    html(
      'h2',
      {},
      words(() => say.othersTitle),
    ),
    html(
      'p',
      {},
      words(() => say.othersLead),
    ),
    html('p', { class: 'command' }, html('code', {}, COMMAND), copy(COMMAND)),
    html(
      'h3',
      {},
      words(() => say.casesTitle),
    ),
    html(
      'p',
      {},
      words(() => `${casesMessages[lang].howTo} ${casesMessages[lang].caveat}`),
    ),
    html('ul', { class: 'cases' }, ...cases),
  );
}
