import { DIED, NEEDS_IMPORT, THREW, toAnswer } from '../diagnosis/answers.js';
import { clip } from '../text/harmless.js';
import type { Batch } from '../trial/solution.js';

// This file runs beside the solution, in its process or worker.

export type Require = (name: string) => unknown;
export type ScriptModule = (
  require: Require,
  module: { exports: unknown },
  exports: unknown,
  filename?: string,
  dirname?: string,
  meta?: object,
) => unknown;

type Solve = (game: string) => unknown;

class MissingImport extends Error {}

/** Stands in for an import that is not there, and fails only if the solution really uses it. */
export function missingImport(name: string): unknown {
  const fail = (): never => {
    throw new MissingImport(name);
  };
  const standIn: unknown = new Proxy(function () {}, {
    get: () => standIn,
    apply: fail,
    construct: fail,
  });
  return standIn;
}

/** Calls a solution on batches of games. `load` runs its file again and returns the function. */
export class Caller {
  private solve: Solve;
  private readonly globals = new Set(Object.keys(globalThis));

  constructor(
    private readonly load: () => unknown,
    /** How a stack trace names the solution's file. */
    private readonly fileName: string,
  ) {
    this.solve = this.reload();
  }

  /** `lines` holds `count` games, a line each. */
  run(lines: string, count: number, fresh: boolean): Batch {
    const answers = new Int32Array(count);
    let last: unknown;
    let { solve } = this;
    const started = performance.now();
    for (let index = 0, start = 0; index < count; index++) {
      const end = lines.indexOf('\n', start + SHORTEST_GAME);
      if (fresh) solve = this.solve = this.reload();
      try {
        last = solve(lines.slice(start, end));
        answers[index] = toAnswer(last);
      } catch (error) {
        last = error;
        answers[index] =
          error instanceof MissingImport ? NEEDS_IMPORT : isExhaustion(error) ? DIED : THREW;
      }
      start = end + 1;
    }
    const ns = Math.round((performance.now() - started) * 1e6);
    if (count > 1) return { answers, ns };
    const threw = answers[0]! >= THREW && last instanceof Error ? last : null;
    const line = /^:(\d+)/.exec(threw?.stack?.split(this.fileName)[1] ?? '')?.[1];
    const detail = clip(last instanceof MissingImport ? last.message : show(last), 500);
    return { answers, ns, detail, line: line === undefined ? undefined : Number(line) };
  }

  private reload(): Solve {
    // Sloppy code keeps its undeclared variables on the global object.
    for (const name of Object.keys(globalThis)) {
      if (!this.globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    try {
      return this.load() as Solve;
    } catch (error) {
      return () => {
        throw error;
      };
    }
  }
}

const SHORTEST_GAME = 6;

function isExhaustion(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/.test(error.message);
}

/** Any value as text, with a string in quotes so that "37" does not pass for 37. */
export function show(value: unknown): string {
  try {
    if (value instanceof Promise) return 'Promise';
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    if (typeof value === 'number' || typeof value === 'bigint') return String(value);
    return typeof value === 'function' ? 'function' : (JSON.stringify(value) ?? 'undefined');
  } catch {
    return typeof value;
  }
}
