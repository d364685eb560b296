import type { LanguageName, Program } from '../../src/languages/language.js';
import { DriverRunner } from '../../src/run/driver.js';
import type { Build, Host } from '../../src/run/host.js';
import { buildScript } from '../../src/run/script.js';
import { CannotRun } from '../../src/syntax/reason.js';
import { WorkerChannel, type OnDownload } from '../workers/channel.js';

/** The worker that runs each language, if a browser can. */
const WORKERS: Readonly<Record<LanguageName, 'javascript' | 'python' | null>> = {
  javascript: 'javascript',
  typescript: 'javascript',
  python: 'python',
  java: null,
  cpp: null,
  swift: null,
};

/** Runs solutions in this browser's workers. */
export class PageHost implements Host {
  private readonly channels: WorkerChannel[] = [];

  private signal = AbortSignal.abort();
  private onDownload: OnDownload = () => undefined;

  /** A build outlives the job that made it, so that the next job can use it. Its workers do not. */
  serve(signal: AbortSignal, onDownload: OnDownload): void {
    this.signal = signal;
    this.onDownload = onDownload;
    signal.addEventListener('abort', () => this.close());
  }

  readonly readGrammar = async (language: string): Promise<Uint8Array> => {
    const response = await fetch(`tree-sitter-${language}.wasm`);
    return new Uint8Array(await response.arrayBuffer());
  };

  build(program: Program): Promise<Build> {
    const { name } = program.language;
    if (!WORKERS[name]) throw new CannotRun({ code: 'unsupported-language', language: name });
    const isPython = WORKERS[name] === 'python';
    // One core is left to the page, and a second Python would cost more to load than it saves.
    const lanes = !isPython && navigator.hardwareConcurrency > 2 ? 2 : 1;
    return buildScript(program, (plan) => ({
      lanes,
      fresh: 'quick',
      start: (printLimit) => {
        this.signal.throwIfAborted();
        const channel = new WorkerChannel(isPython, plan, printLimit, this.onDownload);
        this.channels.push(channel);
        return new DriverRunner(channel);
      },
    }));
  }

  peakBytes(): null {
    return null;
  }

  close(): void {
    for (const channel of this.channels.splice(0)) void channel.close(true);
  }
}
