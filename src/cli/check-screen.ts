import { isRight, type Result } from '../check/result.js';
import { checkRows, type AttemptRow } from '../output/check-rows.js';
import { checkMessages } from '../output/messages/check.js';
import type { Lang } from '../output/messages/language.js';
import type { Played, Row, Tone } from '../output/rows.js';
import { harmless } from '../text/harmless.js';
import { suggestion, textFlag, type CommandLine } from './arguments.js';
import { columnsOf, paint, table, widthOf, withCaret } from './layout.js';
import { quoted, show, showAside } from './terminal.js';

/** A pipe has no width, but its reader's eyes do. */
const WIDEST = 100;
const CODE_CONTEXT = 34;

export function nameOf({ file, command, function: name }: Result): string {
  return harmless(`${file ?? command}${name === null || name === 'solution' ? '' : ` (${name})`}`);
}

export const MARKS: Readonly<Record<Tone, string>> = {
  good: paint('green', '✓'),
  bad: paint('red', '✗'),
  neutral: paint('yellow', '?'),
};

/** Puts a blank line between the paragraphs that have any lines. */
export function paragraphs(...all: readonly (readonly string[])[]): string[] {
  return all
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

export function showReport(
  result: Result,
  lang: Lang,
  before: string[] = [],
  after: string[] = [],
): void {
  const rows = checkRows(result, nameOf(result), lang);
  const notes = [...rows.notes, ...rows.reason, ...excerpt(result)];
  if (rows.runtime) notes.push(paint('dim', rows.runtime));
  const lines = paragraphs(
    [`${MARKS[rows.tone]} ${rows.headline}`, ...notes.map((note) => `  ${note}`)],
    table(rows.games.flatMap((row) => cellsOf(row))),
    diagnosisLines(rows.diagnosis),
    attemptLines(rows.attempts, lang),
    warningLines(result, lang),
    after,
  );
  (rows.tone === 'neutral' ? showAside : show)(...before, ...lines);
}

export function warningLines(result: Result, lang: Lang): string[] {
  const { warnings } = checkRows(result, '', lang);
  return table(warnings.flatMap((row) => cellsOf(row, paint('yellow', row.label))));
}

function attemptLines(attempts: readonly AttemptRow[], lang: Lang): string[] {
  if (attempts.length === 0) return [];
  const say = checkMessages[lang];
  const rows = attempts.map(({ line, name, tone, verdict, failures, game, counts, note }) => [
    `${counts ? '→' : ' '} ${say.line(line)}`,
    name,
    `${MARKS[tone]} ${verdict}`,
    failures,
    game,
    note && paint('dim', note),
  ]);
  const hasOneThatCounts = attempts.some(({ counts }) => counts);
  return [
    `${say.attempts(attempts.length, hasOneThatCounts)} ${say.pickAttempt}`,
    ...table(rows, [3]),
  ];
}

/** The commands to try next. */
export function nextSteps(report: Result, commandLine: CommandLine): string[] {
  const say = checkMessages[commandLine.lang];
  const { file, counterexample, onlyGame } = report;
  if (isRight(report) && !onlyGame)
    return table([[say.nextReview, commandFor('review', report, commandLine)]]);
  if (!counterexample || file === null) return [];
  return table([
    [say.nextTrace, commandFor('trace', report, commandLine)],
    [say.nextFix, commandFor('fix', report, commandLine)],
  ]);
}

export function commandFor(
  command: 'trace' | 'fix' | 'review',
  report: Result,
  commandLine: CommandLine,
  more: readonly string[] = [],
): string {
  const flags = (['function', 'line'] as const).flatMap((flag) => {
    const value = textFlag(commandLine, flag);
    return value ? [`--${flag}`, quoted(value)] : [];
  });
  const subject =
    report.file === null ? ['--command', quoted(report.command!)] : [quoted(report.file)];
  const { onlyGame } = report;
  const game = command === 'trace' && onlyGame ? ['--game', `"${onlyGame.game}"`] : [];
  return suggestion([command, ...subject, ...flags, ...game, ...more], commandLine.askedLang);
}

/** The line of a syntax error, with a caret under it. */
function excerpt({ reason }: Result): string[] {
  if (reason?.code !== 'compile-error' || reason.sourceLine === undefined) return [];
  const code = reason.sourceLine.trimStart();
  const offset = Math.max(0, (reason.column ?? 0) - (reason.sourceLine.length - code.length));
  const [text, caret] = withCaret(code, offset, CODE_CONTEXT);
  const gutter = `${reason.line} | `;
  return [paint('dim', gutter) + text, ' '.repeat(gutter.length) + paint('red', caret)];
}

export function playedCells({ game, expected, outcome, tone }: Played): string[] {
  if (outcome === null) return [paint('bold', game)];
  return [paint('bold', game), expected, paint(tone === 'good' ? 'green' : 'red', outcome)];
}

function cellsOf(row: Row, label: string = row.label): string[][] {
  if (row.played) return [[label, ...playedCells(row.played)]];
  return row.lines.map((text, index) => [index === 0 ? label : '', text]);
}

/** Each note stands beside its statement if all of them fit, and under it if not. */
export function diagnosisLines(rows: readonly Row[]): string[] {
  const beside: string[][] = [];
  const under: string[][] = [];
  for (const row of rows) {
    const cells = cellsOf(row, paint('bold', row.label));
    const note = row.note ? [paint('dim', row.note)] : [];
    beside.push([...cells[0]!, ...note]);
    under.push(...cells, ...note.map((text) => ['', text]));
  }
  const room = Math.min(WIDEST, columnsOf(process.stdout));
  const isShort = rows.every(({ lines }) => lines.length === 1);
  return table(isShort && table(beside).every((line) => widthOf(line) <= room) ? beside : under);
}
