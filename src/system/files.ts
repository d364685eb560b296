import { check } from '../check/check.js';
import { judgeBuild } from '../check/judge.js';
import { Copy, type Submission } from '../check/load/copy.js';
import type { FixSettings, Settings } from '../check/options.js';
import { notRun, type Result } from '../check/result.js';
import type { Fixes } from '../fix/found.js';
import type { Language } from '../languages/language.js';
import { languageOfFile } from '../languages/table.js';
import type { Approach } from '../review/comparison.js';
import type { Review } from '../review/review.js';
import type { Runnable } from '../run/host.js';
import type { Trace } from '../trace/trace.js';
import { NodeHost } from './host.js';
import { readSubmission } from './submission.js';

// Each command's job, for a file or a program on this computer.

export async function checkFile(file: string, settings: Settings): Promise<Result> {
  const job: Job<Checked> = async (...given) => checked((await check(...given)).result);
  return (await withFile(file, settings, job, checked)).check;
}

export async function traceFile(file: string, settings: Settings): Promise<Trace> {
  const { trace, untraced } = await import('../trace/trace.js');
  return withFile(file, settings, trace, untraced);
}

export async function fixFile(file: string, settings: FixSettings): Promise<Fixes> {
  const { fix } = await import('../fix/fix.js');
  const { unfixed } = await import('../fix/found.js');
  return withFile(file, settings, fix, unfixed);
}

export async function reviewFile(file: string, settings: Settings): Promise<Review> {
  const { review, unreviewed } = await import('../review/review.js');
  const { approachFiles } = await import('./approaches.js');
  const job: Job<Review> = async (submission, _, host) => {
    const approachesIn = (language: Language): Approach[] =>
      approachFiles(language).map((own) => ({ ...own, host: host.beside(own.file) }));
    return review(await check(submission, settings, host), settings, approachesIn);
  };
  return withFile(file, settings, job, unreviewed);
}

/** For a post, that of the block that would be judged. Nothing is run. */
export async function languageToJudge(file: string, settings: Settings): Promise<Language> {
  const { readGrammar } = new NodeHost(file, settings.signal);
  const copy = new Copy(await readSubmission(file, settings.signal), settings, readGrammar);
  if (copy.language === null) await copy.read();
  return copy.language!;
}

export async function checkCommand(command: string, settings: Settings): Promise<Result> {
  const job = (result: Result): Promise<Checked> => Promise.resolve(checked(result));
  return (await withCommand(command, settings, job, checked)).check;
}

export async function reviewCommand(command: string, settings: Settings): Promise<Review> {
  const { reviewBuild, unreviewed } = await import('../review/review.js');
  return withCommand(command, settings, reviewBuild, unreviewed);
}

/** What every job finds, at the least. */
export interface Checked {
  readonly check: Result;
}

type Job<Found> = (submission: Submission, settings: Settings, host: NodeHost) => Promise<Found>;

function checked(check: Result): Checked {
  return { check };
}

/** `unrun` makes the job's kind of result out of a check that could not be run. */
async function withFile<Found extends Checked>(
  file: string,
  settings: Settings,
  job: Job<Found>,
  unrun: (check: Result) => Found,
): Promise<Found> {
  const named = { function: settings.wanted ?? null, language: languageOfFile(file)?.name ?? null };
  const found = await new NodeHost(file, settings.signal).serve(
    async (host) => job(await readSubmission(file, settings.signal), settings, host),
    (reason) => unrun({ ...notRun(reason), ...named }),
  );
  return { ...found, check: { ...found.check, file } };
}

async function withCommand<Found>(
  command: string,
  settings: Settings,
  job: (check: Result, build: Runnable, settings: Settings) => Promise<Found>,
  unrun: (check: Result) => Found,
): Promise<Found> {
  const { commandLauncher } = await import('./command-runner.js');
  const run = async (host: NodeHost): Promise<Found> => {
    const trialMs = settings.onlyGame === null ? settings.timeoutMs : null;
    const build = { launcher: await commandLauncher(host.newPlace().workspace, command, trialMs) };
    const { result } = await judgeBuild(build, settings);
    return job({ ...result, command, peakMemoryBytes: host.peakBytes() }, build, settings);
  };
  const host = new NodeHost('', settings.signal);
  return host.serve(run, (reason) => unrun({ ...notRun(reason), command }));
}
