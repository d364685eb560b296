import type { Host } from '../run/host.js';
import { judge, type Judged } from './judge.js';
import { listAttempts } from './load/attempts.js';
import type { Submission } from './load/copy.js';
import type { Settings } from './options.js';
import { isRight, type AttemptResult, type Result } from './result.js';

/** Each one takes a whole check. */
const MOST_ATTEMPTS = 12;

/** Judges the attempt that counts, and then each of the file's other attempts. */
export async function check(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Judged> {
  const judged = await judge(submission, settings, host);
  return { ...judged, result: await withAttempts(judged, submission, settings, host) };
}

export async function withAttempts(
  { result, opened }: Judged,
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Result> {
  const target = 'loaded' in opened ? opened.loaded.target : null;
  // Two definitions may be why the file does not compile, or why no function could be chosen.
  const mayHaveSeveral = target || /^(compile-error|several-functions)$/.test(result.reason!.code);
  const isNamedOnce = target && submission.text.split(/solution/i).length <= 2;
  if (settings.wanted !== undefined || !mayHaveSeveral || isNamedOnce) return result;
  const found = (await listAttempts(submission, settings, host)).slice(-MOST_ATTEMPTS);
  if (found.length < 2) return result;

  const attempts: AttemptResult[] = [];
  for (const { line, name, isCalled } of found) {
    const counts = line === target?.node.line && name === target.name;
    const own = counts ? result : (await judge(submission, { ...settings, line }, host)).result;
    if (isCalled && !counts && !isRight(own)) continue;
    const { verdict, games, wrong, counterexample } = own;
    attempts.push({ line, function: name, verdict, games, wrong, counterexample, counts });
  }
  return attempts.length < 2 ? result : { ...result, attempts };
}
