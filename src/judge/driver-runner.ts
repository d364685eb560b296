import type { Duplex, Readable, Writable } from 'node:stream';
import { toLines } from '../trial/lines.js';
import { NO_ANSWERS, START_UP_MS } from '../trial/solution.js';
import type { Batch, Ending, Runner } from '../trial/solution.js';
import { Supervised } from './supervised.js';
import type { Gauge } from './supervised.js';
import type { Launch, Workspace } from './workspace.js';

/** How long a watched driver gets to flush its prints and exit. */
const FAREWELL_MS = 1000;
const LF = 10;

export interface Program extends Launch {
  /** Node cannot move its standard streams aside, so its driver talks on descriptor 3. */
  readonly ownChannel?: boolean;
}

/** Talks to a driver. The protocol is in docs/architecture.md. */
export class DriverRunner implements Runner {
  private readonly process: Supervised;
  private readonly requests: Writable;
  private received: Buffer = Buffer.alloc(0);
  private isReady = false;
  private isStuck = false;

  constructor(
    workspace: Workspace,
    program: Program,
    private readonly watched: boolean,
    private readonly gauge: Gauge,
    printLimit?: number,
  ) {
    const prints = watched ? 'pipe' : 'ignore';
    const launch = {
      ...program,
      env: { ...program.env, STARDART_WATCHED: watched ? '1' : undefined },
    };
    this.process = new Supervised(
      workspace,
      launch,
      program.ownChannel ? ['ignore', prints, prints, 'pipe'] : ['pipe', 'pipe', prints],
      gauge,
      printLimit,
    );
    const { stdin, stdout, stderr, stdio } = this.process.child;
    const channel = stdio[3] as Duplex | undefined;
    this.requests = channel ?? stdin!;
    this.process.capture(stderr, channel ? stdout : null);
    this.process.listen(channel ?? (stdout as Readable), (chunk) => {
      this.received = this.received.length === 0 ? chunk : Buffer.concat([this.received, chunk]);
    });
  }

  async run(games: Int32Array, fresh: boolean, limitMs: number): Promise<Batch> {
    const ending = (await this.awaitReady(limitMs)) ?? (await this.ask(games, fresh, limitMs));
    if (ending) {
      this.isStuck = true;
      return { answers: NO_ANSWERS, ending: this.describe(ending, limitMs) };
    }
    const answers = new Int32Array(games.length);
    new Uint8Array(answers.buffer).set(this.received.subarray(0, answers.byteLength));
    const [ns, peakBytes, line, ...detail] = this.received
      .subarray(answers.byteLength, -1)
      .toString()
      .split('\t');
    this.received = Buffer.alloc(0);
    this.gauge.peakBytes = Math.max(this.gauge.peakBytes, Number(peakBytes));
    return {
      answers,
      ns: Number(ns),
      line: Number(line) || undefined,
      detail: detail.join('\t') || undefined,
    };
  }

  async stop(): Promise<string> {
    if (this.watched && !this.isStuck) {
      this.requests.end();
      await this.process.until(() => false, FAREWELL_MS);
    }
    await this.process.stop();
    return this.process.prints;
  }

  private async awaitReady(limitMs: number): Promise<Ending | null> {
    if (this.isReady) return null;
    // A runtime may print a warning before the driver has taken over its output.
    const ending = await this.process.until(
      () => this.received.includes('ready\n'),
      limitMs + START_UP_MS,
    );
    this.isReady = ending === null;
    this.received = Buffer.alloc(0);
    return ending;
  }

  private ask(games: Int32Array, fresh: boolean, limitMs: number): Promise<Ending | null> {
    const lines = toLines(games);
    const header = Int32Array.of(games.length, lines.length, Number(fresh));
    this.requests.write(Buffer.concat([new Uint8Array(header.buffer), lines]));
    return this.process.until(() => this.received.includes(LF, games.byteLength), limitMs);
  }

  private describe(ending: Ending, limitMs: number): Ending {
    if (ending.code === 'timeout') return { code: 'timeout', seconds: limitMs / 1000 };
    return /heap out of memory|invalid (array|table) (length|size)|invalid size error/.test(
      this.process.prints,
    )
      ? { code: 'memory' }
      : ending;
  }
}
