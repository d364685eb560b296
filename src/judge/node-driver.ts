// The driver for JavaScript and TypeScript. It runs in the solution's own process.

import { Caller } from '../script/call.js';
import { moduleLoader } from './node-modules.js';

// Importing a built-in module reads all its lazy exports, which costs start-up time.
const { readFileSync, readSync, writeSync } = process.getBuiltinModule('node:fs');

const CHANNEL = 3;
const FILE_NAME = 'stardart:solution';

function receive(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length;) {
    const read = readSync(CHANNEL, bytes, at, length - at, null);
    if (read === 0) process.exit();
    at += read;
  }
  return bytes;
}

function send(bytes: Buffer): void {
  for (let at = 0; at < bytes.length;) at += writeSync(CHANNEL, bytes, at);
}

if (process.env.STARDART_WATCHED) {
  // Prints must not queue up behind an event loop that the solution never lets run.
  for (const stream of [process.stdout, process.stderr]) {
    (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
  }
  Error.stackTraceLimit = 100;
} else {
  for (const [name, value] of Object.entries(console)) {
    if (typeof value === 'function' && name !== 'Console')
      Object.assign(console, { [name]: () => undefined });
  }
  process.stdout.write = process.stderr.write = () => true;
  Error.stackTraceLimit = 0;
}

const caller = new Caller(
  moduleLoader(readFileSync('solution.js', 'utf8'), process.argv[2]!, FILE_NAME),
  FILE_NAME,
);
send(Buffer.from('ready\n'));

for (;;) {
  const header = receive(12);
  const lines = receive(header.readInt32LE(4)).toString('latin1');
  const {
    answers,
    ns,
    line = 0,
    detail = '',
  } = caller.run(lines, header.readInt32LE(0), header.readInt32LE(8) === 1);
  send(
    Buffer.concat([
      new Uint8Array(answers.buffer),
      Buffer.from(`${ns}\t0\t${line}\t${detail.replaceAll('\n', ' ')}\n`),
    ]),
  );
}
