import type { Lang } from '../messages/language.js';
import { repairMessages, toTraceReport, type TraceReport } from '../messages/repair.js';
import { traceFile } from '../node/files.js';
import { harmless, jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import { nameOf, paragraphs, runCells, showReport, warningLines } from './check-screen.js';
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
    const trace = await traceFile(file, options).finally(progress.clear);
    const report = toTraceReport(trace, lang);
    process.exitCode = statusOf(report);
    if (flags.has('json')) print(jsonLine(report));
    else if (report.game === null || report.check.reason?.code === 'load-failed')
      showReport(report.check, lang);
    else show(...layOut(report, trace.text.split('\n'), lang));
    return statusOf(report);
  });
}

function layOut(report: TraceReport, code: readonly string[], lang: Lang): string[] {
  const say = repairMessages[lang];
  const { steps, omitted, isCutOff, error, line, message, check } = report;
  const room = Math.min(WIDEST_CODE, Math.floor(columnsOf(process.stdout) * CODE_SHARE) - 11);
  const cellsOf = (number: number): string[] => [
    String(number),
    shorten(code[number - 1] ?? '', room),
  ];

  const rows = steps.map((step, index) => {
    const isSameLine = steps[index - 1]?.line === step.line && steps[index - 1]?.name !== step.name;
    const [number = '', text = ''] = isSameLine ? [] : cellsOf(step.line);
    return [
      paint('dim', number),
      paint('dim', text),
      `${paint('bold', harmless(step.name))} = ${harmless(step.value)}`,
    ];
  });
  if (omitted) rows.splice(omitted.after, 0, ['', paint('yellow', say.omitted(omitted.count))]);
  if (isCutOff) rows.push(['', paint('yellow', say.cutOff)]);
  if (error !== null)
    rows.push([
      ...(line === null ? ['', ''] : cellsOf(line)),
      paint('red', `✗ ${harmless(error)}`),
    ]);

  const titles = say.traceColumns.map((title) => paint('dim', title));
  const body =
    message === null && rows.length > 0 ? table([titles, ...rows], [0]) : [message ?? say.noSteps];
  const game = runCells({ ...report, game: report.game!, expected: report.expected! }, lang).join(
    '   ',
  );
  const name = check.function === 'solution' ? [] : [nameOf(check)];
  return paragraphs(
    [...name, game],
    body.map((row) => ` ${row}`),
    warningLines(check, lang),
  );
}

function shorten(line: string, room: number): string {
  let text = harmless(line.trim().slice(0, 2 * room)).replace(/ {2,}/g, ' ');
  while (widthOf(text) > room) text = `${text.slice(0, -2)}…`;
  return text;
}
