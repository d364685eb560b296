import { revealingCases } from '../../src/check/diagnosis/revealing.js';
import type { Language } from '../../src/languages/language.js';
import { casesMessages } from '../../src/output/messages/cases.js';
import { checkMessages } from '../../src/output/messages/check.js';
import { copyButton } from '../copy.js';
import { html } from '../dom.js';
import { labelled, lang, say, words } from '../lang.js';
import { linkTo } from '../link.js';
import { version } from '../../package.json';

const REPOSITORY = import.meta.env.VITE_REPOSITORY as string | undefined;

function copy(text: string): HTMLElement {
  const button = copyButton(() => text, 'copy');
  return labelled(button, () => say.copyOf(text));
}

/** The report for a language that only the command line can run. */
export function elsewhereView({ title, fileName: file }: Language): HTMLElement {
  const command = (text: string): HTMLElement =>
    html('p', { class: 'command' }, html('code', {}, text), copy(text));
  const install = ['npm ci', 'npm pack', `npm install -g stardart-${version}.tgz`];
  const verdict = html('span', { class: 'verdict' }, checkMessages[lang].verdicts['not-checked']);
  const header = html('header', {}, verdict, html('h2', {}, say.elsewhere(title)));
  const source = REPOSITORY ? html('a', { href: REPOSITORY }, REPOSITORY) : null;
  const run = [say.thenRun(file), command(`stardart check ${file}`)];
  const steps = html(
    'ol',
    { class: 'install' },
    html('li', {}, say.installTools(title)),
    html('li', {}, say.installStardart, ' ', source, ...install.map(command)),
    html('li', {}, ...run),
  );
  // `stardart web` marks the page that it serves, and whoever ran that has stardart already.
  const isInstalled = 'served' in document.documentElement.dataset;
  const body = isInstalled ? html('div', {}, ...run) : steps;
  return html('article', { class: 'report neutral' }, header, body);
}

export function casesView(): HTMLElement {
  const cases = revealingCases().map(({ game, score, probe }) => {
    const link = html('a', { href: linkTo(game) }, `"${game}"`);
    const input = html('span', {}, link, copy(`"${game}"`));
    const output = html('span', {}, html('b', {}, String(score)), copy(String(score)));
    const purpose = words(() => casesMessages[lang].probes[probe]);
    return html('li', {}, input, output, html('small', {}, purpose));
  });
  const howTo = words(() => `${casesMessages[lang].howTo} ${casesMessages[lang].caveat}`);
  const title = html('h2', {}, words('casesTitle'));
  const list = html('ul', { class: 'cases' }, ...cases);
  return html('div', { class: 'others' }, title, html('p', {}, howTo), list);
}
