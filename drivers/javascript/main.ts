// The driver's process. The protocol is in docs/architecture.md.

import type { EventEmitter } from 'node:events';
import { readFileSync, readSync, writeSync } from 'node:fs';
import { Script } from 'node:vm';
import type { Message } from '../../src/run/driver.js';
import type { Plan } from '../../src/run/script.js';
import { Driver, asSyntaxCheck } from './driver.js';
import { FILE_NAME, Loader } from './loader.js';
import { Mirror } from './mirror.js';
import { Module } from './modules.js';

const CHANNEL = 3;
const [planFile = '', path = '', copy = '', log = ''] = process.argv.splice(2);
const exit = process.exit.bind(process);

function receive(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length;) {
    const read = readSync(CHANNEL, bytes, at, length - at, null);
    if (read === 0) exit();
    at += read;
  }
  return bytes;
}

function send(bytes: Buffer): void {
  for (let at = 0; at < bytes.length;) at += writeSync(CHANNEL, bytes, at);
}

function say(message: Message): void {
  send(Buffer.from(`${JSON.stringify(message)}\n`));
}

function checkSyntax(code: string): void {
  try {
    new Script(asSyntaxCheck(code), { filename: FILE_NAME });
  } catch (error) {
    // The stack begins with the place, the line itself, and carets under the fault.
    const [place = '', , carets = ''] = (error as Error).stack!.split('\n');
    const line = Number(place.split(':').at(-1)) - 1;
    const column = carets.includes('^') ? carets.indexOf('^') : null;
    say({ type: 'syntax', output: String(error), line: line || null, column });
    exit();
  }
}

/** Prints get through only while a watched game is played. */
function takeOverPrints(isPlaying: () => boolean): void {
  // One stream carries both, so that they stay in their order.
  const write = process.stderr.write.bind(process.stderr);
  for (const stream of [process.stdout, process.stderr]) {
    // Prints must not queue up behind an event loop that the solution never lets run.
    (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
    stream.write = (text: string) => !isPlaying() || write(text);
  }
}

function mutePrints(): void {
  for (const [name, value] of Object.entries(console)) {
    if (typeof value === 'function' && name !== 'Console')
      Object.assign(console, { [name]: () => undefined });
  }
}

/** Each load would add its listeners to those of the last, which keep all that it made alive. */
function forgetListeners(): void {
  // The streams are slow to set up, so they are left alone unless the file uses them.
  if (!listens) return;
  const emitters: EventEmitter[] = [process, process.stdin, process.stdout, process.stderr];
  for (const emitter of emitters) emitter.removeAllListeners();
}

const plan = JSON.parse(readFileSync(planFile, 'utf8')) as Plan;
const listens = /\bprocess\b/.test(plan.plain);
const isWatched = process.env.STARDART_WATCHED !== undefined;
const loader = new Loader((text) => process.stderr.write(text));
const mirror = new Mirror(path, copy, log, () => (loader.isPlaying ? 0 : loader.place));
mirror.enter();
process.argv[1] = mirror.seen(path);
say({ type: 'started' });
checkSyntax(plan.plain);

// Unwatched, the streams lead nowhere.
if (isWatched) takeOverPrints(() => loader.isPlaying);
else mutePrints();
process.exit = (status) => {
  if (loader.isPlaying) exit(status);
  throw new Error(`process.exit(${status ?? ''})`);
};
process.setMaxListeners(0);

const driver = new Driver(plan.codes, loader, (code) => {
  const module = new Module(path, code, mirror, FILE_NAME);
  return () => {
    forgetListeners();
    module.run(new Map(), loader);
  };
});
driver.start(say, isWatched, `Node ${process.versions.node}`);

for (;;) {
  const header = receive(16);
  const [count, length, fresh, variant] = [0, 4, 8, 12].map((at) => header.readInt32LE(at));
  const lines = receive(length!).toString('latin1');
  const { answers, ns, line = 0, detail = '' } = driver.run(lines, count!, fresh === 1, variant!);
  const trailer = `${ns}\t0\t${line}\t${detail.replaceAll('\n', ' ')}\n`;
  send(Buffer.concat([new Uint8Array(answers.buffer), Buffer.from(trailer)]));
}
