import { checkFile } from './judge/check.js';
import type { CheckOptions } from './judge/check.js';
import { toReport } from './messages/report.js';
import type { Report } from './messages/report.js';

export type { CheckOptions, Report };
export type { Verdict } from './trial/report.js';
export type { Progress } from './trial/trial.js';

/**
 * Judges a solution file on every game. The code runs with this process's rights, unsandboxed.
 * What is wrong with the file is in the report; only bad options and an abort reject.
 */
export async function check(file: string, options: CheckOptions = {}): Promise<Report> {
  if (typeof file !== 'string') throw new TypeError('file must be a path.');
  return toReport(await checkFile(file, options), 'en');
}
