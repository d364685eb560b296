import { languageNamed } from '../../src/languages/table.js';
import { reviewMessages } from '../../src/output/messages/review.js';
import { approachCells, changeRows } from '../../src/output/review.js';
import type { Review } from '../../src/review/review.js';
import { html } from '../dom.js';
import { lang } from '../lang.js';
import { codeView } from './code-view.js';

export function reviewView(review: Review): HTMLElement {
  const say = reviewMessages[lang];
  const changes = changeRows(review, lang).map(({ label, tone, played, lines }) =>
    html(
      'li',
      { class: tone },
      html('b', {}, `${tone === 'good' ? '✓' : '✗'} ${label}`),
      played
        ? html('p', {}, html('code', {}, played.game), ` ${played.expected} · ${played.outcome}`)
        : null,
      ...lines.map((line) => html('p', {}, line)),
    ),
  );
  const [head, ...rows] = approachCells(review, lang);
  const titles = head!.map((title) => html(title ? 'th' : 'td', {}, title));
  const rowOf = ([name = '', ...cells]: string[]): HTMLElement =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, name),
      ...cells.map((cell) => html('td', {}, cell)),
    );
  const table = html('table', {}, html('tr', {}, ...titles), ...rows.map(rowOf));
  const language = languageNamed(review.check.language)!;
  const codes = review.approaches.map(({ name, text }) =>
    codeView(`${say.read}: ${name}`, text, () => language),
  );
  return html(
    'section',
    { class: 'review' },
    html('h2', {}, say.rulesTitle),
    html('ul', {}, ...changes),
    html('small', {}, say.notAsked),
    html('h2', {}, say.approachesTitle(language.title)),
    html('div', { class: 'scrolls', tabindex: 0 }, table),
    html('small', {}, say.speed),
    html('div', {}, ...codes),
  );
}
