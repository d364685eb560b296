import { constants } from 'node:os';
import { GameError } from '../game/error.js';
import { readTyped } from '../game/normalize.js';
import { STANDARD_RULES } from '../game/rules.js';
import { MAX_SECONDS, checkCommand, checkFile } from '../judge/check.js';
import type { CheckOptions } from '../judge/check.js';
import { checkMessages } from '../messages/check.js';
import { cliMessages } from '../messages/cli.js';
import { isRight, toReport } from '../messages/report.js';
import type { Report } from '../messages/report.js';
import { jsonLine } from '../text/harmless.js';
import { misuse, secondsFlag, textFlag } from './arguments.js';
import type { Call } from './arguments.js';
import { comparison, screen } from './check-screen.js';
import { showGames } from './games.js';
import { EXIT, print } from './terminal.js';

const PROGRESS_MS = 100;

export async function run(call: Call): Promise<number> {
  const { lang, operands: files } = call;
  const command = textFlag(call, 'command');
  const functions = call.flags.get('function') ?? [undefined];
  if (!command?.trim() && files.length === 0) throw misuse(call, checkMessages[lang].needsFile);
  if (command !== undefined && (files.length > 0 || call.flags.has('function'))) {
    throw misuse(
      call,
      cliMessages[lang].conflict(files.length > 0 ? 'FILE' : '--function', '--command'),
    );
  }

  const typed = textFlag(call, 'game');
  const game = typed === undefined ? undefined : readTyped(typed, STANDARD_RULES);
  if (game instanceof GameError) return showGames(call, [typed!], STANDARD_RULES, () => undefined);

  const interruption = new AbortController();
  const progress = progressLine();
  const options: CheckOptions = {
    timeout: secondsFlag(call, 'timeout', MAX_SECONDS),
    budget: secondsFlag(call, 'budget', MAX_SECONDS),
    game: game?.game,
    signal: interruption.signal,
    onProgress: ({ games }) => progress.show(checkMessages[lang].progress(games)),
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => interruption.abort(128 + constants.signals[signal]));
  }

  const checks =
    command === undefined
      ? files.flatMap((file) =>
          functions.map((name) => () => checkFile(file, { ...options, function: name })),
        )
      : [() => checkCommand(command, options)];
  const reports: Report[] = [];
  try {
    // One after another, so that they do not disturb each other's timing.
    for (const check of checks) {
      progress.show(checkMessages[lang].building);
      const report = toReport(await check().finally(progress.clear), lang);
      show(call, report, reports.length > 0);
      reports.push(report);
    }
  } catch (error) {
    if (interruption.signal.aborted) return interruption.signal.reason as number;
    throw error;
  }
  if (reports.length > 1 && !call.flags.has('json')) print('', ...comparison(reports, lang));
  return Math.max(...reports.map(statusOf));
}

function statusOf(report: Report): number {
  return isRight(report) ? EXIT.ok : report.verdict === 'not-checked' ? EXIT.notDone : EXIT.atFault;
}

function show({ flags, lang }: Call, report: Report, afterAnother: boolean): void {
  if (flags.has('json')) return print(jsonLine(report));
  const lines = [...(afterAnother ? [''] : []), ...screen(report, lang)];
  if (report.verdict === 'not-checked') process.stderr.write(`${lines.join('\n')}\n`);
  else print(...lines);
}

function progressLine(): { show: (text: string) => void; clear: () => void } {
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
