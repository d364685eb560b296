import { fileURLToPath } from 'node:url';
import { explain } from '../game/explain.js';
import { isRight } from '../judge/result.js';
import { checkMessages, megabytes } from '../messages/check.js';
import { arithmetic } from '../messages/game.js';
import type { Lang } from '../messages/language.js';
import { describeOutcome, diagnosisRows, leadingNotes, type Report } from '../messages/report.js';
import { ownFile } from '../node/workspace.js';
import { harmless, harmlessLines } from '../text/harmless.js';
import type { Run } from '../trial/run.js';
import { textFlag, type CommandLine } from './arguments.js';
import { columnsOf, paint, table, widthOf, withCaret } from './layout.js';
import { quoted, show, showAside } from './terminal.js';

/** A pipe has no width, but its reader's eyes do. */
const WIDEST = 100;
const CODE_CONTEXT = 34;

export function nameOf({ file, command, function: name }: Report): string {
  return harmless(`${file ?? command}${name === null || name === 'solution' ? '' : ` (${name})`}`);
}

export function mark(report: Report): string {
  if (report.verdict === 'not-checked') return paint('yellow', '?');
  return isRight(report) ? paint('green', '✓') : paint('red', '✗');
}

/** Puts a blank line between the paragraphs that have any lines. */
export function paragraphs(...all: readonly (readonly string[])[]): string[] {
  return all
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

export function showReport(
  report: Report,
  lang: Lang,
  before: string[] = [],
  after: string[] = [],
): void {
  const lines = paragraphs(
    head(report, lang),
    table(gameRows(report, lang)),
    diagnosisLines(report, lang),
    warningLines(report, lang),
    after,
  );
  (report.verdict === 'not-checked' ? showAside : show)(...before, ...lines);
}

export function warningLines({ warnings }: Report, lang: Lang): string[] {
  return table(
    warnings.map(({ text }) => [paint('yellow', checkMessages[lang].warning), harmless(text)]),
  );
}

/** After a failure, the commands to try. After a success, where to read on. */
export function nextSteps(report: Report, commandLine: CommandLine): string[] {
  const say = checkMessages[commandLine.lang];
  const { file, language, verdict, counterexample, onlyGame, reason } = report;
  if (verdict === 'correct')
    return [paint('dim', say.approaches(fileURLToPath(ownFile(`docs/${say.approachesPage}`))))];
  if (!counterexample || file === null || language === 'swift' || reason?.code === 'load-failed')
    return [];
  const game = onlyGame ? ` --game "${onlyGame.game}"` : '';
  return table([
    [say.nextTrace, commandFor('trace', report, commandLine) + game],
    [say.nextFix, commandFor('fix', report, commandLine)],
  ]);
}

export function commandFor(
  command: 'trace' | 'fix',
  report: Report,
  commandLine: CommandLine,
): string {
  const wanted = textFlag(commandLine, 'function');
  return `stardart ${command} ${quoted(report.file!)}${wanted ? ` --function ${quoted(wanted)}` : ''}`;
}

function head(report: Report, lang: Lang): string[] {
  const say = checkMessages[lang];
  const { message, onlyGame, nsPerGame, peakMemoryBytes } = report;
  const memory = peakMemoryBytes === null ? null : megabytes(peakMemoryBytes);
  const notes = [
    ...leadingNotes(report, lang),
    ...(message === null || onlyGame ? [] : harmlessLines(message)),
    ...excerpt(report),
    ...(isRight(report) && nsPerGame !== null
      ? [paint('dim', say.speed(say.duration(nsPerGame), memory))]
      : []),
  ];
  return [
    `${mark(report)} ${say.headline(nameOf(report), report)}`,
    ...notes.map((note) => `  ${note}`),
  ];
}

/** The line of a syntax error, with a caret under it. */
function excerpt({ reason }: Report): string[] {
  if (reason?.code !== 'compile-error' || reason.sourceLine === undefined) return [];
  const code = reason.sourceLine.trimStart();
  const offset = Math.max(0, (reason.column ?? 0) - (reason.sourceLine.length - code.length));
  const [text, caret] = withCaret(code, offset, CODE_CONTEXT);
  const gutter = `${reason.line} | `;
  return [paint('dim', gutter) + text, ' '.repeat(gutter.length) + paint('red', caret)];
}

export function runCells(
  run: Pick<Run, 'game' | 'expected' | 'actual' | 'returned' | 'ending'>,
  lang: Lang,
): string[] {
  return [
    paint('bold', run.game),
    checkMessages[lang].expected(run.expected, arithmetic(explain(run.game))),
    paint(run.actual === run.expected ? 'green' : 'red', harmless(describeOutcome(run, lang))),
  ];
}

function gameRows(
  { onlyGame, counterexample, firstCrash, diagnosis, reason }: Report,
  lang: Lang,
): string[][] {
  const say = checkMessages[lang];
  const run = onlyGame ?? counterexample;
  if (!run) return [];
  const errorRows = ({ error, line }: Run): string[][] =>
    error === null
      ? []
      : [[say.error, harmless(error) + (line === null ? '' : ` (${say.line(line)})`)]];
  if (reason?.code === 'load-failed') return errorRows(run);

  const prints = run.prints === '' ? [] : harmlessLines(run.prints);
  const nearest = diagnosis?.nearestPassing;
  const hasOtherCrash = firstCrash && firstCrash.game !== run.game;
  return [
    [onlyGame ? say.game : say.simplestFailure, ...runCells(run, lang)],
    ...errorRows(run),
    ...prints.map((text, index) => [index === 0 ? say.prints : '', text]),
    ...(nearest ? [[say.nearestPassing, paint('bold', nearest)]] : []),
    ...(hasOtherCrash
      ? [[say.simplestCrash, ...runCells(firstCrash, lang)], ...errorRows(firstCrash)]
      : []),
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
  const room = Math.min(WIDEST, columnsOf(process.stdout));
  const fits =
    rows.every(({ lines }) => lines.length === 1) && beside.every((line) => widthOf(line) <= room);
  return fits ? beside : withNotes((lines, note) => [...lines, ['', note]]);
}
