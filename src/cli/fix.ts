import type { Fix, SearchProgress } from '../judge/fix.js';
import { isRight } from '../judge/result.js';
import { checkMessages } from '../messages/check.js';
import { diffLines, repairMessages, toFixReport, type FixReport } from '../messages/repair.js';
import { fixFile } from '../node/files.js';
import { harmless, jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import { commandFor, nameOf, paragraphs, showReport, warningLines } from './check-screen.js';
import { judging, onlyFile, statusOf } from './judging.js';
import { paint, table } from './layout.js';
import { EXIT, print, show } from './terminal.js';

export function run(commandLine: CommandLine): Promise<number> {
  const file = onlyFile(commandLine);
  const { lang, flags } = commandLine;
  return judging(commandLine, async (options, progress) => {
    const onSearch = (step: SearchProgress): void => {
      if (step.stage === 'proving') progress.clear();
      progress.show(repairMessages[lang].searching(step));
    };
    const report = toFixReport(
      await fixFile(file, { ...options, onSearch }).finally(progress.clear),
      lang,
    );
    const { check, fixes } = report;
    const status = fixes.length > 0 ? EXIT.ok : statusOf(check);
    const wasSearched = !isRight(check) && check.games > 0 && check.reason?.code !== 'load-failed';
    process.exitCode = status;
    if (flags.has('json')) print(jsonLine(report));
    else if (wasSearched) show(...layOut(report, commandLine));
    else showReport(check, lang);
    return status;
  });
}

function layOut(
  { check, fixes, suspectLines, isOutOfTime }: FixReport,
  commandLine: CommandLine,
): string[] {
  const { lang } = commandLine;
  const say = repairMessages[lang];
  const [best, ...others] = fixes;
  if (best) {
    return paragraphs(
      [`${paint('green', '✓')} ${say.fixed(nameOf(check), best.changes)}`],
      drawn(best),
      ...others.flatMap((other) => [[say.alternative], drawn(other)]),
      warningLines(check, lang),
    );
  }
  const notes = [
    ...(isOutOfTime ? [say.outOfTime] : []),
    ...(suspectLines.length > 0 ? [say.worthALook(suspectLines)] : []),
  ];
  return paragraphs(
    [`${paint('red', '✗')} ${say.noFix(nameOf(check))}`, ...notes.map((note) => `  ${note}`)],
    warningLines(check, lang),
    table([[checkMessages[lang].nextTrace, commandFor('trace', check, commandLine)]]),
  );
}

function drawn({ diff }: Fix): string[] {
  const hunks = diffLines(diff).map((lines) =>
    lines.map(({ line, sign, text }) => {
      const code = harmless(text.replaceAll('\t', '    '));
      return `${paint('dim', String(line).padStart(4))} ${paint(sign === '-' ? 'red' : 'green', `${sign} ${code}`)}`;
    }),
  );
  return paragraphs(...hunks);
}
