import { fileURLToPath } from 'node:url';
import { fixSettingsOf, type Options, type SearchProgress } from '../check/options.js';
import type { DiffLine } from '../fix/explain/diff.js';
import type { Fixes } from '../fix/found.js';
import { checkRows } from '../output/check-rows.js';
import { visibleParts } from '../output/diff.js';
import { fixRows, toFixReport, whyText } from '../output/fix.js';
import { fixMessages } from '../output/messages/fix.js';
import { played } from '../output/rows.js';
import { fixFile } from '../system/files.js';
import { ownFile } from '../system/own-files.js';
import { harmless } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import {
  MARKS,
  diagnosisLines,
  nameOf,
  paragraphs,
  playedCells,
  showReport,
  warningLines,
} from './check-screen.js';
import { onlyFile, reporting, type ProgressLine } from './judging.js';
import { isInColour, paint, table, widthOf } from './layout.js';
import { show } from './terminal.js';

export function run(commandLine: CommandLine): Promise<number> {
  const file = onlyFile(commandLine);
  const job = (options: Options, progress: ProgressLine): Promise<Fixes> => {
    const onSearch = (step: SearchProgress): void => {
      if (step.stage === 'proving') progress.clear();
      progress.show(fixMessages[commandLine.lang].searching(step));
    };
    return fixFile(file, fixSettingsOf({ ...options, onSearch }));
  };
  return reporting(commandLine, job, toFixReport, showFixes, ({ fixes }) => fixes.length > 0);
}

function showFixes(found: Fixes, { lang }: CommandLine): void {
  const say = fixMessages[lang];
  const { check, isOutOfTime } = found;
  const failure = check.counterexample;
  if (!failure) return showReport(check, lang);
  const { tone, headline, notes, fixes, lead } = fixRows(found, nameOf(check), lang);
  if (isOutOfTime) notes.unshift(say.outOfTime);
  const game = playedCells(played(failure.game, failure, lang)).join('   ');
  const isUnfixed = fixes.length === 0;
  const mistakes = [say.mistakes, harmless(fileURLToPath(ownFile(say.mistakesPage)))];
  const lines = paragraphs(
    [`${MARKS[tone]} ${headline}`, ...notes.map((note) => `  ${note}`)],
    ...fixes.flatMap((fix, index) => {
      const why = whyText(fix, lang);
      return [
        index === 0 ? [] : [say.alternative],
        ...fix.hunks.map((hunk) => hunk.flatMap(drawn)),
        why ? [`  ${why}`] : [],
      ];
    }),
    lead.length > 0 || isUnfixed ? [game, ...lead] : [],
    isUnfixed ? diagnosisLines(checkRows(check, '', lang).diagnosis) : [],
    warningLines(check, lang),
    isUnfixed ? table([mistakes]) : [],
  );
  show(...lines);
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
