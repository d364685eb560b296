import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';

export const MEMORY_LIMIT = 1024 ** 3;
const LEAST_SHARE = 0.02;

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
  return Math.max(own, ...childrenOf(pid).map(peakInProc));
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

/**
 * Of the time that a process wanted a processor, the share that it got; 1 if that cannot be seen.
 * On a busy machine, a time limit is stretched by it.
 */
export function shareOfProcessor(pid: number): number {
  const [ran = 0, waited = 0] = busiestThread(String(pid));
  return ran > 0 ? Math.max(LEAST_SHARE, ran / (ran + waited)) : 1;
}

/** Nanoseconds on a processor, and in the queue for one. */
function busiestThread(pid: string): number[] {
  let threads: string[];
  try {
    threads = readdirSync(`/proc/${pid}/task`);
  } catch {
    return [];
  }
  const own = threads.map((thread) =>
    readProc(`${pid}/task/${thread}/schedstat`).split(' ', 2).map(Number),
  );
  const demand = ([ran = 0, waited = 0]: number[]): number => ran + waited;
  const all = [...own, ...childrenOf(pid).map(busiestThread)];
  return all.reduce((most, thread) => (demand(thread) > demand(most) ? thread : most), []);
}

function childrenOf(pid: string): string[] {
  return readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
}
