#!/usr/bin/env node
import { cliMessages, describeSystemError } from '../output/messages/cli.js';
import {
  offeredFlags,
  pickLang,
  readArguments,
  type CommandLine,
  type CommandName,
} from './arguments.js';
import { EXIT, Stop, complain, print, show } from './terminal.js';

interface Subcommand {
  run(commandLine: CommandLine): number | Promise<number>;
}

/** Each is loaded only when it runs, to keep start-up short. */
const COMMANDS: Readonly<Record<CommandName, () => Promise<Subcommand>>> = {
  score: () => import('./score.js'),
  explain: () => import('./explain.js'),
  check: () => import('./check.js'),
  trace: () => import('./trace.js'),
  fix: () => import('./fix.js'),
  review: () => import('./review.js'),
  cases: () => import('./cases.js'),
  web: () => import('./web.js'),
};

// Node 22.12 warns whenever `require` loads a module, as the layout's libraries are loaded.
process.removeAllListeners('warning');

const words = process.argv.slice(2);
const lang = pickLang(words);
const say = cliMessages[lang];

async function run(): Promise<number> {
  const commandLine = await readArguments(words, lang);
  if (commandLine.flags.has('version')) {
    const { createRequire } = await import('node:module');
    const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
    print(version);
    return EXIT.ok;
  }
  if (commandLine.flags.has('help') || (words.length === 0 && process.stdin.isTTY)) {
    const { helpFor } = await import('../output/messages/help.js');
    show(
      ...helpFor(commandLine.named ? commandLine.command : null, offeredFlags(commandLine), lang),
    );
    return EXIT.ok;
  }
  return (await COMMANDS[commandLine.command]()).run(commandLine);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants. A command that judges has set its status by now.
  if (error.code === 'EPIPE') process.exit();
  complain(say.cannotWrite(describeSystemError(error, say)));
  process.exit(EXIT.notDone);
});
// There is nowhere left to report this, and the results may still get through.
process.stderr.on('error', () => undefined);

try {
  process.exitCode = await run();
} catch (error) {
  complain(
    ...(error instanceof Stop ? error.lines : [say.failed(describeSystemError(error, say))]),
  );
  process.exitCode = EXIT.notDone;
}
