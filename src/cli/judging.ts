import { constants } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { MAX_SECONDS, type Options } from '../check/options.js';
import { isRight, type Result } from '../check/result.js';
import type { Progress } from '../check/sweep/trial.js';
import { parseTyped } from '../game/normalize.js';
import { STANDARD_RULES } from '../game/rules.js';
import { checkMessages } from '../output/messages/check.js';
import { cliMessages } from '../output/messages/cli.js';
import { fixMessages } from '../output/messages/fix.js';
import type { Lang } from '../output/messages/language.js';
import { SOURCE_LIMIT } from '../syntax/reason.js';
import type { Checked } from '../system/files.js';
import { jsonLine } from '../text/harmless.js';
import { misuse, secondsFlag, textFlag, wholeFlag, type CommandLine } from './arguments.js';
import { showGames } from './games.js';
import { EXIT, print } from './terminal.js';

// What check, trace, fix and review have in common.

const PROGRESS_MS = 100;

export interface ProgressLine {
  readonly show: (text: string) => void;
  readonly clear: () => void;
}

/** Runs a job with the options of the command line. A signal stops it, and leaves nothing behind. */
export async function judging(
  commandLine: CommandLine,
  job: (options: Options & { signal: AbortSignal }, progress: ProgressLine) => Promise<number>,
): Promise<number> {
  const say = checkMessages[commandLine.lang];
  const typed = textFlag(commandLine, 'game');
  const game = typed === undefined ? undefined : parseTyped(typed);
  if (game?.ok === false) return showGames(commandLine, [typed!], STANDARD_RULES, () => undefined);

  // V8 would go on optimising a grammar after it has been used, and wait for that at exit.
  setFlagsFromString('--liftoff-only');
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => interruption.abort(128 + constants.signals[signal]));
  }
  const progress = progressLine();
  const options = {
    ...attemptOptions(commandLine),
    timeout: secondsFlag(commandLine, 'timeout', MAX_SECONDS),
    budget: secondsFlag(commandLine, 'budget', MAX_SECONDS),
    game: game?.game,
    signal: interruption.signal,
    onProgress: (step: Progress) => progress.show(say.progress(step)),
  };
  try {
    progress.show(say.building);
    return await job(options, progress);
  } catch (error) {
    if (interruption.signal.aborted) return interruption.signal.reason as number;
    throw error;
  } finally {
    progress.clear();
  }
}

/** The options that pick one of a file's functions. */
export function attemptOptions(commandLine: CommandLine): Pick<Options, 'function' | 'line'> {
  return {
    function: textFlag(commandLine, 'function'),
    line: wholeFlag(commandLine, 'line', 1, SOURCE_LIMIT),
  };
}

/** Runs a job on one subject, and prints what it found: as JSON, or else by `showFound`. */
export function reporting<Found extends Checked>(
  commandLine: CommandLine,
  job: (options: Options, progress: ProgressLine) => Promise<Found>,
  toJson: (found: Found, lang: Lang) => object,
  showFound: (found: Found, commandLine: CommandLine) => void,
  isMended: (found: Found) => boolean = () => false,
): Promise<number> {
  return judging(commandLine, async (options, progress) => {
    const found = await job(options, progress).finally(progress.clear);
    // It is set before the output, whose reader may leave at any time.
    const status = (process.exitCode = isMended(found) ? EXIT.ok : statusOf(found.check));
    if (commandLine.flags.has('json')) print(jsonLine(toJson(found, commandLine.lang)));
    else showFound(found, commandLine);
    return status;
  });
}

export function statusOf(result: Pick<Result, 'verdict'>): number {
  if (result.verdict === 'not-checked') return EXIT.notDone;
  return isRight(result) ? EXIT.ok : EXIT.atFault;
}

/** The program that `--command` names, where that is given. */
export function programOf(commandLine: CommandLine): string | undefined {
  const { operands, flags, lang } = commandLine;
  const program = textFlag(commandLine, 'command');
  const fileFlag = (['function', 'line'] as const).find((flag) => flags.has(flag));
  const forFiles = operands.length > 0 ? 'FILE' : fileFlag && `--${fileFlag}`;
  if (program === undefined) return undefined;
  if (forFiles) throw misuse(commandLine, cliMessages[lang].conflict(forFiles, '--command'));
  if (!program.trim()) throw misuse(commandLine, checkMessages[lang].needsFile);
  return program;
}

/** The file that `trace`, `fix` or `review` is to work on. */
export function onlyFile(commandLine: CommandLine): string {
  const { command, operands, flags, lang } = commandLine;
  if (flags.has('command')) throw misuse(commandLine, fixMessages[lang].noCommand(command));
  if (operands.length !== 1) throw misuse(commandLine, fixMessages[lang].needsOneFile(command));
  if ((flags.get('function')?.length ?? 0) > 1)
    throw misuse(commandLine, cliMessages[lang].repeatedFlag('--function'));
  return operands[0]!;
}

function progressLine(): ProgressLine {
  const isShown = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let shownAt = -Infinity;
  return {
    show(text) {
      if (!isShown || performance.now() - shownAt < PROGRESS_MS) return;
      shownAt = performance.now();
      process.stderr.write(`\r\x1b[K… ${text}`);
    },
    clear() {
      if (isShown) process.stderr.write('\r\x1b[K');
      shownAt = -Infinity;
    },
  };
}
