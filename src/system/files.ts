import { check } from '../check/check.js';
import { judgeBuild } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { FixSettings, Settings } from '../check/options.js';
import { notRun, type Result } from '../check/result.js';
import type { Fixes } from '../fix/fix.js';
import type { Language } from '../languages/language.js';
import { languageOfFile } from '../languages/table.js';
import type { Approach, Review } from '../review/review.js';
import type { Build, Host } from '../run/host.js';
import { reasonOf } from '../syntax/reason.js';
import type { Trace } from '../trace/trace.js';
import { NodeHost } from './host.js';
import { readSubmission } from './submission.js';

// The judge's jobs, for a file or a program on this computer.

type Job<Found> = (submission: Submission, settings: Settings, host: Host) => Promise<Found>;

export async function checkFile(file: string, settings: Settings): Promise<Result> {
  const job: Job<{ check: Result }> = async (...given) => ({
    check: (await check(...given)).result,
  });
  return (await withFile(file, settings, job, (result) => ({ check: result }))).check;
}

export async function traceFile(file: string, settings: Settings): Promise<Trace> {
  const { trace, untraced } = await import('../trace/trace.js');
  return withFile(file, settings, trace, untraced);
}

export async function fixFile(file: string, settings: FixSettings): Promise<Fixes> {
  const { fix, unfixed } = await import('../fix/fix.js');
  return withFile(file, settings, fix, unfixed);
}

export async function reviewFile(file: string, settings: Settings): Promise<Review> {
  const { review, unreviewed } = await import('../review/review.js');
  const { approachFiles } = await import('./approaches.js');
  const hosts: NodeHost[] = [];
  const approachesIn = (language: Language): Promise<Approach[]> => {
    const approaches = approachFiles(language).map((one) => ({
      ...one,
      host: new NodeHost(one.file, settings.signal),
    }));
    hosts.push(...approaches.map(({ host }) => host));
    return Promise.resolve(approaches);
  };
  const job: Job<Review> = async (...given) =>
    review(await check(...given), settings, approachesIn);
  return withFile(file, settings, job, unreviewed).finally(() =>
    Promise.all(hosts.map((host) => host.close())),
  );
}

export function checkCommand(command: string, settings: Settings): Promise<Result> {
  return withCommand(
    command,
    settings,
    (result) => result,
    (result) => result,
  );
}

export async function reviewCommand(command: string, settings: Settings): Promise<Review> {
  const { reviewBuild, unreviewed } = await import('../review/review.js');
  return withCommand(
    command,
    settings,
    (result, build) => reviewBuild(result, build, settings),
    unreviewed,
  );
}

async function withCommand<Found>(
  command: string,
  settings: Settings,
  goOn: (check: Result, build: Build) => Found | Promise<Found>,
  unrun: (check: Result) => Found,
): Promise<Found> {
  const { commandLauncher } = await import('./command-runner.js');
  const host = new NodeHost('', settings.signal);
  try {
    const { workspace } = host.newPlace();
    const probeMs = settings.onlyGame === null ? settings.timeoutMs : null;
    const build = { launcher: await commandLauncher(workspace, command, probeMs) };
    const { result } = await judgeBuild(build, settings);
    return await goOn({ ...result, command, peakMemoryBytes: host.peakBytes() }, build);
  } catch (error) {
    settings.signal?.throwIfAborted();
    return unrun({ ...notRun(reasonOf(error)), command });
  } finally {
    await host.close();
  }
}

async function withFile<Found extends { check: Result }>(
  file: string,
  settings: Settings,
  job: Job<Found>,
  unread: (check: Result) => Found,
): Promise<Found> {
  const { signal, wanted } = settings;
  const host = new NodeHost(file, signal);
  try {
    const found = await job(await readSubmission(file, signal), settings, host);
    return { ...found, check: { ...found.check, file } };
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
