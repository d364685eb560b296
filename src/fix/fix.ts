import { withAttempts } from '../check/check.js';
import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { FixSettings, SearchProgress, Settings } from '../check/options.js';
import { hasWarning, isRight, notRun, type Result } from '../check/result.js';
import type { Host } from '../run/host.js';
import type { Warning } from '../run/warning.js';
import type { Lead } from '../trace/lead/lead.js';
import { traceJudged } from '../trace/trace.js';
import { diffOf, lineBefore, type Diff } from './explain/diff.js';
import type { Why } from './explain/why.js';
import { Round } from './round.js';
import type { Sifted } from './search/search.js';

const MOST_FIXES = 3;
/** Another fix is shown only if it is nearly as plain as the best. */
const COST_MARGIN = 0.4;
const MOST_CHANGES = 3;
/** A top-level statement that hangs is waited for at each build, and may take this share of the budget. */
const LOAD_SHARE = 1 / 6;

/** A change that has been proven right on every game. */
export interface Fix extends Diff {
  /** The whole file, fixed. */
  readonly source: string;
  /** How many separate changes it is made of. One change may be made in several places. */
  readonly changes: number;
  /** The rule behind each of those changes. */
  readonly rules: readonly string[];
  readonly why: Why | null;
}

export interface Fixes {
  readonly check: Result;
  readonly fixes: readonly Fix[];
  readonly lead: Lead | null;
  /** Without a fix: the lines of a change that removes a large share of the failures. */
  readonly suspectLines: readonly number[];
  /** Lines that reach outside the program, and so were not edited. */
  readonly offLimits: readonly number[];
  /** The budget ran out before the search did. */
  readonly isOutOfTime: boolean;
}

export function unfixed(check: Result): Fixes {
  return { check, fixes: [], lead: null, suspectLines: [], offLimits: [], isOutOfTime: false };
}

/**
 * Searches small changes to a solution for one that makes it right on every game. `checked` is an
 * earlier check of the same text, which then is not repeated.
 */
export async function fix(
  submission: Submission,
  settings: FixSettings,
  host: Host,
  checked?: Judged,
): Promise<Fixes> {
  const repair = new Repair(submission, settings, host);
  const judged = checked ?? (await repair.judge(submission.text, settings.onProgress));
  const check = judged.result;
  // The attempt that needs the fix may be another.
  if (isRight(check))
    return unfixed(checked ? check : await withAttempts(judged, submission, settings, host));
  if (check.failedLoad?.ending?.code === 'timeout' && repair.isHurried)
    return {
      ...unfixed({ ...notRun({ code: 'budget' }), language: check.language }),
      isOutOfTime: true,
    };
  // Where answers depend on chance, any change may seem to help.
  if (judged.answers === null || hasWarning(check, 'unrepeatable')) return unfixed(check);
  return repair.within(judged);
}

class Repair {
  /** The budget is too small to wait as long as `check` does for a file to load. */
  readonly isHurried: boolean;
  private readonly endsAt: number;
  private readonly settings: FixSettings;
  /** All that is known so far, which is the answer if time runs out. */
  private found!: Fixes;

  constructor(
    private readonly submission: Submission,
    settings: FixSettings,
    private readonly host: Host,
  ) {
    const { budgetMs, waits, clock } = settings;
    const loadMs = Math.min(waits.loadMs, Math.max(500, budgetMs * LOAD_SHARE));
    this.isHurried = loadMs < waits.loadMs;
    this.endsAt = clock() + budgetMs;
    this.settings = { ...settings, waits: { ...waits, loadMs } };
  }

  /** Judges a text afresh, just as `check` would. */
  judge(text: string, onProgress?: Settings['onProgress']): Promise<Judged> {
    const settings = { ...this.settings, budgetMs: this.timeLeft(), onProgress };
    return judge({ ...this.submission, text }, settings, this.host);
  }

  /** A compiler cannot be told to hurry, so the search is left behind when the budget ends. */
  async within(judged: Judged): Promise<Fixes> {
    this.found = unfixed(judged.result);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const deadline = new Promise((resolve) => (timer = setTimeout(resolve, this.timeLeft() + 1)));
    const work = this.searchFrom(this.submission.text, judged, []);
    work.catch(() => undefined);
    const isDone = await Promise.race([work.then(() => true), deadline]).finally(() =>
      clearTimeout(timer),
    );
    return {
      ...this.found,
      isOutOfTime: this.found.fixes.length === 0 && (!isDone || this.isOutOfTime()),
    };
  }

  private timeLeft(): number {
    return Math.max(1, this.endsAt - this.settings.clock());
  }

  private isOutOfTime(): boolean {
    this.settings.signal?.throwIfAborted();
    return this.settings.clock() > this.endsAt;
  }

  /** `earlierRules` have made `text` out of the user's own. */
  private async searchFrom(
    text: string,
    judged: Judged,
    earlierRules: readonly string[],
  ): Promise<void> {
    const changes = earlierRules.length + 1;
    const { opened, answers } = judged;
    if (!('loaded' in opened) || !answers || isRight(judged.result)) return;
    const trace = await traceJudged(judged, this.settings);
    const round = new Round(opened.loaded, opened.copy, trace, this.settings);
    if (changes === 1) this.found = { ...this.found, lead: trace.lead, offLimits: round.offLimits };

    let tried = 0;
    const report = (stage: SearchProgress['stage']): void =>
      this.settings.onSearch?.({ stage, tried, total: round.candidates.length });
    const onTried = (count: number): void => {
      tried += count;
      report('searching');
    };
    report('searching');
    let best: Sifted | undefined;
    for await (const sifted of round.sift(answers, () => this.isOutOfTime(), onTried)) {
      const proven: Sifted[] = [];
      for (const candidate of sifted.filter(({ gain }) => gain === 1)) {
        const source = round.applied(text, candidate);
        const rules = [...earlierRules, candidate.rule];
        const fix = { ...diffOf(this.submission.text, source), source, changes, rules, why: null };
        if (!this.isWorthShowing(fix, candidate.cost - (proven[0] ?? candidate).cost)) continue;
        report('proving');
        const { result } = await this.judge(source);
        if (
          !isProof(result, this.found.check, (line) =>
            lineBefore(this.submission.text, source, line),
          )
        )
          continue;
        proven.push(candidate);
        this.found = { ...this.found, suspectLines: [], fixes: [...this.found.fixes, fix] };
      }
      // After an earlier change, the code that is compared is no longer the user's.
      if (proven.length > 0) return changes === 1 ? this.explain(round, proven) : undefined;
      best = sifted.reduce(moreHelpful, best);
    }

    // Two faults need two changes, so the search goes on from the best one.
    if (!best) return;
    const partial = round.applied(text, best);
    if (changes === 1) this.found = { ...this.found, suspectLines: diffOf(text, partial).lines };
    if (changes < MOST_CHANGES && !this.isOutOfTime())
      await this.searchFrom(partial, await this.judge(partial), [...earlierRules, best.rule]);
  }

  /** Beside the fixes that there are, another must be as plain, and somewhere else. */
  private isWorthShowing({ lines }: Fix, extraCost: number): boolean {
    const { fixes } = this.found;
    const isElsewhere = fixes.every(
      (fix) => fix.changes === 1 && !fix.lines.some((line) => lines.includes(line)),
    );
    return (
      fixes.length < MOST_FIXES && extraCost <= COST_MARGIN && isElsewhere && !this.isOutOfTime()
    );
  }

  private async explain(round: Round, proven: readonly Sifted[]): Promise<void> {
    const whys = await round.explain(proven);
    this.found = {
      ...this.found,
      fixes: this.found.fixes.map((fix, index) => ({ ...fix, why: whys[index]! })),
    };
  }
}

/** Right on every game, and by no luck that the file did not rely on before, at that very line. */
export function isProof(
  { verdict, warnings }: Result,
  before: Result,
  toOldLine: (line: number) => number | null,
): boolean {
  const lineOf = (warning: Warning): number | null => ('line' in warning ? warning.line : null);
  const isOld = (warning: Warning): boolean => {
    const line = lineOf(warning);
    const oldLine = line === null ? null : (toOldLine(line) ?? NaN);
    return before.warnings.some((old) => old.code === warning.code && lineOf(old) === oldLine);
  };
  return verdict === 'correct' && warnings.every(isOld);
}

/** The later of two candidates is the less plain, so it must be clearly better. */
function moreHelpful(best: Sifted | undefined, later: Sifted): Sifted | undefined {
  return later.gain < 1 && later.gain > (best?.gain ?? 0) + 0.05 ? later : best;
}
