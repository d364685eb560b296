import { basename } from 'node:path';
import { CannotRun } from '../syntax/reason.js';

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

export function linesWithErrors(output: string, file: string, saying: string = ''): number[] {
  const errors = errorsIn(output).filter((error) => error.file === file);
  return errors.filter(({ text }) => text.includes(saying)).map(({ line }) => line);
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
  const start = output.split('\n', 12).join('\n').trim();
  return new CannotRun({ code: 'toolchain-failed', output: start });
}
