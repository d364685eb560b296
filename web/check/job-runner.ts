import type { Host } from '../../src/judge/host.js';
import { checkMessages } from '../../src/messages/check.js';
import { CannotRun } from '../../src/source/reason.js';
import { lang, say } from '../lang.js';
import { markRunning } from '../storage.js';
import type * as Jobs from './jobs.js';
import type { Status } from './status.js';

/** What Pyodide downloads, near enough for a progress bar. */
const PYTHON_BYTES = 12_300_000;

export interface Tools {
  readonly jobs: typeof Jobs;
  readonly host: Host;
  readonly signal: AbortSignal;
}

/** Runs one job at a time, in place of the last. Null if it was stopped, or could not be done. */
export async function runJob<Found>(
  status: Status,
  job: (tools: Tools) => Promise<Found>,
): Promise<Found | null> {
  const signal = status.start();
  markRunning(signal);
  status.show(checkMessages[lang].building);
  try {
    const jobs = await import('./jobs.js');
    const onDownload = (bytes: number): void =>
      status.show(say.loadingPython, bytes / PYTHON_BYTES);
    const found = await job({ jobs, host: new jobs.PageHost(signal, onDownload), signal });
    return signal.aborted ? null : found;
  } catch (error) {
    const isOffline = error instanceof CannotRun || /import/i.test(String(error));
    if (!signal.aborted)
      status.notify(isOffline ? 'couldNotLoad' : () => say.couldNotRun(String(error)));
    return null;
  } finally {
    if (!signal.aborted) status.stop();
  }
}
