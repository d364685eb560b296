import type { FixOptions, Fixes } from '../judge/fix.js';
import type { Host } from '../judge/host.js';
import { judge, judgeBuild } from '../judge/judge.js';
import type { Submission } from '../judge/open.js';
import { DEFAULT_BUDGET, settingsOf, type Settings } from '../judge/options.js';
import { notRun, type Result } from '../judge/result.js';
import type { Trace } from '../judge/trace.js';
import { languageOfFile } from '../languages/table.js';
import { reasonOf } from '../source/reason.js';
import { NodeHost } from './host.js';
import { readSubmission } from './submission.js';

// The judge's three jobs, for a file on this computer.

export function checkFile(file: string, settings: Settings): Promise<Result> {
  return withFile(
    file,
    settings,
    (check) => check,
    async (submission, host) => {
      const { result } = await judge(submission, settings, host);
      return { ...result, file };
    },
  );
}

export async function traceFile(file: string, settings: Settings): Promise<Trace> {
  const { trace, untraced } = await import('../judge/trace.js');
  return withFile(file, settings, untraced, async (submission, host) => {
    const found = await trace(submission, settings, host);
    return { ...found, check: { ...found.check, file } };
  });
}

export async function fixFile(file: string, options: FixOptions): Promise<Fixes> {
  const settings = settingsOf({ ...options, game: undefined }, DEFAULT_BUDGET.fix);
  const { fix, unfixed } = await import('../judge/fix.js');
  return withFile(file, settings, unfixed, async (submission, host) => {
    const found = await fix(submission, settings, host, options.onSearch);
    return { ...found, check: { ...found.check, file } };
  });
}

export async function checkCommand(command: string, settings: Settings): Promise<Result> {
  const { commandLauncher } = await import('./command-runner.js');
  const host = new NodeHost('', settings.signal);
  try {
    const { workspace, gauge } = host.newSite();
    const probeMs = settings.onlyGame === null ? settings.timeoutMs : null;
    const launcher = await commandLauncher(workspace, command, gauge, probeMs);
    const { result } = await judgeBuild({ launcher }, settings);
    return { ...result, command, peakMemoryBytes: host.peakBytes() };
  } catch (error) {
    settings.signal?.throwIfAborted();
    return { ...notRun(reasonOf(error)), command };
  } finally {
    await host.close();
  }
}

async function withFile<Found>(
  file: string,
  { signal, wanted }: Settings,
  unread: (check: Result) => Found,
  job: (submission: Submission, host: Host) => Promise<Found>,
): Promise<Found> {
  const host = new NodeHost(file, signal);
  try {
    return await job(await readSubmission(file, signal), host);
  } catch (error) {
    signal?.throwIfAborted();
    const subject = {
      file,
      function: wanted ?? null,
      language: languageOfFile(file)?.name ?? null,
    };
    return unread({ ...notRun(reasonOf(error)), ...subject });
  } finally {
    await host.close();
  }
}
