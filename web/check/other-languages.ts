import { revealingCases } from '../../src/diagnosis/revealing.js';
import { version } from '../../package.json';
import { casesMessages } from '../../src/messages/cases.js';
import { checkMessages } from '../../src/messages/check.js';
import type { Language } from '../../src/languages/language.js';
import { copyButton } from '../copy.js';
import { html } from '../dom.js';
import { labelled, lang, say, words } from '../lang.js';
import { linkTo } from '../link.js';

function copy(text: string): HTMLElement {
  return labelled(
    copyButton(() => text, 'copy'),
    () => say.copyOf(text),
  );
}

/** The report for a language that only the command line can run. */
export function elsewhereView({ title, fileName: file }: Language): HTMLElement {
  const command = (text: string): HTMLElement =>
    html('p', { class: 'command' }, html('code', {}, text), copy(text));
  const install = ['npm ci', 'npm pack', `npm install -g stardart-${version}.tgz`];
  return html(
    'article',
    { class: 'report neutral' },
    html(
      'header',
      {},
      html('span', { class: 'verdict' }, checkMessages[lang].verdicts['not-checked']),
      html('h2', {}, say.elsewhere(title)),
    ),
    html(
      'ol',
      { class: 'install' },
      html('li', {}, say.installTools(title)),
      html('li', {}, say.installStardart, ...install.map(command)),
      html('li', {}, say.thenRun(file), command(`stardart check ${file}`)),
    ),
  );
}

export function casesView(): HTMLElement {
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
    html('h2', {}, words('casesTitle')),
    html(
      'p',
      {},
      words(() => `${casesMessages[lang].howTo} ${casesMessages[lang].caveat}`),
    ),
    html('ul', { class: 'cases' }, ...cases),
  );
}
