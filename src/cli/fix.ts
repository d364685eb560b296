import { fixSettingsOf, type SearchProgress } from '../check/options.js';
import type { DiffLine } from '../fix/explain/diff.js';
import type { Fixes } from '../fix/fix.js';
import { fixRows, toFixReport, visibleParts, whyText } from '../output/fix.js';
import { checkMessages } from '../output/messages/check.js';
import { fixMessages } from '../output/messages/fix.js';
import { played } from '../output/rows.js';
import { fixFile } from '../system/files.js';
import { jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import {
  MARKS,
  commandFor,
  nameOf,
  paragraphs,
  playedCells,
  rowLines,
  showReport,
  warningLines,
} from './check-screen.js';
import { judging, onlyFile, statusOf } from './judging.js';
import { isInColour, paint, table, widthOf } from './layout.js';
import { EXIT, print, show } from './terminal.js';

export function run(commandLine: CommandLine): Promise<number> {
  const file = onlyFile(commandLine);
  const { lang, flags } = commandLine;
  return judging(commandLine, async (options, progress) => {
    const onSearch = (step: SearchProgress): void => {
      if (step.stage === 'proving') progress.clear();
      progress.show(fixMessages[lang].searching(step));
    };
    const settings = fixSettingsOf({ ...options, onSearch });
    const found = await fixFile(file, settings).finally(progress.clear);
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
  const say = fixMessages[lang];
  const { check, fixes, isOutOfTime } = found;
  const { tone, headline, notes, lead } = fixRows(found, nameOf(check), lang);
  if (isOutOfTime) notes.unshift(say.outOfTime);
  const failure = check.counterexample!;
  const game = playedCells(played(failure.game, failure, lang)).join('   ');
  const next = [checkMessages[lang].nextTrace, commandFor('trace', check, commandLine)];
  return paragraphs(
    [`${MARKS[tone]} ${headline}`, ...notes.map((note) => `  ${note}`)],
    ...fixes.flatMap((fix, index) => {
      const why = whyText(fix, lang);
      return [
        index === 0 ? [] : [say.alternative],
        ...fix.hunks.map((hunk) => hunk.flatMap(drawn)),
        why ? [`  ${why}`] : [],
      ];
    }),
    lead || fixes.length === 0 ? [game, ...(lead ? rowLines(lead) : [])] : [],
    warningLines(check, lang),
    fixes.length === 0 ? table([next]) : [],
  );
}

/** Without colour, carets under a line mark what changed in it. */
function drawn({ line, sign, parts }: DiffLine): string[] {
  const colour = ({ '-': 'red', '+': 'green', ' ': 'dim' } as const)[sign];
  const shown = visibleParts(parts);
  const code = shown.map(({ text, isChanged }) =>
    paint(isChanged ? [colour, 'inverse'] : colour, text),
  );
  const carets = shown.map(({ text, isChanged }) => (isChanged ? '^' : ' ').repeat(widthOf(text)));
  const marks = isInColour() ? '' : carets.join('').trimEnd();
  const row = `${paint('dim', String(line).padStart(4))} ${paint(colour, sign)} ${code.join('')}`;
  return marks ? [row, `       ${marks}`] : [row];
}
