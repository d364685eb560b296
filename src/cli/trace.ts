import { settingsOf } from '../check/options.js';
import { leadRow } from '../output/lead.js';
import type { Lang } from '../output/messages/language.js';
import { traceMessages } from '../output/messages/trace.js';
import { played } from '../output/rows.js';
import { foldedRows, whyNoRows, type TraceRow } from '../output/trace-rows.js';
import { toTraceReport } from '../output/trace.js';
import { traceFile } from '../system/files.js';
import { harmless, jsonLine } from '../text/harmless.js';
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
import { judging, onlyFile, statusOf } from './judging.js';
import { columnsOf, paint, table, widthOf } from './layout.js';
import { print, show } from './terminal.js';

const WIDEST_CODE = 48;
/** The share of a narrow screen that goes to the code. */
const CODE_SHARE = 0.5;

export function run(commandLine: CommandLine): Promise<number> {
  const file = onlyFile(commandLine);
  const { lang, flags } = commandLine;
  return judging(commandLine, async (options, progress) => {
    const trace = await traceFile(file, settingsOf(options)).finally(progress.clear);
    process.exitCode = statusOf(trace.check);
    if (flags.has('json')) print(jsonLine(toTraceReport(trace, lang)));
    else if (trace.check.games === 0) showReport(trace.check, lang);
    else show(...layOut(trace, lang));
    return statusOf(trace.check);
  });
}

function layOut(trace: Trace, lang: Lang): string[] {
  const { check, run, lead } = trace;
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
  return paragraphs(
    [...name, playedCells(played(run!.game, run, lang)).join('   ')],
    lead ? rowLines(leadRow(lead, lang)) : [],
    rows.length > 0 ? table(cells) : [whyNoRows(trace, lang)],
    hasFoldedTests ? [paint('dim', traceMessages[lang].testsFolded)] : [],
    warningLines(check, lang),
  );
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
