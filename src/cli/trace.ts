import { settingsOf, type Options } from '../check/options.js';
import { checkMessages } from '../output/messages/check.js';
import type { Lang } from '../output/messages/language.js';
import { traceMessages } from '../output/messages/trace.js';
import { played } from '../output/rows.js';
import {
  foldedRows,
  traceRows,
  traceSummary,
  whyNoRows,
  type TraceRow,
} from '../output/trace-rows.js';
import { toTraceReport } from '../output/trace.js';
import { traceFile } from '../system/files.js';
import { harmless } from '../text/harmless.js';
import type { Trace } from '../trace/trace.js';
import type { CommandLine } from './arguments.js';
import {
  commandFor,
  nameOf,
  paragraphs,
  playedCells,
  showReport,
  warningLines,
} from './check-screen.js';
import { onlyFile, reporting } from './judging.js';
import { columnsOf, paint, table, widthOf } from './layout.js';
import { show } from './terminal.js';

const MARK = paint('yellow', '›');
const WIDEST_CODE = 48;
/** The share of a narrow screen that goes to the code. */
const CODE_SHARE = 0.5;
/** Not even a line to look at is shown whole if it is longer. */
const LONGEST_CODE = 240;

export function run(commandLine: CommandLine): Promise<number> {
  const file = onlyFile(commandLine);
  const job = (options: Options): Promise<Trace> => traceFile(file, settingsOf(options));
  return reporting(commandLine, job, toTraceReport, showTrace);
}

function showTrace(trace: Trace, commandLine: CommandLine): void {
  const { lang, flags } = commandLine;
  const { check, run, uncovered } = trace;
  if (!run || check.games === 0) return showReport(check, lang);
  const say = traceMessages[lang];
  const { rows, isFolded } = flags.has('all')
    ? { rows: traceRows(trace, lang), isFolded: false }
    : foldedRows(trace, lang);

  const seeAll = [say.showAll, commandFor('trace', check, commandLine, ['--all'])];
  const lookForFix = [checkMessages[lang].nextFix, commandFor('fix', check, commandLine)];
  const name = check.function === 'solution' ? [] : [nameOf(check)];
  const lines = paragraphs(
    [...name, playedCells(played(run.game, run, lang)).join('   ')],
    summaryLines(trace, lang),
    table(marksWithoutRow(rows, trace)),
    rows.length > 0 ? table(cellsOf(rows, trace)) : [whyNoRows(trace, lang)],
    uncovered.length > 0 ? [paint('dim', say.uncovered(uncovered))] : [],
    warningLines(check, lang),
    table([...(isFolded ? [seeAll] : []), ...(run.actual === run.expected ? [] : [lookForFix])]),
  );
  show(...lines);
}

/** The sentence about the marked lines comes last, and bears their mark. */
function summaryLines(trace: Trace, lang: Lang): string[] {
  const sentences = traceSummary(trace, lang);
  return trace.marks?.lines.length ? sentences.with(-1, `${MARK} ${sentences.at(-1)}`) : sentences;
}

/** A marked line has no step if it never ran, or stands outside the functions. */
function marksWithoutRow(rows: readonly TraceRow[], { marks, text }: Trace): string[][] {
  const code = text.split('\n');
  const lines = marks?.lines.filter((line) => !rows.some((row) => row.line === line)) ?? [];
  return lines.map((line) => [
    MARK + paint('dim', String(line).padStart(3)),
    paint('dim', shorten(code[line - 1] ?? '', LONGEST_CODE)),
  ]);
}

function cellsOf(rows: readonly TraceRow[], { text }: Trace): string[][] {
  const code = text.split('\n');
  const room = Math.min(WIDEST_CODE, Math.floor(columnsOf(process.stdout) * CODE_SHARE) - 11);
  return rows.flatMap((row, index) => {
    const { kind, line, name, isMarked } = row;
    if (kind === 'gap') return [['', paint('yellow', row.text)]];
    const above = rows[index - 1];
    const isSameLine =
      kind === 'value' && above?.line === line && above.kind !== 'condition' && above.name !== name;
    const number = line === null || isSameLine ? '' : String(line);
    const source = kind === 'condition' ? name : number && (code[line! - 1] ?? '');
    const head = (isMarked && number ? MARK : ' ') + paint('dim', number.padStart(3));
    const [short, whole] = [shorten(source, room), shorten(source, LONGEST_CODE)];
    const needsOwnRow = short !== whole && (isMarked || row.isLead);
    if (!needsOwnRow) return [[head, paint('dim', short), painted(row)]];
    return [
      [head, paint('dim', whole)],
      ['', '', painted(row)],
    ];
  });
}

function painted({ kind, name, text }: TraceRow): string {
  if (kind === 'error') return paint('red', text);
  if (kind === 'turn') return paint('cyan', `── ${text}`);
  return kind === 'value' ? paint('bold', name) + text.slice(name.length) : text;
}

function shorten(line: string, room: number): string {
  let text = harmless(line.trim().slice(0, 2 * room)).replace(/ {2,}/g, ' ');
  while (widthOf(text) > room) text = `${text.slice(0, -2)}…`;
  return text;
}
