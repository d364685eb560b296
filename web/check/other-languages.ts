import { revealingCases } from '../../src/check/diagnosis/revealing.js';
import type { Language } from '../../src/languages/language.js';
import { casesMessages } from '../../src/output/messages/cases.js';
import { copyButton } from '../copy.js';
import { html, type Child } from '../dom.js';
import { labelled, lang, say, words } from '../lang.js';
import { linkTo } from '../link.js';
import type { Code } from './code.js';
import { version } from '../../package.json';

const REPOSITORY = import.meta.env.VITE_REPOSITORY as string | undefined;

function copy(text: string): HTMLElement {
  const button = copyButton(() => text, 'copy');
  return labelled(button, () => say.copyOf(text));
}

/** In place of a report, for code that a browser cannot run. */
export function elsewhereView({ language, foreign }: Code): HTMLElement {
  const title = html('h2', {}, foreign ? say.foreign(foreign) : say.elsewhere(language.title));
  const header = html('header', {}, title, html('small', {}, say.maybeOtherLanguage));
  const body = foreign ? html('p', {}, say.tryTheCases) : commandSteps(language);
  return html('article', { class: 'report neutral' }, header, body);
}

/** How to have the command line judge a solution. */
export function commandSteps({ title, fileName: file }: Language): HTMLElement {
  const command = (text: string): HTMLElement =>
    html('p', { class: 'command' }, html('code', {}, text), copy(text));
  const step = (...content: Child[]): HTMLElement => html('li', {}, ...content);
  // `stardart web` tells the page that it serves how stardart is started on this computer.
  const served = document.documentElement.dataset.command;
  const start = served ? decodeURIComponent(served) : 'stardart';
  const run = step(say.thenRun(file), command(`${start} check ${file}`));
  const source = REPOSITORY ? html('a', { href: REPOSITORY }, REPOSITORY) : null;
  const install = ['npm ci', 'npm pack', `npm install -g stardart-${version}.tgz`].map(command);
  const setUp = served
    ? [step(say.installCompiler(title))]
    : [step(say.installTools(title)), step(say.installStardart, ' ', source, ...install)];
  return html('div', {}, html('ol', { class: 'install' }, ...setUp, run));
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
