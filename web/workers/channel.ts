import { asSyntaxCheck } from '../../drivers/javascript/driver.js';
import type { Channel, Message } from '../../src/run/driver.js';
import { toLines } from '../../src/run/lines.js';
import type { Request } from '../../src/run/runner.js';
import type { Plan } from '../../src/run/script.js';
import { CannotRun } from '../../src/syntax/reason.js';
import { clipBytes } from '../../src/text/harmless.js';
import type { FromWorker, ToWorker } from './messages.js';
import javascriptUrl from './javascript.js?worker&url';
import pythonUrl from './python.js?worker&url';

type Reply = Awaited<ReturnType<Channel['receive']>>;

/** Python takes seconds to load, so a worker that is not stuck is kept for the next runner. */
let idlePython: Worker | null = null;
let hasPythonRun = false;

/** `isRestart` says that Python has run on this page before, and had to be ended. */
export type OnDownload = (bytes: number, isRestart: boolean) => void;

/** A worker loaded by its address would escape the page's content security policy; a blob obeys it. */
function workerOf(code: string, type: WorkerType = 'classic'): Worker {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(url, { type });
  for (const event of ['message', 'error'])
    worker.addEventListener(event, () => URL.revokeObjectURL(url), { once: true });
  return worker;
}

function startWorker(isPython: boolean): Worker {
  const url = JSON.stringify(new URL(isPython ? pythonUrl : javascriptUrl, location.href).href);
  // A static import is refused in a blob.
  return isPython
    ? workerOf(`import(${url}).catch(reportError)`, 'module')
    : workerOf(`importScripts(${url})`);
}

/**
 * The line to a solution in a worker. The page itself starts each one: a worker that another
 * started can spin on after both have been ended.
 */
export class WorkerChannel implements Channel {
  private readonly worker: Worker;
  private readonly replies: FromWorker[] = [];
  private prints = '';
  private isClosed = false;
  private wake: () => void = () => undefined;

  constructor(
    private readonly isPython: boolean,
    private readonly plan: Plan,
    private readonly printLimit: number,
    private readonly onDownload: OnDownload,
  ) {
    const kept = isPython ? idlePython : null;
    if (kept) idlePython = null;
    this.worker = kept ?? startWorker(isPython);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.take(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.take({ type: 'unloadable', cause: event.message });
    };
    if (kept) this.take({ type: 'listening' });
  }

  /** There is no time limit, since Python may be coming over a slow line. The user can stop it. */
  async started(): Promise<void> {
    const reply = await this.next();
    hasPythonRun ||= this.isPython && reply.type === 'started';
    if (reply.type === 'started') return;
    throw new CannotRun({
      code: 'broken-install',
      cause: reply.type === 'unloadable' ? reply.cause : reply.type,
    });
  }

  send({ games, fresh, variant = 0 }: Request): void {
    this.post({ type: 'games', lines: toLines(games), count: games.length, fresh, variant });
  }

  async receive(limitMs: number): Promise<Reply> {
    const ending = { code: 'timeout', seconds: limitMs / 1000 } as const;
    // If the page was the one held up, an answer is already waiting: a second timer lets it in first.
    const giveUp = (): void => this.take({ type: 'ended', ending });
    let timer = setTimeout(() => (timer = setTimeout(giveUp, 10)), limitMs);
    const reply = await this.next();
    clearTimeout(timer);
    if (reply.type === 'unloadable') return { type: 'ended', ending: { code: 'exit', status: 1 } };
    return reply.type === 'syntax' && !this.isPython
      ? locate(reply, this.plan.plain)
      : (reply as Reply);
  }

  close(isStuck: boolean): Promise<string> {
    if (!this.isClosed) {
      this.isClosed = true;
      this.worker.onmessage = null;
      if (this.isPython && !isStuck && !idlePython) idlePython = this.worker;
      else this.worker.terminate();
      this.take({ type: 'ended', ending: { code: 'signal', signal: 'SIGTERM' } });
    }
    return Promise.resolve(clipBytes(this.prints, this.printLimit));
  }

  private post(request: ToWorker): void {
    if (!this.isClosed) this.worker.postMessage(request);
  }

  private take(reply: FromWorker): void {
    const { plan, printLimit } = this;
    if (reply.type === 'listening')
      this.post({ type: 'plan', plan, printLimit, folder: new URL('.', location.href).href });
    else if (reply.type === 'printed') this.prints += reply.text;
    else if (reply.type === 'downloaded') this.onDownload(reply.bytes, hasPythonRun);
    else this.replies.push(reply);
    this.wake();
  }

  /** An ending stays, since nothing can follow it. */
  private async next(): Promise<FromWorker> {
    while (this.replies.length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
    return this.replies[0]!.type === 'ended' ? this.replies[0]! : this.replies.shift()!;
  }
}

/** Only a script that fails to load says where its syntax error is. */
function locate(error: Message & { type: 'syntax' }, code: string): Promise<Message> {
  const worker = workerOf(asSyntaxCheck(code));
  return new Promise((resolve) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      const output = /SyntaxError.*/.exec(event.message ?? '')?.[0];
      resolve(
        output ? { ...error, output, line: event.lineno - 1, column: event.colno - 1 } : error,
      );
    });
  });
}
