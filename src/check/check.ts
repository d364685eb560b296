import type { Host } from '../run/host.js';
import type { Reason } from '../syntax/reason.js';
import { judge, type Judged } from './judge.js';
import { listAttempts } from './load/attempts.js';
import type { Submission } from './load/copy.js';
import type { Settings } from './options.js';
import { MOST_ATTEMPTS, isRight, notRun, type AttemptResult, type Result } from './result.js';

/** A second definition may be the cause of the first two, and a post may have other languages. */
const LEAVES_OTHER_ATTEMPTS: readonly Reason['code'][] = [
  'compile-error',
  'several-functions',
  'unsupported-language',
  'missing-toolchain',
];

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
  const mayHaveSeveral = target || LEAVES_OTHER_ATTEMPTS.includes(result.reason!.code);
  const isNamedOnce = target && submission.text.split(/solution/i).length <= 2;
  if (settings.wanted !== undefined || !mayHaveSeveral || isNamedOnce) return result;
  const found = await listAttempts(submission, settings, host);
  if (found.length < 2) return result;

  const counting = found.find(
    ({ line, name }) => line === target?.node.line && name === target.name,
  );
  const room = MOST_ATTEMPTS - (counting ? 1 : 0);
  const checked = found.filter((attempt) => attempt !== counting).slice(-room);
  const attempts: AttemptResult[] = [];
  for (const attempt of found) {
    const { line, name, isCalled } = attempt;
    const counts = attempt === counting;
    let own = counts ? result : notRun({ code: 'budget' });
    if (checked.includes(attempt))
      own = (await judge(submission, { ...settings, line }, host)).result;
    if (isCalled && !counts && !isRight(own)) continue;
    attempts.push({ line, function: name, ...summaryOf(own), counts });
  }
  return attempts.length < 2 ? result : { ...result, attempts };
}

function summaryOf(result: Result): Omit<AttemptResult, 'line' | 'function' | 'counts'> {
  const { verdict, games, wrong, counterexample, warnings } = result;
  const definitions = warnings.flatMap((warning) =>
    warning.code === 'chosen-definitions' ? warning.definitions : [],
  );
  return { verdict, games, wrong, counterexample, definitions };
}
