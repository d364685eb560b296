import { settingsOf } from '../check/options.js';
import type { Result } from '../check/result.js';
import { toReport } from '../output/check.js';
import { checkMessages } from '../output/messages/check.js';
import { checkCommand, checkFile } from '../system/files.js';
import { isFolder } from '../system/folders.js';
import { jsonLine } from '../text/harmless.js';
import { misuse, type CommandLine } from './arguments.js';
import { nextSteps, showReport } from './check-screen.js';
import { comparison } from './comparison.js';
import { judging, programOf, statusOf } from './judging.js';
import { EXIT, complain, print, show } from './terminal.js';

export async function run(commandLine: CommandLine): Promise<number> {
  const { lang, operands, flags } = commandLine;
  const command = programOf(commandLine);
  if (command === undefined && operands.length === 0)
    throw misuse(commandLine, checkMessages[lang].needsFile);

  return judging(commandLine, async (options, progress) => {
    const listing = await listFiles(commandLine, options.signal, progress.clear);
    const { files, hasFolder, hasEmptyFolder } = listing;
    const functions = flags.get('function') ?? [undefined];
    const ofFile = (file: string): (() => Promise<Result>)[] =>
      functions.map((name) => () => checkFile(file, settingsOf({ ...options, function: name })));
    const checks =
      command === undefined
        ? files.flatMap(ofFile)
        : [() => checkCommand(command, settingsOf(options))];

    const results: Result[] = [];
    let status: number = hasEmptyFolder ? EXIT.notDone : EXIT.ok;
    // One after another, so that they do not disturb each other's timing.
    for (const check of checks) {
      const result = await check().finally(progress.clear);
      results.push(result);
      status = Math.max(status, statusOf(result));
      // If the reader leaves now, what has not been judged must not pass for right.
      process.exitCode =
        status === EXIT.ok && results.length < checks.length ? EXIT.notDone : status;
      const before = results.length > 1 ? [''] : [];
      const after = checks.length === 1 ? nextSteps(result, commandLine) : [];
      if (flags.has('json')) print(jsonLine(toReport(result, lang)));
      else showReport(result, lang, before, after);
    }
    const hasTable = results.length > (hasFolder ? 0 : 1) && !flags.has('json');
    if (hasTable) show('', ...comparison(results, lang));
    return status;
  });
}

async function listFiles(
  { operands, lang }: CommandLine,
  signal: AbortSignal,
  clearProgress: () => void,
): Promise<{ files: string[]; hasFolder: boolean; hasEmptyFolder: boolean }> {
  const say = checkMessages[lang];
  const listing = { files: [] as string[], hasFolder: false, hasEmptyFolder: false };
  // Most checks are of one file, and do without the code that searches.
  if (operands.every((path) => !/[*?]/.test(path) && !isFolder(path)))
    return { ...listing, files: [...operands] };

  const { expand, findSolutions } = await import('../system/find.js');
  for (const path of (await Promise.all(operands.map(expand))).flat()) {
    if (!isFolder(path)) {
      listing.files.push(path);
      continue;
    }
    const { files, inOtherLanguages, passedOver } = await findSolutions(path, signal);
    clearProgress();
    complain(say.passedOver(path, files.length + inOtherLanguages.length, passedOver));
    for (const file of inOtherLanguages) complain(say.otherLanguage(file));
    if (files.length + inOtherLanguages.length === 0) complain(say.noneFound);
    listing.files.push(...files);
    listing.hasFolder = true;
    listing.hasEmptyFolder ||= files.length === 0;
  }
  return listing;
}
