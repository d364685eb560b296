import { clipBytes } from '../src/text/harmless.js';
import { toLines } from '../src/trial/lines.js';
import { Obstacle } from '../src/trial/obstacle.js';
import { NO_ANSWERS, PRINT_LIMIT, START_UP_MS } from '../src/trial/solution.js';
import type { Batch, Runner } from '../src/trial/solution.js';
import { startWorker } from './workers.js';
import type { SolutionReply, SolutionRequest } from './workers.js';

/** Runs a solution in a worker of its own, which can be ended even in an endless loop. */
export class WorkerRunner implements Runner {
  private readonly worker: Worker;
  private prints = '';
  private isReady = false;
  private failure: Obstacle | null = null;
  private batch: Batch | null = null;
  private wake: () => void = () => undefined;

  constructor(url: string, code: string, watched: boolean) {
    this.worker = startWorker(url);
    this.worker.addEventListener('message', ({ data }: MessageEvent<SolutionReply>) => {
      if ('printed' in data) this.prints += data.printed;
      else if ('batch' in data) this.batch = data.batch;
      else this.isReady = true;
      this.wake();
    });
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      // Once it runs, only a timer that the solution left behind can throw here.
      if (!this.isReady)
        this.failure = new Obstacle({ code: 'toolchain-failed', output: event.message });
      this.wake();
    });
    this.send({ code, watched });
  }

  async run(games: Int32Array, fresh: boolean, limitMs: number): Promise<Batch> {
    this.batch = null;
    await this.until(() => this.isReady || this.failure !== null, limitMs + START_UP_MS);
    if (this.failure) throw this.failure;
    if (this.isReady) {
      this.send({ lines: toLines(games), count: games.length, fresh });
      await this.until(() => this.batch !== null, limitMs);
    }
    return (
      this.batch ?? { answers: NO_ANSWERS, ending: { code: 'timeout', seconds: limitMs / 1000 } }
    );
  }

  stop(): Promise<string> {
    this.worker.terminate();
    return Promise.resolve(clipBytes(this.prints, PRINT_LIMIT));
  }

  private send(request: SolutionRequest): void {
    this.worker.postMessage(request);
  }

  private until(done: () => boolean, limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, limitMs);
      this.wake = () => {
        if (!done()) return;
        clearTimeout(timer);
        resolve();
      };
      this.wake();
    });
  }
}
