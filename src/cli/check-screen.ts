import { explain } from '../game/explain.js';
import { checkMessages, duration, megabytes } from '../messages/check.js';
import { arithmetic } from '../messages/game.js';
import type { Lang } from '../messages/language.js';
import { describeOutcome } from '../messages/report.js';
import type { Report } from '../messages/report.js';
import { harmless, harmlessLines } from '../text/harmless.js';
import type { GameRun } from '../trial/report.js';
import { paint, table } from './layout.js';

const BAR_WIDTH = 20;

function nameOf({ file, command, function: name }: Report): string {
  return harmless(`${file ?? command}${name === null || name === 'solution' ? '' : ` (${name})`}`);
}

export function isRight({ verdict }: Report): boolean {
  return verdict === 'correct' || verdict === 'likely-correct';
}

function mark(report: Report): string {
  return isRight(report)
    ? paint('green', '✓')
    : report.verdict === 'not-checked'
      ? paint('yellow', '?')
      : paint('red', '✗');
}

/** One solution's result, as paragraphs with blank lines between them. */
export function screen(report: Report, lang: Lang): string[] {
  const say = checkMessages[lang];
  const { reason, message, onlyGame, counterexample, nsPerGame, peakMemoryBytes } = report;
  const run = onlyGame ?? counterexample;
  const line =
    reason?.code === 'compile-error' && reason.line !== null ? [`${say.line(reason.line)}:`] : [];
  const speed =
    isRight(report) && nsPerGame !== null
      ? [
          say.speed(
            duration(nsPerGame),
            peakMemoryBytes === null ? null : megabytes(peakMemoryBytes),
          ),
        ]
      : [];
  const notes = [
    ...line,
    ...(message === null || onlyGame ? [] : harmlessLines(message)),
    ...speed.map((text) => paint('dim', text)),
  ];
  const paragraphs = [
    [
      `${mark(report)} ${say.headline(nameOf(report), report)}`,
      ...notes.map((note) => `  ${note}`),
    ],
    run ? table(runRows(run, report, lang)) : [],
    table(report.warnings.map(({ text }) => [paint('yellow', say.warning), text])),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function runRows(run: GameRun, report: Report, lang: Lang): string[][] {
  const say = checkMessages[lang];
  const outcome = harmless(describeOutcome(run, lang));
  const place = run.line === null ? '' : ` (${say.line(run.line)})`;
  return [
    [
      report.onlyGame ? say.game : say.simplestFailure,
      paint('bold', run.game),
      say.expected(run.expected, arithmetic(explain(run.game))),
      paint(isRight(report) ? 'green' : 'red', outcome),
    ],
    ...(run.error === null ? [] : [[say.error, harmless(run.error) + place]]),
    ...(run.prints === ''
      ? []
      : harmlessLines(run.prints).map((text, index) => [index === 0 ? say.prints : '', text])),
  ];
}

export function comparison(reports: readonly Report[], lang: Lang): string[] {
  const say = checkMessages[lang];
  const times = reports.flatMap(({ nsPerGame }) => nsPerGame ?? []);
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const bar = (ns: number): string =>
    `${'█'.repeat(Math.max(1, Math.round((BAR_WIDTH * ns) / slowest)))} ${(ns / fastest).toFixed(1)}×`;
  const rows = reports.map((report) => [
    nameOf(report),
    `${mark(report)} ${say.verdicts[report.verdict]}`,
    report.nsPerGame === null ? '-' : duration(report.nsPerGame),
    report.nsPerGame === null ? '' : bar(report.nsPerGame),
    report.peakMemoryBytes === null ? '-' : megabytes(report.peakMemoryBytes),
  ]);
  return table([say.columns.map((title) => paint('dim', title)), ...rows], [2, 4]);
}
