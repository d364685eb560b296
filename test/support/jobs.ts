// The library's jobs, under quick conditions. `options` may hold other `games` and `waits` too.
import { fixSettingsOf, settingsOf } from '../../dist/check/options.js';
import { checkFile, fixFile, reviewFile, traceFile } from '../../dist/system/files.js';
import { toReport } from '../../dist/output/check.js';
import { toFixReport } from '../../dist/output/fix.js';
import { toReviewReport } from '../../dist/output/review.js';
import { toTraceReport } from '../../dist/output/trace.js';
import { QUICK } from './conditions.js';

export function quickSettings({ games = QUICK.games, waits, ...options } = {}, read = settingsOf) {
  return { ...read(options), games, waits: { ...QUICK.waits, ...waits } };
}

export const check = async (file, options) =>
  toReport(await checkFile(file, quickSettings(options)), 'en');

export const trace = async (file, options) =>
  toTraceReport(await traceFile(file, quickSettings(options)), 'en');

export const fix = async (file, options) =>
  toFixReport(await fixFile(file, quickSettings(options, fixSettingsOf)), 'en');

export const review = async (file, options) =>
  toReviewReport(await reviewFile(file, quickSettings(options)), 'en');
