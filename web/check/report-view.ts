import { explain } from '../../src/game/explain.js';
import { isRight, type Result } from '../../src/judge/result.js';
import { checkMessages } from '../../src/messages/check.js';
import { checkRows } from '../../src/reports/check-rows.js';
import type { Played, Row } from '../../src/reports/rows.js';
import { harmless } from '../../src/text/harmless.js';
import { cards } from '../cards.js';
import { button, html, type Child } from '../dom.js';
import { lang, say } from '../lang.js';
import { linkTo } from '../link.js';

export function reportView(
  result: Result,
  onChoose: (name: string) => void,
  actions: HTMLElement | null,
): HTMLElement {
  const messages = checkMessages[lang];
  const { verdict, nsPerGame, function: name } = result;
  const rows = checkRows(result, name === null || name === 'solution' ? say.subject : name, lang);
  const panels = rows.games.filter(
    ({ label, played }) => played && label !== messages.simplestCrash,
  );
  const findings = [...rows.games, ...rows.diagnosis, ...rows.warnings].filter(
    (row) => !panels.includes(row),
  );
  const speed = isRight(result) && nsPerGame ? [messages.duration(nsPerGame)] : [];
  const header = html(
    'header',
    {},
    html('span', { class: 'verdict' }, messages.verdicts[verdict]),
    html('h2', {}, rows.headline),
    ...rows.notes.map((note) => paragraph(note)),
    ...(ownAdvice(result, onChoose) ?? rows.reason.map((line) => paragraph(line))),
    ...speed.map((line) => paragraph(line)),
    actions,
  );
  const pair = panels.map(({ label, played }) => gamePanel(label, played!));
  return html(
    'article',
    { class: `report ${rows.tone}` },
    header,
    pair.length > 0 ? html('div', { class: 'pair' }, ...pair) : null,
    findings.length > 0 ? html('dl', { class: 'findings' }, ...findings.map(finding)) : null,
  );
}

function paragraph(...content: Child[]): HTMLElement {
  return html('p', {}, ...content);
}

function finding({ label, played, lines, note, isOutput }: Row): HTMLElement {
  const content: Child[] = isOutput
    ? [html('pre', { tabindex: 0 }, lines.join('\n'))]
    : lines.map((line) => html('div', {}, line));
  if (played) content.push(gameLink(played.game));
  const details = html('dd', {}, ...content, note ? html('small', {}, note) : null);
  return html('div', {}, html('dt', {}, label), details);
}

/** Where the command line's advice names a flag or an install, the page has its own. */
function ownAdvice({ reason }: Result, onChoose: (name: string) => void): HTMLElement[] | null {
  switch (reason?.code) {
    case 'missing-import':
      return [paragraph(say.needsImport(harmless(reason.name)))];
    case 'no-function':
      return [paragraph(say.noFunction), paragraph(html('code', {}, reason.signature))];
    case 'several-functions': {
      const choice = (name: string): Child =>
        button({ class: 'small mono' }, () => onChoose(name), name);
      return [paragraph(say.whichFunction, ...reason.candidates.map(choice))];
    }
    case 'compile-error': {
      const place = reason.line === null ? null : `${checkMessages[lang].line(reason.line)}: `;
      return [paragraph(place, harmless(reason.output)), paragraph(say.maybeOtherLanguage)];
    }
    default:
      return null;
  }
}

function gamePanel(title: string, { game, expected, outcome, tone }: Played): HTMLElement {
  return html(
    'div',
    { class: 'game-panel' },
    html('h3', {}, title, ' ', gameLink(game)),
    cards(explain(game)),
    paragraph(html('span', {}, expected), ' ', html('b', { class: tone }, outcome ?? say.passes)),
  );
}

function gameLink(game: string): HTMLElement {
  return html('a', { class: 'mono', href: linkTo(game), title: say.openGame(game) }, game);
}
