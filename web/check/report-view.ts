import { isRight, type Result } from '../../src/check/result.js';
import { explain } from '../../src/game/explain.js';
import { languageNamed } from '../../src/languages/table.js';
import { checkRows, type AttemptRow } from '../../src/output/check-rows.js';
import { checkMessages } from '../../src/output/messages/check.js';
import type { Played, Row } from '../../src/output/rows.js';
import { harmless } from '../../src/text/harmless.js';
import { cards } from '../cards.js';
import { button, html, type Child } from '../dom.js';
import { lang, say } from '../lang.js';
import { linkTo } from '../link.js';
import type { Target } from './choice.js';
import { commandSteps } from './other-languages.js';

export interface ReportActions {
  readonly choose: (target: Target) => void;
  readonly goOn: () => void;
  readonly trace: () => void;
  readonly fix: () => void;
  readonly review: () => void;
}

export function reportView(result: Result, actions: ReportActions): HTMLElement {
  const messages = checkMessages[lang];
  const { verdict } = result;
  const rows = checkRows(result, subjectOf(result), lang);
  const panels = rows.games.filter(
    ({ label, played }) => played && label !== messages.simplestCrash,
  );
  const findings = [...rows.games, ...rows.diagnosis, ...rows.warnings].filter(
    (row) => !panels.includes(row),
  );
  const header = html(
    'header',
    {},
    html('span', { class: 'verdict' }, messages.verdicts[verdict]),
    html('h2', {}, rows.headline),
    ...[...choiceNote(result), ...rows.notes].map((note) => paragraph(note)),
    ...(ownAdvice(result, actions) ?? rows.reason.map((line) => paragraph(line))),
    rows.runtime ? html('small', {}, rows.runtime) : null,
    actionButtons(result, actions),
  );
  const pair = panels.map(({ label, played }) => gamePanel(label, played!));
  return html(
    'article',
    { class: `report ${rows.tone}` },
    header,
    pair.length > 0 ? html('div', { class: 'pair' }, ...pair) : null,
    rows.attempts.length > 0 ? attemptsView(rows.attempts, actions) : null,
    findings.length > 0 ? html('dl', { class: 'findings' }, ...findings.map(finding)) : null,
  );
}

/** Among several attempts, the headline says which one it is about. */
function subjectOf({ function: name, attempts }: Result): string {
  const counting = attempts?.find(({ counts }) => counts);
  if (counting) return say.attemptAt(counting.line);
  return name === null || name === 'solution' ? say.subject : name;
}

/** A verdict on a chosen attempt must not pass for one on the code as it stands. */
function choiceNote({ attempts }: Result): string[] {
  const usual = attempts?.findLast((attempt) => attempt.function === 'solution');
  const isOther = usual && !usual.counts && attempts!.some(({ counts }) => counts);
  return isOther ? [say.chosen(usual.line)] : [];
}

function actionButtons(result: Result, actions: ReportActions): HTMLElement {
  const offered: [boolean, keyof Omit<ReportActions, 'choose'>, string][] = [
    [result.counterexample !== null, 'trace', say.showTrace],
    [result.counterexample !== null, 'fix', say.findFix],
    [isRight(result), 'review', checkMessages[lang].nextReview],
    [result.reason?.code === 'budget', 'goOn', say.goOn],
  ];
  const buttons = offered
    .filter(([isOffered]) => isOffered)
    .map(([, name, label]) => button({ 'data-focus': name }, actions[name], label));
  return html('div', { class: 'actions' }, ...buttons);
}

function attemptsView(attempts: readonly AttemptRow[], { choose }: ReportActions): HTMLElement {
  const messages = checkMessages[lang];
  const items = attempts.map(({ line, name, tone, verdict, game, counts, note }) =>
    html(
      'li',
      { class: tone },
      html('span', {}, `${counts ? '→ ' : ''}${messages.line(line)} `, html('code', {}, name)),
      note ? html('small', {}, note) : null,
      html('span', { class: 'verdict' }, verdict),
      game ? gameLink(game) : null,
      counts ? null : button({ class: 'small' }, () => choose({ line }), say.chooseAttempt),
    ),
  );
  const hasOneThatCounts = attempts.some(({ counts }) => counts);
  const title = messages.attempts(attempts.length, hasOneThatCounts);
  return html('div', { class: 'attempts' }, paragraph(title), html('ul', {}, ...items));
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
function ownAdvice({ reason }: Result, { choose }: ReportActions): HTMLElement[] | null {
  switch (reason?.code) {
    case 'missing-import':
      return [paragraph(say.needsImport(harmless(reason.name)))];
    case 'budget':
      return [paragraph(say.checkOutOfTime)];
    case 'unsupported-language': {
      const language = languageNamed(reason.language)!;
      return [paragraph(say.elsewhere(language.title)), commandSteps(language)];
    }
    case 'no-function':
      return [paragraph(say.noFunction), paragraph(html('code', {}, reason.signature))];
    case 'several-functions': {
      const choice = (name: string): Child =>
        button({ class: 'small mono' }, () => choose({ function: name }), name);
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
  const head = html('h3', {}, title, ' ', gameLink(game));
  const got = html('b', { class: tone }, outcome ?? say.passes);
  const foot = paragraph(html('span', {}, expected), ' ', got);
  return html('div', { class: 'game-panel' }, head, cards(explain(game)), foot);
}

function gameLink(game: string): HTMLElement {
  return html('a', { class: 'mono', href: linkTo(game), title: say.openGame(game) }, game);
}
