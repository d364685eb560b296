import { basename } from 'node:path';
import { CannotRun } from '../syntax/reason.js';
import type { ToolResult } from './toolchain.js';
import type { Workspace } from './workspace.js';

/** Where a build is made. */
export interface BuildPlace {
  /** The absolute path of the user's file, which is only ever read. */
  readonly path: string;
  readonly workspace: Workspace;
}

/** Looks at a compiler's output, and returns whether it changed anything for the next try. */
export type Remedy = (output: string) => boolean;

/** Compiles until it works or no remedy applies. Returns the output of each try that failed. */
export async function compileWithRemedies(
  compile: () => Promise<ToolResult>,
  remedies: readonly Remedy[],
): Promise<{ ok: boolean; outputs: string[] }> {
  const outputs: string[] = [];
  for (;;) {
    const { ok, output } = await compile();
    if (ok) return { ok, outputs };
    outputs.push(output);
    if (!remedies.some((remedy) => remedy(output))) return { ok, outputs };
  }
}

/** Adds to a set, and returns whether anything was new. */
export function addNew<Item>(set: Set<Item>, items: Iterable<Item>): boolean {
  const { size } = set;
  for (const item of items) set.add(item);
  return set.size > size;
}

/** What the pattern's first group holds, in each match. */
export function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1]!);
}

export interface ErrorLine {
  readonly file: string;
  readonly line: number;
  /** Counted from 1, in bytes, where the compiler gives one. */
  readonly column: number | null;
  readonly text: string;
  /** The lines that follow it. */
  readonly below: readonly string[];
}

const ERROR = /^(?:\.[\\/])?(.+?):(\d+):(?:(\d+):)? (?:fatal )?error: /;

export function errorsIn(output: string): ErrorLine[] {
  const lines = output.split('\n');
  return lines.flatMap((text, index) => {
    const [, file, line, column] = ERROR.exec(text) ?? [];
    if (file === undefined) return [];
    const below = lines.slice(index + 1, index + 4);
    return { file, line: Number(line), column: column ? Number(column) : null, text, below };
  });
}

export function linesWithErrors(output: string, file: string): number[] {
  return errorsIn(output).flatMap((error) => (error.file === file ? error.line : []));
}

/** One error, in words about the user's file rather than our copy of it. */
export function compileError(
  error: ErrorLine,
  copy: string,
  path: string,
  code: string,
): CannotRun {
  const isOwn = error.file === copy;
  const sourceLine = Buffer.from(code.split('\n')[error.line - 1] ?? '');
  // javac gives no column, but a caret under the line, and then the name that it cannot find.
  const caret = error.below[1]?.indexOf('^') ?? -1;
  const symbol = /^\s*symbol:\s*(.*)/.exec(error.below[2] ?? '')?.[1];
  const column =
    error.column === null ? caret : sourceLine.subarray(0, error.column - 1).toString().length;
  const words = symbol ? `${error.text}: ${symbol}` : error.text;
  return new CannotRun({
    code: 'compile-error',
    output: words.replace(/^\.[\\/]/, '').replaceAll(copy, () => basename(path)),
    line: isOwn ? error.line : null,
    column: isOwn && column >= 0 ? column : null,
  });
}

export function toolchainFailed(output: string): CannotRun {
  return new CannotRun({
    code: 'toolchain-failed',
    output: output.split('\n', 12).join('\n').trim(),
  });
}
