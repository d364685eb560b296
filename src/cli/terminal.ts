import { harmless } from '../text/harmless.js';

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

/** Waits until the output is taken, so that a slow reader does not fill the memory. */
export function write(
  data: string | Uint8Array,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  return new Promise((resolve) =>
    stream.write(data, () => {
      resolve();
    }),
  );
}

export function complaint(lines: readonly string[]): string {
  return `${lines.map(harmless).join('\n')}\n`;
}

export function complain(...lines: string[]): void {
  process.stderr.write(complaint(lines));
}
