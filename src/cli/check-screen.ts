import { explain } from '../game/explain.js';
import { checkMessages, duration, megabytes } from '../messages/check.js';
import { arithmetic } from '../messages/game.js';
import type { Lang } from '../messages/language.js';
import { describeOutcome, diagnosisRows, isRight } from '../messages/report.js';
import type { Report } from '../messages/report.js';
import { harmless, harmlessLines } from '../text/harmless.js';
import type { GameRun } from '../trial/report.js';
import { paint, table, widthOf } from './layout.js';

const BAR_WIDTH = { wide: 20, narrow: 8 };
const SCREEN_WIDTH = 100;

function nameOf({ file, command, function: name }: Report): string {
  return harmless(`${file ?? command}${name === null || name === 'solution' ? '' : ` (${name})`}`);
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
    diagnosisLines(report, lang),
    table(report.warnings.map(({ text }) => [paint('yellow', say.warning), text])),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function runRows(run: GameRun, report: Report, lang: Lang): string[][] {
  const say = checkMessages[lang];
  const nearest = report.diagnosis?.nearestPassing;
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
    ...(nearest ? [[say.nearestPassing, paint('bold', nearest)]] : []),
  ];
}

/** Each note stands beside its statement if all of them fit, and under it if not. */
function diagnosisLines(report: Report, lang: Lang): string[] {
  const rows = diagnosisRows(report, lang);
  const cells = rows.map(({ label, lines }) =>
    lines.map((text, index) => [index === 0 ? paint('bold', label) : '', text]),
  );
  const withNotes = (place: (lines: string[][], note: string) => string[][]): string[] =>
    table(
      rows.flatMap(({ note }, index) =>
        note === null ? cells[index]! : place(cells[index]!, paint('dim', note)),
      ),
    );
  const beside = withNotes((lines, note) => lines.with(-1, [...lines.at(-1)!, note]));
  const fits = rows.every(({ lines }) => lines.length === 1) && fitsScreen(beside);
  return fits ? beside : withNotes((lines, note) => [...lines, ['', note]]);
}

export function comparison(reports: readonly Report[], lang: Lang): string[] {
  const say = checkMessages[lang];
  const times = reports.flatMap(({ nsPerGame }) => nsPerGame ?? []);
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const withBars = (width: number): string[] => {
    const bar = (ns: number): string =>
      `${'█'.repeat(Math.max(1, Math.round((width * ns) / slowest)))} ${(ns / fastest).toFixed(1)}×`;
    const rows = reports.map((report) => [
      nameOf(report),
      `${mark(report)} ${say.verdicts[report.verdict]}`,
      report.nsPerGame === null ? '-' : duration(report.nsPerGame),
      report.nsPerGame === null ? '' : bar(report.nsPerGame),
      report.peakMemoryBytes === null ? '-' : megabytes(report.peakMemoryBytes),
    ]);
    return table([say.columns.map((title) => paint('dim', title)), ...rows], [2, 4]);
  };
  const lines = withBars(BAR_WIDTH.wide);
  return fitsScreen(lines) ? lines : withBars(BAR_WIDTH.narrow);
}

function fitsScreen(lines: readonly string[]): boolean {
  return lines.every((line) => widthOf(line) <= (process.stdout.columns ?? SCREEN_WIDTH));
}
