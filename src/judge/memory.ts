import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const MEMORY_LIMIT = 1024 ** 3;

/** Elsewhere each look starts a program. */
export const MEMORY_POLL_MS = process.platform === 'linux' ? 50 : 500;

/**
 * The most resident bytes of a process or any of its children; 0 if that cannot be seen. Watching
 * from outside serves every language, where `RLIMIT_AS` would break Node and Java.
 */
export async function residentBytes(pid: number): Promise<number> {
  if (process.platform === 'linux') return peakInProc(String(pid));
  const kibibytes =
    process.platform === 'win32'
      ? await column('tasklist', ['/nh', '/fo', 'csv', '/fi', `PID eq ${pid}`], /"([^"]*)"\s*$/gm)
      : await column('ps', ['-o', 'rss=', '-g', String(pid)], /(\d+)/g);
  return Math.max(0, ...kibibytes) * 1024;
}

function peakInProc(pid: string): number {
  const own = Number(/^VmHWM:\s*(\d+)/m.exec(readProc(`${pid}/status`))?.[1] ?? 0) * 1024;
  return Math.max(
    own,
    ...(readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).map(peakInProc),
  );
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}

function column(command: string, args: string[], pattern: RegExp): Promise<number[]> {
  return new Promise((resolve) => {
    execFile(command, args, { windowsHide: true }, (_error, output) => {
      resolve([...output.matchAll(pattern)].map((match) => Number(match[1]!.replace(/\D/g, ''))));
    });
  });
}
