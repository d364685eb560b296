import { settingsOf } from '../judge/options.js';
import type { Trace } from '../judge/trace.js';
import type { Lang } from '../messages/language.js';
import { repairMessages } from '../messages/repair.js';
import { traceFile } from '../node/files.js';
import { played } from '../reports/rows.js';
import { toTraceReport, traceRows } from '../reports/trace.js';
import { harmless, jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import { nameOf, paragraphs, playedCells, showReport, warningLines } from './check-screen.js';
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
  const { check, run } = trace;
  const { rows, message } = traceRows(trace, lang);
  const code = trace.text.split('\n');
  const room = Math.min(WIDEST_CODE, Math.floor(columnsOf(process.stdout) * CODE_SHARE) - 11);
  const cells = rows.map(({ kind, line, name, text }, index) => {
    if (kind === 'gap') return ['', paint('yellow', text)];
    const above = rows[index - 1];
    const isSameLine = kind === 'value' && above?.line === line && above.name !== name;
    const place =
      line === null || isSameLine ? ['', ''] : [String(line), shorten(code[line - 1] ?? '', room)];
    const said =
      kind === 'error' ? paint('red', text) : paint('bold', name) + text.slice(name.length);
    return [...place.map((cell) => paint('dim', cell)), said];
  });

  const titles = repairMessages[lang].traceColumns.map((title) => paint('dim', title));
  const body = rows.length > 0 ? table([titles, ...cells], [0]) : [message];
  const name = check.function === 'solution' ? [] : [nameOf(check)];
  return paragraphs(
    [...name, playedCells(played(run!.game, run, lang)).join('   ')],
    body.map((row) => ` ${row}`),
    warningLines(check, lang),
  );
}

function shorten(line: string, room: number): string {
  let text = harmless(line.trim().slice(0, 2 * room)).replace(/ {2,}/g, ' ');
  while (widthOf(text) > room) text = `${text.slice(0, -2)}…`;
  return text;
}
