import { CannotRun, type CompileError } from '../syntax/reason.js';
import { WAITS } from './clock.js';
import {
  NO_ANSWERS,
  type Batch,
  type Ending,
  type LoadError,
  type Loading,
  type Request,
  type Runner,
} from './runner.js';

/** What a driver says, in this order. The protocol is in docs/architecture.md. */
export type Message =
  | { readonly type: 'started' }
  | ({ readonly type: 'syntax' } & CompileError)
  | { readonly type: 'at'; readonly place: number }
  | ({ readonly type: 'error' } & LoadError)
  | { readonly type: 'ready'; readonly hasFunction: boolean; readonly runtime?: string }
  | ({ readonly type: 'batch' } & Batch);

/** The line to a driver, in a process or a worker. */
export interface Channel {
  /** Waits for `started`. Throws `CannotRun` if the driver never gets that far. */
  started(): Promise<void>;
  receive(limitMs: number): Promise<Message | { readonly type: 'ended'; readonly ending: Ending }>;
  send(request: Request): void;
  /** Resolves to what the solution printed. */
  close(isStuck: boolean): Promise<string>;
}

export class DriverRunner implements Runner {
  private loading: Promise<Loading> | undefined;
  private loadMs = 0;
  private isBusy = true;

  constructor(private readonly channel: Channel) {}

  ready(limitMs: number = WAITS.loadMs): Promise<Loading> {
    return (this.loading ??= this.load(limitMs));
  }

  async run(request: Request, limitMs: number): Promise<Batch> {
    const { ending } = await this.ready();
    if (ending) return { answers: NO_ANSWERS, ending };
    this.isBusy = true;
    this.channel.send(request);
    // Fresh state loads the file again, which is not the game's time.
    const reply = await this.channel.receive(limitMs + (request.fresh ? 3 * this.loadMs : 0));
    if (reply.type === 'batch') {
      this.isBusy = false;
      return reply;
    }
    const isLate = reply.type !== 'ended' || reply.ending.code === 'timeout';
    const timeout = { code: 'timeout', seconds: limitMs / 1000 } as const;
    return { answers: NO_ANSWERS, ending: isLate ? timeout : reply.ending };
  }

  stop(): Promise<string> {
    return this.channel.close(this.isBusy);
  }

  private async load(limitMs: number): Promise<Loading> {
    await this.channel.started();
    const start = performance.now();
    const errors: LoadError[] = [];
    let place: number | undefined;
    for (;;) {
      const message = await this.channel.receive(limitMs);
      if (message.type === 'at') place = message.place;
      else if (message.type === 'error') errors.push(message);
      else if (message.type === 'ended')
        return { errors, hasFunction: false, ending: message.ending, place };
      else if (message.type === 'syntax') {
        this.isBusy = false;
        const { output, line, column } = message;
        throw new CannotRun({ code: 'compile-error', output, line, column });
      } else if (message.type === 'ready') {
        this.isBusy = false;
        this.loadMs = performance.now() - start;
        return { errors, hasFunction: message.hasFunction, runtime: message.runtime };
      }
    }
  }
}
