import type { ChildProcess, StdioOptions } from 'node:child_process';
import type { Readable } from 'node:stream';
import { decodeNarrow } from '../text/encoding.js';
import { clipBytes } from '../text/harmless.js';
import { nodeDecoder } from '../text/node-decoder.js';
import { PRINT_LIMIT } from '../trial/solution.js';
import type { Ending } from '../trial/solution.js';
import { MEMORY_LIMIT, MEMORY_POLL_MS, residentBytes } from './memory.js';
import type { Launch, Workspace } from './workspace.js';

/** After a process ends, its last output gets this long to arrive. A grandchild may hold the pipe. */
const DRAIN_MS = 200;

export interface Gauge {
  peakBytes: number;
}

/** A process under limits of time and memory. */
export class Supervised {
  readonly child: ChildProcess;
  ending: Ending | null = null;
  /** Set if the program could not be started. */
  startError: NodeJS.ErrnoException | null = null;
  private printed: Buffer = Buffer.alloc(0);
  private wake: () => void = () => undefined;
  private readonly poll: NodeJS.Timeout;

  constructor(
    private readonly workspace: Workspace,
    launch: Launch,
    stdio: StdioOptions,
    /** Without one, as for a compiler, memory is neither measured nor limited. */
    private readonly gauge: Gauge | null,
    private readonly printLimit: number = PRINT_LIMIT,
  ) {
    this.child = workspace.spawn(launch, stdio);
    this.poll = setInterval(() => void this.measure(), MEMORY_POLL_MS).unref();
    const exited = (status: number | null, signal: string | null): void => {
      this.end(
        signal === null ? { code: 'exit', status: status ?? 0 } : { code: 'signal', signal },
      );
    };
    this.child.once('close', exited);
    this.child.once('exit', (status, signal) =>
      setTimeout(exited, DRAIN_MS, status, signal).unref(),
    );
    this.child.once('error', (error) => {
      this.startError = error;
      exited(-1, null);
    });
  }

  /** Keeps the start of what these streams carry, and drains the rest. */
  capture(...streams: (Readable | null)[]): void {
    for (const stream of streams) {
      stream?.on('data', (chunk: Buffer) => {
        const room = this.printLimit - this.printed.length;
        if (room > 0) this.printed = Buffer.concat([this.printed, chunk.subarray(0, room)]);
      });
    }
  }

  get prints(): string {
    // Decoding can make bytes that were not UTF-8 longer.
    return clipBytes(decodeNarrow(this.printed, nodeDecoder), this.printLimit);
  }

  /** Hands over each chunk of a stream, and has `until` look again. */
  listen(stream: Readable, take: (chunk: Buffer) => void): void {
    stream.on('data', (chunk: Buffer) => {
      take(chunk);
      this.wake();
    });
  }

  /** Waits for `done`, and gives null. Gives the ending if the process ends or falls silent first. */
  until(done: () => boolean, silenceMs: number): Promise<Ending | null> {
    return new Promise((resolve) => {
      const finish = (ending: Ending | null): void => {
        clearTimeout(timer);
        this.wake = () => undefined;
        resolve(ending);
      };
      let wakes = 0;
      // If we were the ones held up, an answer is already waiting: read it before blaming anyone.
      const timer = setTimeout(() => {
        const before = wakes;
        setImmediate(
          () => wakes === before && finish({ code: 'timeout', seconds: silenceMs / 1000 }),
        );
      }, silenceMs);
      this.wake = () => {
        wakes++;
        if (done()) finish(null);
        else if (this.ending) finish(this.ending);
        else timer.refresh();
      };
      this.wake();
    });
  }

  async stop(): Promise<void> {
    if (this.ending === null) await this.measure();
    clearInterval(this.poll);
    await this.workspace.kill(this.child);
  }

  private async measure(): Promise<void> {
    const { gauge, child } = this;
    if (gauge === null || child.pid === undefined) return;
    const bytes = await residentBytes(child.pid);
    gauge.peakBytes = Math.max(gauge.peakBytes, bytes);
    if (bytes > MEMORY_LIMIT) this.end({ code: 'memory' });
  }

  private end(ending: Ending): void {
    clearInterval(this.poll);
    this.ending ??= ending;
    this.wake();
  }
}
