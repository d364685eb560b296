import { explain } from '../../src/game/explain.js';
import { isRight, type Result } from '../../src/judge/result.js';
import { checkMessages } from '../../src/messages/check.js';
import { arithmetic } from '../../src/messages/game.js';
import {
  describeOutcome,
  diagnosisRows,
  leadingNotes,
  toReport,
  type Report,
} from '../../src/messages/report.js';
import { harmless, harmlessLines } from '../../src/text/harmless.js';
import { cards } from '../cards.js';
import { button, html, type Child } from '../dom.js';
import { lang, say } from '../lang.js';
import { linkTo } from '../link.js';

export function reportView(
  result: Result,
  onChoose: (name: string) => void,
  actions: HTMLElement | null,
): HTMLElement {
  const report = toReport(result, lang);
  const messages = checkMessages[lang];
  const { counterexample: run, firstCrash: crash, diagnosis, verdict, nsPerGame } = report;
  const wasPlayed = run && report.reason?.code !== 'load-failed';
  const tone = isRight(report) ? 'good' : verdict === 'not-checked' ? 'neutral' : 'bad';
  const name =
    report.function === null || report.function === 'solution' ? say.subject : report.function;
  const row = (label: string, ...content: Child[]): HTMLElement =>
    html('div', {}, html('dt', {}, label), html('dd', {}, ...content));

  const rows = [
    crash && crash.game !== run?.game ? row(messages.simplestCrash, gameLink(crash.game)) : null,
    crash?.error
      ? row(
          messages.error,
          harmless(crash.error),
          crash.line === null ? null : ` (${messages.line(crash.line)})`,
        )
      : null,
    ...diagnosisRows(report, lang).map(({ label, lines, note }) =>
      row(
        label,
        ...lines.map((line) => html('div', {}, line)),
        note === null ? null : html('small', {}, note),
      ),
    ),
    ...report.warnings.map(({ text }) => row(messages.warning, text)),
    run?.prints
      ? row(messages.prints, html('pre', { tabindex: 0 }, harmlessLines(run.prints).join('\n')))
      : null,
  ].filter((one) => one !== null);

  return html(
    'article',
    { class: `report ${tone}` },
    html(
      'header',
      {},
      html('span', { class: 'verdict' }, messages.verdicts[verdict]),
      html('h2', {}, messages.headline(name, report)),
      ...leadingNotes(report, lang).map((note) => html('p', {}, note)),
      ...reasonOf(report, onChoose),
      isRight(report) && nsPerGame !== null
        ? html('p', {}, messages.speed(messages.duration(nsPerGame), null))
        : null,
      actions,
    ),
    wasPlayed
      ? html(
          'div',
          { class: 'pair' },
          gamePanel(
            messages.simplestFailure,
            run.game,
            html('b', { class: 'bad' }, harmless(describeOutcome(run, lang))),
          ),
          diagnosis?.nearestPassing
            ? gamePanel(
                messages.nearestPassing,
                diagnosis.nearestPassing,
                html('b', { class: 'good' }, say.passes),
              )
            : null,
        )
      : null,
    rows.length > 0 ? html('dl', { class: 'findings' }, ...rows) : null,
  );
}

/** Where the command line's advice names a flag or an install, the page has its own. */
function reasonOf({ reason, message }: Report, onChoose: (name: string) => void): HTMLElement[] {
  const paragraph = (...content: Child[]): HTMLElement => html('p', {}, ...content);
  switch (reason?.code) {
    case undefined:
      return [];
    case 'missing-import':
      return [paragraph(say.needsImport(harmless(reason.name)))];
    case 'no-function':
      return [paragraph(say.noFunction), paragraph(html('code', {}, reason.signature))];
    case 'several-functions':
      return [
        paragraph(
          say.whichFunction,
          ...reason.candidates.map((name) =>
            button({ class: 'small mono' }, () => onChoose(name), name),
          ),
        ),
      ];
    case 'compile-error':
      return [
        paragraph(
          reason.line === null ? null : `${checkMessages[lang].line(reason.line)}: `,
          harmless(reason.output),
        ),
        paragraph(say.maybeOtherLanguage),
      ];
    default:
      return [paragraph(message)];
  }
}

function gamePanel(title: string, game: string, outcome: HTMLElement): HTMLElement {
  const explanation = explain(game);
  return html(
    'div',
    { class: 'game-panel' },
    html('h3', {}, title, ' ', gameLink(game)),
    cards(explanation),
    html(
      'p',
      {},
      html('span', {}, checkMessages[lang].expected(explanation.score, arithmetic(explanation))),
      ' ',
      outcome,
    ),
  );
}

function gameLink(game: string): HTMLElement {
  return html('a', { class: 'mono', href: linkTo(game), title: say.openGame(game) }, game);
}
