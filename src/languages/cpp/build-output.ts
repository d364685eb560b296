import type { Warning } from '../../run/warning.js';
import { captured } from '../../system/compiler-errors.js';

// What GCC, clang and their linkers print.

const MISSING_HEADER = /fatal error: '?([\w/+-]+(?:\.\w+)?)'?(?:: No such file| file not found)/;
/** As GNU's linker, LLVM's and Apple's say it. */
const UNDEFINED_SYMBOL =
  /(?:undefined (?:reference to [`']|symbol: )|"(?=.+", referenced from))([^'"\n]+)/g;
const REJECTED_FLAG =
  /(?:unrecognized command.line option|unknown argument:|unsupported option) '(-[^']+)'/g;
const UNDECLARED =
  /'([\w:]+)' (?:was not declared|does not name|is not a member)|(?:identifier|named|name) '(\w+)'/;

export function missingHeaderIn(output: string): string | undefined {
  return MISSING_HEADER.exec(output)?.[1];
}

export function undefinedSymbolIn(output: string): string | undefined {
  return captured(output, UNDEFINED_SYMBOL)[0];
}

export function rejectedFlagsIn(output: string): string[] {
  return captured(output, REJECTED_FLAG);
}

export function undeclaredNameIn(error: string): string | null {
  const [, byGcc, byClang] = UNDECLARED.exec(error) ?? [];
  return byGcc ?? byClang ?? null;
}

/** GCC lets this pass with a warning. To clang, which Programmers seems to use, it is an error. */
export function narrowingIn(output: string): Warning[] {
  const lines = captured(output, /solution\.cpp:(\d+):\d+: warning: .*\[-Wnarrowing\]/g);
  return lines.slice(0, 1).map((line) => ({ code: 'narrowing', line: Number(line) }));
}
