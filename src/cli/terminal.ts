import { harmless } from '../text/harmless.js';
import { fold } from './layout.js';

export const EXIT = { ok: 0, atFault: 1, notDone: 2 } as const;

/** Ends a command whose job cannot be done. Its lines are ready for a person to read. */
export class Stop extends Error {
  readonly lines: string[];

  constructor(...lines: string[]) {
    super(lines[0]);
    this.lines = lines;
  }
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Prints lines for a person, wrapped to the terminal. */
export function show(...lines: string[]): void {
  print(...fold(lines, process.stdout));
}

/** Like `show`, on standard error. */
export function showAside(...lines: string[]): void {
  process.stderr.write(`${fold(lines, process.stderr).join('\n')}\n`);
}

/** Someone's text as one word of a command that they may copy. */
export function quoted(text: string): string {
  const word = harmless(text.startsWith('-') ? `./${text}` : text);
  if (process.platform === 'win32') {
    if (/^[\p{L}\d_./\\:-]+$/u.test(word)) return word;
    // PowerShell looks into double quotes for these, and cmd takes no others.
    return /[$`%"]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
  }
  return /^[\p{L}\d_./:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Waits until the output is taken, so that a slow reader does not fill the memory. */
export function write(
  data: string | Uint8Array,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  return new Promise((resolve) => stream.write(data, () => resolve()));
}

export function complaint(lines: readonly string[]): string {
  return `${fold(lines.map(harmless), process.stderr).join('\n')}\n`;
}

export function complain(...lines: string[]): void {
  process.stderr.write(complaint(lines));
}
