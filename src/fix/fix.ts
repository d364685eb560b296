import { withAttempts } from '../check/check.js';
import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { FixSettings, SearchProgress } from '../check/options.js';
import { hasWarning, isRight, notRun, type Result } from '../check/result.js';
import { endsWithin } from '../run/clock.js';
import type { Host } from '../run/host.js';
import { applyEdits } from '../syntax/edit.js';
import type { Lead } from '../observe/lead/lead.js';
import { traceJudged } from '../trace/trace.js';
import { diffOf, lineBefore, type Diff } from './explain/diff.js';
import { explainFixes, type Why } from './explain/why.js';
import { observe } from './rules/observations.js';
import { RULES } from './rules/table.js';
import { candidatesFor, contextFor, type Candidate } from './search/candidates.js';
import { editableIn } from './search/editable.js';
import { isProof } from './search/proof.js';
import { cappedBuilder, search, type Sifted } from './search/search.js';
import { Sieve } from './search/sieve.js';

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
    const { lead, executions, run } = await traceJudged(judged, settings);

    // 2. List what the rules make of the code that may be edited, the plainest first.
    const { nodes, offLimits } = editableIn(loaded.program.outline, loaded.target);
    if (isFirst) Object.assign(found, { lead, offLimits });
    const rules = RULES.filter(({ name }) => name !== settings.withoutRule);
    const context = contextFor(loaded.program, observe(executions));
    const candidates = candidatesFor(rules, nodes, context, lead?.lines ?? []);
    const fixOf = ({ rule, edits }: Candidate): Fix => {
      const own = edits.filter(({ isCap }) => !isCap).map((edit) => copy.toOriginal(edit));
      const source = applyEdits(text, own);
      const all = [...earlierRules, rule];
      const diff = diffOf(this.submission.text, source);
      return { ...diff, source, changes: all.length, rules: all, why: null };
    };

    // 3. Sift them on a few games.
    let progress: SearchProgress = { stage: 'searching', tried: 0, total: candidates.length };
    settings.onSearch?.(progress);
    const waves = search(candidates, {
      build: cappedBuilder(loaded),
      sieve: new Sieve(answers, hasWarning(result, 'state-leak')),
      lanes: loaded.build.launcher.lanes,
      sourceLength: copy.text.length,
      shouldStop: () => this.isOutOfTime(),
      onTried: (tried) => settings.onSearch?.((progress = { ...progress, tried })),
    });
    let best: Sifted | undefined;
    for await (const sifted of waves) {
      // 4. Prove those that mend every failure, on all games.
      const proven = await this.prove(sifted, fixOf, progress);
      // 5. Say why. After an earlier change, the code that is compared would not be the user's.
      const whys = isFirst && run ? await explainFixes(loaded, proven, run.game, settings) : [];
      found.fixes = found.fixes.map((fix, index) => ({ ...fix, why: whys[index] ?? null }));
      if (proven.length > 0) return;
      best = sifted.reduce(moreHelpful, best);
    }

    // 6. Two faults need two changes, so go on from the change that mends most.
    if (!best) return;
    const partial = fixOf(best);
    if (isFirst) found.suspectLines = partial.lines;
    if (partial.changes < MOST_CHANGES && !this.isOutOfTime())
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
      const { result } = await this.judge(fix.source);
      const toOldLine = (line: number): number | null =>
        lineBefore(this.submission.text, fix.source, line);
      if (!isProof(result, found.check, toOldLine)) continue;
      proven.push(candidate);
      Object.assign(found, { fixes: [...found.fixes, fix], suspectLines: [] });
    }
    return proven;
  }

  /** Judges a text afresh, just as `check` would. */
  private judge(text: string): Promise<Judged> {
    const settings = { ...this.settings, budgetMs: this.timeLeft(), onProgress: undefined };
    return judge({ ...this.submission, text }, settings, this.host);
  }
}

/** The later of two candidates is the less plain, so it must be clearly better. */
function moreHelpful(best: Sifted | undefined, later: Sifted): Sifted | undefined {
  return later.gain < 1 && later.gain > (best?.gain ?? 0) + 0.05 ? later : best;
}
