import type { StdioOptions } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Duplex, Writable } from 'node:stream';
import { DriverRunner, type Channel, type Message } from '../run/driver.js';
import { DRIVER_LIMITS } from '../run/limits.js';
import { toLines } from '../run/lines.js';
import type { Launcher, Request } from '../run/runner.js';
import { CannotRun } from '../syntax/reason.js';
import { clipBytes } from '../text/harmless.js';
import { Supervised } from './supervised.js';
import { badTemporaryFolder, type Command, type Workspace } from './workspace.js';

const START_MS = 60_000;
/** How long a watched driver gets to flush its prints and exit. */
const FAREWELL_MS = 1000;
/** More runners than this cost more to start than they save. */
const MOST_LANES = 4;
/** Enough to say why a driver did not start, or that its heap was full. */
const LEAST_PRINTS = 4096;
const LF = 10;

/** How to start a driver. */
export interface DriverCommand extends Command {
  /** Node cannot move its standard streams aside, so its driver talks on descriptor 3. */
  readonly ownChannel?: boolean;
}

export function driverLauncher(
  workspace: Workspace,
  command: DriverCommand,
  fresh: Launcher['fresh'],
): Launcher {
  return {
    start: (printLimit) => new DriverRunner(new ProcessChannel(workspace, command, printLimit)),
    lanes: Math.min(MOST_LANES, availableParallelism()),
    fresh,
  };
}

/** Talks to a driver's process. The protocol is in docs/architecture.md. */
class ProcessChannel implements Channel {
  private readonly process: Supervised;
  private readonly requests: Writable;
  private received: Buffer = Buffer.alloc(0);
  /** How many bytes of answers come before the next line. */
  private awaited = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly command: DriverCommand,
    private readonly printLimit: number,
  ) {
    const isWatched = printLimit > 0;
    const env = { ...command.env, ...DRIVER_LIMITS, STARDART_WATCHED: isWatched ? '1' : undefined };
    const apart: StdioOptions = ['ignore', isWatched ? 'pipe' : 'ignore', 'pipe', 'pipe'];
    const streams = command.ownChannel ? apart : 'pipe';
    const kept = Math.max(printLimit, LEAST_PRINTS);
    this.process = new Supervised(workspace, { ...command, env }, streams, kept);
    const { stdin, stdout, stderr, stdio } = this.process.child;
    const own = stdio[3] as Duplex | undefined;
    this.requests = own ?? stdin!;
    this.process.capture(stderr, own ? stdout : null);
    this.process.listen(own ?? stdout!, (chunk) => {
      this.received = this.received.length === 0 ? chunk : Buffer.concat([this.received, chunk]);
    });
  }

  async started(): Promise<void> {
    // A runtime may print a warning before the driver has taken over its output.
    const lineEnd = (): number => {
      const word = this.received.indexOf('"started"');
      return word < 0 ? -1 : this.received.indexOf(LF, word);
    };
    const ending = await this.process.until(() => lineEnd() >= 0, START_MS);
    if (ending === null) {
      this.received = this.received.subarray(lineEnd() + 1);
      return;
    }
    this.workspace.signal?.throwIfAborted();
    const { startError, prints } = this.process;
    if (startError?.code === 'EACCES' && this.command.program.startsWith(this.workspace.folder))
      throw badTemporaryFolder('NOEXEC');
    const words = `${this.received.toString()}${prints}`.trim() || startError?.message;
    const output = words ?? `${this.command.program}: ${JSON.stringify(ending)}`;
    throw new CannotRun({ code: 'toolchain-failed', output });
  }

  send({ games, fresh, variant = 0 }: Request): void {
    const lines = toLines(games);
    const header = Int32Array.of(games.length, lines.length, Number(fresh), variant);
    this.awaited = games.length * Int32Array.BYTES_PER_ELEMENT;
    this.requests.write(Buffer.concat([new Uint8Array(header.buffer), lines]));
  }

  async receive(limitMs: number): ReturnType<Channel['receive']> {
    const hasLine = (): boolean => this.received.includes(LF, this.awaited);
    const ending = await this.process.until(hasLine, limitMs);
    if (ending) {
      const isFull = /heap out of memory|invalid (array|table) (length|size)|invalid size error/;
      const ranOut = ending.code !== 'timeout' && isFull.test(this.process.prints);
      return { type: 'ended', ending: ranOut ? { code: 'memory' } : ending };
    }
    const { received, awaited } = this;
    const end = received.indexOf(LF, awaited);
    const line = received.toString('utf8', awaited, end);
    this.received = received.subarray(end + 1);
    this.awaited = 0;
    return awaited === 0
      ? (JSON.parse(line) as Message)
      : this.toBatch(received.subarray(0, awaited), line);
  }

  async close(isStuck: boolean): Promise<string> {
    if (this.printLimit > 0 && !isStuck) {
      this.requests.end();
      await this.process.until(() => false, FAREWELL_MS);
    }
    await this.process.stop();
    return clipBytes(this.process.prints, this.printLimit);
  }

  private toBatch(bytes: Buffer, trailer: string): Message {
    const [ns, peakBytes, line, ...detail] = trailer.split('\t');
    this.workspace.peakBytes = Math.max(this.workspace.peakBytes, Number(peakBytes));
    return {
      type: 'batch',
      answers: new Int32Array(new Uint8Array(bytes).buffer),
      ns: Number(ns),
      line: Number(line) || undefined,
      detail: detail.join('\t') || undefined,
    };
  }
}
