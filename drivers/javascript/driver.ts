import { DIED, NEEDS_IMPORT, THREW, toAnswer } from '../../src/run/answers.js';
import type { Message } from '../../src/run/driver.js';
import { LIMITS } from '../../src/run/limits.js';
import type { Batch } from '../../src/run/runner.js';
import { clip } from '../../src/text/harmless.js';
import { MissingImport, type Loader, type Solve } from './loader.js';
import { show } from './show.js';

// This runs beside the solution, in its process or worker.

export type FileFunction = (
  require: (name: string) => unknown,
  module: { exports: unknown },
  exports: unknown,
  filename: string,
  dirname: string,
  meta: object,
  loader?: Loader,
) => unknown;

/** The text of a `FileFunction`. The inner function lets the file declare its own `require`. */
export function asFileFunction(code: string): string {
  const parameters = 'require, module, exports, __filename, __dirname, __importMeta, __stardart';
  return `(function (${parameters}) { return (function () {\n${code}\n}).call(exports); })`;
}

/** A script that has the file's syntax errors, a line further down, and runs none of it. */
export function asSyntaxCheck(code: string): string {
  return `throw null; function check() {\n${code}\n}`;
}

// Taken now, since a solution may assign to any global.
const now = performance.now.bind(performance);

/** Calls a solution on batches of games. */
export class Driver {
  private readonly globals = new Set(Object.keys(globalThis));
  private variant = 0;
  private runFile: (() => void) | undefined;
  private solve: Solve | undefined;

  constructor(
    private readonly codes: readonly string[],
    private readonly loader: Loader,
    /** Gives a function that runs this code afresh. */
    private readonly compile: (code: string) => () => void,
  ) {}

  start(say: (message: Message) => void, isWatched: boolean, runtime: string): void {
    Object.assign(Error, { stackTraceLimit: 100 });
    this.choose(0);
    this.reload(say);
    // Only a watched game needs the line of its error, and a stack is slow to make.
    if (!isWatched) Object.assign(Error, { stackTraceLimit: 0 });
    say({ type: 'ready', hasFunction: this.solve !== undefined, runtime });
  }

  /** `lines` holds `count` games, a line each. */
  run(lines: string, count: number, fresh: boolean, variant: number): Batch {
    const { loader } = this;
    if (variant !== this.variant) {
      this.choose(variant);
      this.reload();
    }
    const answers = new Int32Array(count);
    let last: unknown;
    const started = now();
    for (let index = 0, start = 0; index < count; index++) {
      const end = lines.indexOf('\n', start);
      if (fresh) this.reload();
      const { solve } = this;
      loader.isPlaying = true;
      loader.turns = loader.notes = 0;
      try {
        last = solve!(lines.slice(start, end));
        answers[index] = toAnswer(last);
      } catch (error) {
        last = error;
        answers[index] = markOf(error);
      }
      start = end + 1;
    }
    loader.isPlaying = false;
    const ns = Math.round((now() - started) * 1e6);
    if (count > 1) return { answers, ns };
    const detail = clip(last instanceof MissingImport ? last.message : show(last), LIMITS.DETAIL);
    return { answers, ns, detail, line: answers[0]! >= THREW ? loader.lineOf(last) : undefined };
  }

  private choose(variant: number): void {
    this.variant = variant;
    try {
      this.runFile = this.compile(this.codes[variant] ?? '');
    } catch {
      this.runFile = undefined;
    }
  }

  private reload(say?: (message: Message) => void): void {
    // Sloppy code keeps its undeclared variables on the global object.
    for (const name of Object.keys(globalThis)) {
      if (!this.globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    this.solve = this.runFile && this.loader.load(this.runFile, say);
  }
}

function markOf(error: unknown): number {
  if (error instanceof MissingImport) return NEEDS_IMPORT;
  const isExhausted = error instanceof Error && /call stack|too much recursion/.test(error.message);
  return isExhausted ? DIED : THREW;
}
