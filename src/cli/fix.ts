import type { Fix, Fixes, SearchProgress } from '../judge/fix.js';
import { checkMessages } from '../messages/check.js';
import { repairMessages } from '../messages/repair.js';
import { fixFile } from '../node/files.js';
import { fixRows, toFixReport } from '../reports/fix.js';
import { harmless, jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import { MARKS, commandFor, nameOf, paragraphs, showReport, warningLines } from './check-screen.js';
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
    const found = await fixFile(file, { ...options, onSearch }).finally(progress.clear);
    const status = found.fixes.length > 0 ? EXIT.ok : statusOf(found.check);
    process.exitCode = status;
    if (flags.has('json')) print(jsonLine(toFixReport(found, lang)));
    else if (found.check.counterexample) show(...layOut(found, commandLine));
    else showReport(found.check, lang);
    return status;
  });
}

function layOut(found: Fixes, commandLine: CommandLine): string[] {
  const { lang } = commandLine;
  const say = repairMessages[lang];
  const { check, fixes, isOutOfTime } = found;
  const { tone, headline, notes } = fixRows(found, nameOf(check), lang);
  if (isOutOfTime) notes.unshift(say.outOfTime);
  const next = [checkMessages[lang].nextTrace, commandFor('trace', check, commandLine)];
  return paragraphs(
    [`${MARKS[tone]} ${headline}`, ...notes.map((note) => `  ${note}`)],
    ...fixes.flatMap((fix, index) => [index === 0 ? [] : [say.alternative], drawn(fix)]),
    warningLines(check, lang),
    fixes.length === 0 ? table([next]) : [],
  );
}

function drawn(fix: Fix): string[] {
  const hunks = fix.hunks.map((lines) =>
    lines.map(({ line, sign, text }) => {
      const code = harmless(text.replaceAll('\t', '    '));
      return `${paint('dim', String(line).padStart(4))} ${paint(sign === '-' ? 'red' : 'green', `${sign} ${code}`)}`;
    }),
  );
  return paragraphs(...hunks);
}
