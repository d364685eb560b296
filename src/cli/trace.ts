import { settingsOf, type Options } from '../check/options.js';
import { leadRow } from '../output/lead.js';
import { traceMessages } from '../output/messages/trace.js';
import { played } from '../output/rows.js';
import { foldedRows, whyNoRows, type TraceRow } from '../output/trace-rows.js';
import { toTraceReport } from '../output/trace.js';
import { traceFile } from '../system/files.js';
import { harmless } from '../text/harmless.js';
import type { Trace } from '../trace/trace.js';
import type { CommandLine } from './arguments.js';
import {
  nameOf,
  paragraphs,
  playedCells,
  rowLines,
  showReport,
  warningLines,
} from './check-screen.js';
import { onlyFile, reporting } from './judging.js';
import { columnsOf, paint, table, widthOf } from './layout.js';
import { show } from './terminal.js';

const WIDEST_CODE = 48;
/** The share of a narrow screen that goes to the code. */
const CODE_SHARE = 0.5;

export function run(commandLine: CommandLine): Promise<number> {
  const file = onlyFile(commandLine);
  const job = (options: Options): Promise<Trace> => traceFile(file, settingsOf(options));
  return reporting(commandLine, job, toTraceReport, showTrace);
}

function showTrace(trace: Trace, { lang }: CommandLine): void {
  const { check, run, lead } = trace;
  if (!run || check.games === 0) return showReport(check, lang);
  const { rows, hasFoldedTests } = foldedRows(trace, lang);
  const code = trace.text.split('\n');
  const room = Math.min(WIDEST_CODE, Math.floor(columnsOf(process.stdout) * CODE_SHARE) - 11);
  const cells = rows.map((row, index) => {
    const { kind, line, name, isMarked } = row;
    if (kind === 'gap') return ['', paint('yellow', row.text)];
    const above = rows[index - 1];
    const isSameLine =
      kind === 'value' && above?.line === line && above.kind !== 'test' && above.name !== name;
    const number = line === null || isSameLine ? '' : String(line);
    const source = kind === 'test' ? name : number && (code[line! - 1] ?? '');
    const mark = isMarked ? paint('yellow', '›') : ' ';
    return [
      `${mark}${paint('dim', number.padStart(3))}`,
      paint('dim', shorten(source, room)),
      painted(row),
    ];
  });

  const name = check.function === 'solution' ? [] : [nameOf(check)];
  const lines = paragraphs(
    [...name, playedCells(played(run.game, run, lang)).join('   ')],
    lead ? rowLines(leadRow(lead, lang)) : [],
    rows.length > 0 ? table(cells) : [whyNoRows(trace, lang)],
    hasFoldedTests ? [paint('dim', traceMessages[lang].testsFolded)] : [],
    warningLines(check, lang),
  );
  show(...lines);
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
