import { fixSettingsOf, settingsOf, type Options, type SearchOptions } from './check/options.js';
import { toReport, type Report } from './output/check.js';
import { toFixReport, type FixReport } from './output/fix.js';
import { LANGS, type Lang } from './output/messages/language.js';
import { toReviewReport, type ReviewReport } from './output/review.js';
import { toTraceReport, type TraceReport } from './output/trace.js';
import { checkFile, fixFile, reviewFile, traceFile } from './system/files.js';

export type { FixReport, Report, ReviewReport, TraceReport };
export type { Verdict } from './check/result.js';
export type { Progress } from './check/sweep/trial.js';

interface InLang {
  /** The language of the report's texts. The default is English. */
  readonly lang?: Lang;
}

export interface CheckOptions extends Options, InLang {}
export interface FixOptions extends SearchOptions, InLang {}

/**
 * Judges a solution file on every game. The code runs with this process's rights, unsandboxed.
 * What is wrong with the file is in the report; only bad options and an abort reject.
 */
export async function check(file: string, options: CheckOptions = {}): Promise<Report> {
  const lang = langOf(file, options);
  return toReport(await checkFile(file, settingsOf(options)), lang);
}

/** The values that a solution sets on `options.game`, or else on its simplest failing game. */
export async function trace(file: string, options: CheckOptions = {}): Promise<TraceReport> {
  const lang = langOf(file, options);
  return toTraceReport(await traceFile(file, settingsOf(options)), lang);
}

/** Small changes that make a solution right on every game. The file is never written. */
export async function fix(file: string, options: FixOptions = {}): Promise<FixReport> {
  const lang = langOf(file, options);
  return toFixReport(await fixFile(file, fixSettingsOf(options)), lang);
}

/** For a right solution: which changes of the rules it survives, and how other approaches compare. */
export async function review(file: string, options: CheckOptions = {}): Promise<ReviewReport> {
  const lang = langOf(file, options);
  return toReviewReport(await reviewFile(file, settingsOf(options)), lang);
}

function langOf(file: unknown, { lang = 'en' }: InLang): Lang {
  if (typeof file !== 'string') throw new TypeError('file must be a path.');
  if (!LANGS.includes(lang)) throw new RangeError('lang must be en or ko.');
  return lang;
}
