import type { ChildProcess, StdioOptions } from 'node:child_process';
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import type { Ending } from '../run/runner.js';
import { clipBytes } from '../text/harmless.js';
import { MEMORY_LIMIT, MEMORY_POLL_MS, residentBytes, shareOfProcessor } from './usage.js';
import type { Command, Workspace } from './workspace.js';

/** After a process ends, its last output gets this long to arrive. A grandchild may hold the pipe. */
const DRAIN_MS = 200;

/** A process under limits of time and memory. */
export class Supervised {
  readonly child: ChildProcess;
  ending: Ending | null = null;
  /** Set if the program could not be started. */
  startError: NodeJS.ErrnoException | null = null;
  private readonly printed: Buffer[] = [];
  private printedBytes = 0;
  private wake: () => void = () => undefined;
  private readonly poll: NodeJS.Timeout;

  constructor(
    private readonly workspace: Workspace,
    command: Command,
    stdio: StdioOptions,
    private readonly printLimit: number,
    /** A compiler's memory is neither measured nor limited. */
    private readonly isCompiler: boolean = false,
  ) {
    this.child = workspace.spawn(command, stdio);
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
        const room = this.printLimit - this.printedBytes;
        if (room > 0) this.printed.push(chunk.subarray(0, room));
        this.printedBytes += chunk.length;
      });
    }
  }

  get prints(): string {
    // The decoder holds back a character that the limit cut. Bytes that are no UTF-8 grow longer.
    return clipBytes(new StringDecoder().write(Buffer.concat(this.printed)), this.printLimit);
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
      let timer: NodeJS.Timeout | undefined;
      let heardAt = 0;
      let isFinished = false;
      const finish = (ending: Ending | null): void => {
        clearTimeout(timer);
        this.wake = () => undefined;
        isFinished = true;
        resolve(ending);
      };
      const wait = (ms: number): void => {
        // If we were the ones held up, an answer is already waiting: read it before blaming anyone.
        timer = setTimeout(() => setImmediate(expire), ms);
      };
      const expire = (): void => {
        if (isFinished) return;
        const allowedMs = silenceMs / shareOfProcessor(this.child.pid ?? 0);
        const leftMs = allowedMs - (performance.now() - heardAt);
        if (leftMs > 0) wait(Math.min(leftMs, silenceMs));
        else finish({ code: 'timeout', seconds: silenceMs / 1000 });
      };
      this.wake = () => {
        heardAt = performance.now();
        if (done()) finish(null);
        else if (this.ending) finish(this.ending);
      };
      wait(silenceMs);
      this.wake();
    });
  }

  async stop(): Promise<void> {
    if (this.ending === null) await this.measure();
    clearInterval(this.poll);
    await this.workspace.kill(this.child);
  }

  private async measure(): Promise<void> {
    const { workspace, child } = this;
    if (this.isCompiler || child.pid === undefined) return;
    const bytes = await residentBytes(child.pid);
    workspace.peakBytes = Math.max(workspace.peakBytes, bytes);
    if (bytes > MEMORY_LIMIT) this.end({ code: 'memory' });
  }

  private end(ending: Ending): void {
    clearInterval(this.poll);
    this.ending ??= ending;
    this.wake();
  }
}
