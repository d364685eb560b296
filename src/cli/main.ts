#!/usr/bin/env node
import { cliMessages, describeSystemError } from '../messages/cli.js';
import { COMMANDS, pickLang, readArguments } from './arguments.js';
import { EXIT, Stop, complain, print } from './terminal.js';

const words = process.argv.slice(2);
const lang = pickLang(words);
const say = cliMessages[lang];

async function run(): Promise<number> {
  const call = readArguments(words, lang);
  if (call.flags.has('version')) {
    const { createRequire } = await import('node:module');
    const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
    print(version);
    return EXIT.ok;
  }
  if (call.flags.has('help') || (words.length === 0 && process.stdin.isTTY)) {
    const { helpMessages } = await import('../messages/help.js');
    print(helpMessages[lang][call.named ? call.command : 'stardart']);
    return EXIT.ok;
  }
  return (await COMMANDS[call.command].load()).run(call);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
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
