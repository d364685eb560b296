import { withAttempts } from '../check/check.js';
import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { FixSettings, SearchProgress } from '../check/options.js';
import { hasWarning, isRight, notRun, type Result } from '../check/result.js';
import { allScores, gameIndex } from '../game/games.js';
import { likeliestSuspects, observe, type Observed } from '../observe/observe.js';
import { endsWithin } from '../run/clock.js';
import type { Host } from '../run/host.js';
import { diffOf, lineBefore } from './explain/diff.js';
import { explain } from './explain/why.js';
import { unfixed, type Fix, type Fixes } from './found.js';
import { RULES } from './rules/table.js';
import { searchChanges } from './search/changes.js';
import { marksOfChange } from './search/marks.js';
import { hasNewWarning, runningOf, withChange, type Draft } from './search/proof.js';
import type { Search, Sifted } from './search/search.js';

const MOST_FIXES = 3;
/** Another fix is shown only if it is nearly as plain as the best. */
const COST_MARGIN = 0.4;
const MOST_CHANGES = 3;
/** A top-level statement that hangs is waited for at each build, for this share of the budget at most. */
const LOAD_SHARE = 1 / 6;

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
  const { result: check, opened } = judged;
  // The attempt that needs the fix may be another.
  if (isRight(check))
    return unfixed(checked ? check : await withAttempts(judged, submission, settings, host));
  // A file that was given less time to load than `check` gives it may only be slow.
  if (check.failedLoad?.ending?.code === 'timeout' && loadMs < given.waits.loadMs) {
    const unjudged = { ...notRun({ code: 'budget' }), language: check.language };
    return { ...unfixed(unjudged), isOutOfTime: true };
  }
  // Where answers depend on chance, any change may seem to help.
  if (!('loaded' in opened) || hasWarning(check, 'unrepeatable')) return unfixed(check);

  const fixer = new Fixer(submission, judged, endsAt, settings, host);
  const draft = { text: submission.text, line: opened.loaded.target.node.line, rules: [] };
  // A compiler cannot be told to hurry, so the search is left behind when its time ends.
  const work = fixer.fixFrom(draft, judged);
  let isDone = await endsWithin(fixer.searchTimeLeft() + 1, work);
  if (!isDone && fixer.isProving()) isDone = await endsWithin(fixer.timeLeft() + 1, work);
  const isOutOfTime = fixer.found.fixes.length === 0 && (!isDone || fixer.wasCutShort);
  return { ...fixer.found, isOutOfTime };
}

/** The search for one more change to a draft. */
interface Round {
  readonly search: Search;
  readonly judged: Judged;
  readonly draftOf: (candidate: Sifted) => Draft;
}

class Fixer {
  /** All that is known so far, which is the answer if time runs out. */
  readonly found: { -readonly [Key in keyof Fixes]: Fixes[Key] };
  wasCutShort = false;
  /** A proof that has begun may go on until the budget ends. */
  private readonly searchEndsAt: number;
  /** The trace of the user's own text. */
  private original: Observed | undefined;
  private progress: SearchProgress = { stage: 'searching', tried: 0, total: 0 };
  /** A draft that failed its proof need not be judged again to be built on. */
  private readonly judgements = new Map<string, Judged>();

  constructor(
    private readonly submission: Submission,
    { result, tookMs }: Judged,
    private readonly endsAt: number,
    private readonly settings: FixSettings,
    private readonly host: Host,
  ) {
    this.found = unfixed(result);
    const { clock, waits, patience = Infinity } = settings;
    this.searchEndsAt = Math.min(endsAt, clock() + Math.max(waits.searchMs, patience * tookMs));
  }

  /** Looks for one more change. */
  async fixFrom(draft: Draft, judged: Judged): Promise<void> {
    const { found, settings } = this;
    const { answers, result } = judged;
    const running = runningOf(draft, judged);
    if (!running || !answers || isRight(result)) return;
    const isFirst = draft.rules.length === 0;

    // 1. Trace it, to learn what its variables hold and where the fault may be.
    const observed = await observe(judged, settings);
    this.original ??= observed;

    // 2. List what the rules make of the code, and sift that on a few games.
    const rules = RULES.filter(({ name }) => name !== settings.withoutRule);
    const triedBefore = found.tried;
    const { search, editable } = searchChanges(rules, running, observed, answers, {
      shouldStop: () => this.mustStop(),
      onTried: (tried) => {
        found.tried = triedBefore + tried;
        this.report({ stage: 'searching', tried });
      },
    });
    this.report({ stage: 'searching', tried: 0, total: search.candidates.length });
    const { offLimits, sharedLines } = editable;
    if (isFirst) Object.assign(found, { lead: observed.lead, offLimits, sharedLines });

    // 3. Prove those that mend every failure, on all games.
    const draftOf = (candidate: Sifted): Draft => withChange(draft, candidate, running);
    for await (const whole of search.waves()) {
      await this.proveAll(whole, { search, judged, draftOf });
      if (found.fixes.length > 0 || found.likelyFix) return;
    }

    // 4. Two faults need two changes, so go on from the change that mends most.
    const partial = search.mostHelpful && draftOf(search.mostHelpful);
    if (isFirst) {
      found.suspectLines = partial ? diffOf(draft.text, partial.text).lines : [];
      found.marks = partial
        ? marksOfChange(draft.text, partial.text, observed.suspects)
        : { lines: await likeliestSuspects(observed, answers), isGap: false };
    }
    if (partial && partial.rules.length < MOST_CHANGES && !this.mustStop())
      await this.fixFrom(partial, await this.judge(partial));
  }

  timeLeft(): number {
    return Math.max(1, this.endsAt - this.settings.clock());
  }

  searchTimeLeft(): number {
    return Math.max(1, this.searchEndsAt - this.settings.clock());
  }

  isProving(): boolean {
    return this.progress.stage === 'proving';
  }

  /** It is asked only where there is more to try. */
  private mustStop(): boolean {
    this.settings.signal?.throwIfAborted();
    this.wasCutShort ||= this.settings.clock() > this.searchEndsAt;
    return this.wasCutShort;
  }

  private async proveAll(whole: Sifted[], { search, judged, draftOf }: Round): Promise<void> {
    const { found } = this;
    let best: Sifted | undefined;
    let left = whole;
    for (let candidate = left.shift(); candidate && !found.likelyFix; candidate = left.shift()) {
      const draft = draftOf(candidate);
      if (best && !this.isWorthShowing(draft, candidate.cost - best.cost)) continue;
      this.report({ stage: 'proving' });
      const proof = await this.judge(draft);
      if (await this.keepIfRight(draft, proof)) best ??= candidate;
      if (best) continue;

      // The sieve learns the game that it missed. If that failed before, a second fault is left.
      const { counterexample } = proof.result;
      if (counterexample) {
        const game = gameIndex(counterexample.game);
        const gain = 1 - failingShare(proof.result) / failingShare(judged.result);
        if (judged.answers?.[game] !== allScores()[game]) search.consider({ ...candidate, gain });
        left = await search.learn(game, left);
      }
      if (left.length > 0 && this.mustStop()) return;
    }
  }

  /** Beside the fixes that there are, another must be nearly as plain, of another kind and elsewhere. */
  private isWorthShowing({ text, rules }: Draft, extraCost: number): boolean {
    const { fixes } = this.found;
    const own = diffOf(this.submission.text, text).lines;
    const isOther = (fix: Fix): boolean =>
      fix.changes === 1 &&
      fix.rules[0] !== rules[0] &&
      !fix.lines.some((line) => own.includes(line));
    return (
      fixes.length < MOST_FIXES &&
      extraCost <= COST_MARGIN &&
      fixes.every(isOther) &&
      !this.mustStop()
    );
  }

  /** Adds a draft to `found`, with its why, if it was right on every game that was run. */
  private async keepIfRight(draft: Draft, proof: Judged): Promise<boolean> {
    const { found, original, settings } = this;
    const { result } = proof;
    const [old, source] = [this.submission.text, draft.text];
    const running = runningOf(draft, proof);
    const toOldLine = (line: number): number | null => lineBefore(old, source, line);
    const isSound = isRight(result) && !hasNewWarning(result, found.check, toOldLine);
    if (!running || !original || !isSound) return false;

    const { fixes } = found;
    const keep = (fix: Fix): void => {
      if (result.verdict === 'correct') found.fixes = [...fixes, fix];
      else if (fixes.length === 0) found.likelyFix = { ...fix, games: result.games };
    };
    if (fixes.length === 0) found.marks = marksOfChange(old, source, original.suspects);
    found.suspectLines = [];
    // It is kept at once, since time may run out before its why is known.
    const { rules } = draft;
    const fix = { ...diffOf(old, source), source, changes: rules.length, rules, why: null };
    keep(fix);
    keep({ ...fix, why: await explain(original, running.loaded, settings) });
    return true;
  }

  /** Judges a draft afresh, just as `check` would. */
  private async judge({ text, line }: Draft): Promise<Judged> {
    const asked = this.settings.line === undefined ? undefined : line;
    const settings = {
      ...this.settings,
      line: asked,
      budgetMs: this.timeLeft(),
      onProgress: undefined,
    };
    const judged =
      this.judgements.get(text) ?? (await judge({ ...this.submission, text }, settings, this.host));
    this.judgements.set(text, judged);
    return judged;
  }

  private report(news: Partial<SearchProgress>): void {
    this.progress = { ...this.progress, ...news };
    this.settings.onSearch?.(this.progress);
  }
}

function failingShare({ wrong, games }: Result): number {
  return wrong / games;
}
