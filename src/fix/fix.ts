import { withAttempts } from '../check/check.js';
import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { FixSettings, SearchProgress } from '../check/options.js';
import { hasWarning, isRight, notRun, type Result } from '../check/result.js';
import type { Lead } from '../observe/lead/lead.js';
import { likeliestSuspects, observe, type Observed } from '../observe/observe.js';
import { endsWithin } from '../run/clock.js';
import type { Host } from '../run/host.js';
import { applyEdits } from '../syntax/edit.js';
import { diffOf, lineBefore, type Diff } from './explain/diff.js';
import { explain, type Why } from './explain/why.js';
import { RULES } from './rules/table.js';
import { withoutCaps } from './rules/writer.js';
import type { Candidate } from './search/candidates.js';
import { moreHelpful, searchChanges } from './search/changes.js';
import { NO_MARKS, marksOfChange, type Marks } from './search/marks.js';
import { isProof } from './search/proof.js';
import type { Sifted } from './search/search.js';

const MOST_FIXES = 3;
/** Another fix is shown only if it is nearly as plain as the best. */
const COST_MARGIN = 0.4;
const MOST_CHANGES = 3;
/** A top-level statement that hangs is waited for at each build, for this share of the budget at most. */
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
  /** With a fix, they lie in the best one. */
  readonly marks: Marks;
  /** Without a fix: the lines of a change that removes a large share of the failures. */
  readonly suspectLines: readonly number[];
  /** Lines that reach outside the program, and so were not edited. */
  readonly offLimits: readonly number[];
  /** The budget ran out before the search did. */
  readonly isOutOfTime: boolean;
}

export function unfixed(check: Result): Fixes {
  return {
    check,
    fixes: [],
    lead: null,
    marks: NO_MARKS,
    suspectLines: [],
    offLimits: [],
    isOutOfTime: false,
  };
}

/**
 * Searches small changes to a solution for one that makes it right on every game. `checked` is an
 * earlier check of the same text, which then is not repeated.
 */
export async function fix(
  submission: Submission,
  given: FixSettings,
  host: Host,
  checked?: Judged,
): Promise<Fixes> {
  const endsAt = given.clock() + given.budgetMs;
  const loadMs = Math.min(given.waits.loadMs, Math.max(500, given.budgetMs * LOAD_SHARE));
  const settings = { ...given, waits: { ...given.waits, loadMs } };
  const judged = checked ?? (await judge(submission, settings, host));
  const check = judged.result;
  // The attempt that needs the fix may be another.
  if (isRight(check))
    return unfixed(checked ? check : await withAttempts(judged, submission, settings, host));
  // A file that was given less time to load than `check` gives it may only be slow.
  if (check.failedLoad?.ending?.code === 'timeout' && loadMs < given.waits.loadMs) {
    const unjudged = { ...notRun({ code: 'budget' }), language: check.language };
    return { ...unfixed(unjudged), isOutOfTime: true };
  }
  // Where answers depend on chance, any change may seem to help.
  if (judged.answers === null || hasWarning(check, 'unrepeatable')) return unfixed(check);

  // A compiler cannot be told to hurry, so the search is left behind when the budget ends.
  const fixer = new Fixer(submission, check, endsAt, settings, host);
  const isDone = await endsWithin(fixer.timeLeft() + 1, fixer.fixFrom(submission.text, judged, []));
  const isOutOfTime = fixer.found.fixes.length === 0 && (!isDone || fixer.isOutOfTime());
  return { ...fixer.found, isOutOfTime };
}

class Fixer {
  /** All that is known so far, which is the answer if time runs out. */
  readonly found: { -readonly [Key in keyof Fixes]: Fixes[Key] };
  private observed: Observed | undefined;

  constructor(
    private readonly submission: Submission,
    check: Result,
    private readonly endsAt: number,
    private readonly settings: FixSettings,
    private readonly host: Host,
  ) {
    this.found = unfixed(check);
  }

  /** Looks for one more change. `earlierRules` have made `text` out of the user's own. */
  async fixFrom(text: string, judged: Judged, earlierRules: readonly string[]): Promise<void> {
    const { found, settings } = this;
    const { opened, answers, result } = judged;
    if (!('loaded' in opened) || !answers || isRight(result)) return;
    const { loaded, copy } = opened;
    const isFirst = earlierRules.length === 0;

    // 1. Trace it, to learn what its variables hold and where the fault may be.
    const observed = await observe(judged, settings);
    const { lead, suspects } = observed;

    // 2. List what the rules make of the code, and sift that on a few games.
    const rules = RULES.filter(({ name }) => name !== settings.withoutRule);
    let progress: SearchProgress = { stage: 'searching', tried: 0, total: 0 };
    const report = (news: Partial<SearchProgress>): void => {
      progress = { ...progress, ...news };
      settings.onSearch?.(progress);
    };
    const { total, offLimits, waves } = searchChanges(rules, loaded, observed, answers, {
      shouldStop: () => this.isOutOfTime(),
      onTried: (tried) => report({ tried }),
    });
    report({ total });
    if (isFirst) {
      Object.assign(found, { lead, offLimits });
      this.observed = observed;
    }
    const fixOf = ({ rule, edits }: Candidate): Fix => {
      const own = withoutCaps(edits).map((edit) => copy.toOriginal(edit));
      const source = applyEdits(text, own);
      const all = [...earlierRules, rule];
      const diff = diffOf(this.submission.text, source);
      return { ...diff, source, changes: all.length, rules: all, why: null };
    };

    let best: Sifted | undefined;
    for await (const sifted of waves) {
      // 3. Prove those that mend every failure, on all games.
      const proven = await this.prove(sifted, fixOf, progress);
      if (proven.length > 0) return;
      best = sifted.reduce(moreHelpful, best);
    }

    // 5. Two faults need two changes, so go on from the change that mends most.
    const partial = best && fixOf(best);
    if (isFirst) {
      found.suspectLines = partial?.lines ?? [];
      found.marks = partial
        ? marksOfChange(text, partial.source, suspects)
        : { lines: await likeliestSuspects(observed, answers), isGap: false };
    }
    if (partial && partial.changes < MOST_CHANGES && !this.isOutOfTime())
      await this.fixFrom(partial.source, await this.judge(partial.source), partial.rules);
  }

  timeLeft(): number {
    return Math.max(1, this.endsAt - this.settings.clock());
  }

  isOutOfTime(): boolean {
    this.settings.signal?.throwIfAborted();
    return this.settings.clock() > this.endsAt;
  }

  /** Adds to `found` each fix that is worth showing and is proven, and gives their candidates. */
  private async prove(
    sifted: readonly Sifted[],
    fixOf: (candidate: Candidate) => Fix,
    progress: SearchProgress,
  ): Promise<Candidate[]> {
    const { found } = this;
    const proven: Candidate[] = [];
    for (const candidate of sifted.filter(({ gain }) => gain === 1)) {
      const fix = fixOf(candidate);
      // Beside the fixes that there are, another must be nearly as plain, and somewhere else.
      const isPlain = candidate.cost - (proven[0] ?? candidate).cost <= COST_MARGIN;
      const isElsewhere = found.fixes.every(
        ({ changes, lines }) => changes === 1 && !lines.some((line) => fix.lines.includes(line)),
      );
      if (proven.length >= MOST_FIXES || !isPlain || !isElsewhere || this.isOutOfTime()) continue;
      this.settings.onSearch?.({ ...progress, stage: 'proving' });
      const { result, opened } = await this.judge(fix.source);
      const toOldLine = (line: number): number | null =>
        lineBefore(this.submission.text, fix.source, line);
      if (!isProof(result, found.check, toOldLine) || !('loaded' in opened) || !this.observed)
        continue;
      proven.push(candidate);
      if (proven.length === 1)
        found.marks = marksOfChange(this.submission.text, fix.source, this.observed.suspects);
      const why = await explain(this.observed, opened.loaded, this.settings);
      Object.assign(found, { fixes: [...found.fixes, { ...fix, why }], suspectLines: [] });
    }
    return proven;
  }

  /** Judges a text afresh, just as `check` would. */
  private judge(text: string): Promise<Judged> {
    const settings = { ...this.settings, budgetMs: this.timeLeft(), onProgress: undefined };
    return judge({ ...this.submission, text }, settings, this.host);
  }
}
