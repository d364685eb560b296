import { withAttempts } from '../check/check.js';
import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { FixSettings, SearchProgress } from '../check/options.js';
import { hasWarning, isRight, notRun, type Result } from '../check/result.js';
import { allScores, gameIndex } from '../game/games.js';
import { likeliestSuspects, observe, type Observed } from '../observe/observe.js';
import { endsWithin } from '../run/clock.js';
import type { Host } from '../run/host.js';
import { diffOf } from './explain/diff.js';
import { unfixed, type Fixes, type FixesSoFar } from './found.js';
import { Prover } from './prover.js';
import { RULES } from './rules/table.js';
import { searchChanges } from './search/changes.js';
import { marksOfChange } from './search/marks.js';
import { runningOf, withChange, type Draft } from './search/proof.js';
import type { Search, Sifted } from './search/search.js';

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
  return fixer.inTime(fixer.fixFrom(draft, judged), judged.tookMs);
}

/** The search for one more change to a draft. */
interface Round {
  readonly search: Search;
  readonly judged: Judged;
  /** The trace of the user's own text. */
  readonly original: Observed;
  readonly draftOf: (candidate: Sifted) => Draft;
}

class Fixer {
  private readonly found: FixesSoFar;
  private readonly prover: Prover;
  private searchEndsAt: number;
  private wasCutShort = false;
  private progress: SearchProgress = { stage: 'searching', tried: 0, total: 0 };

  constructor(
    submission: Submission,
    { result, tookMs }: Judged,
    private readonly endsAt: number,
    private readonly settings: FixSettings,
    host: Host,
  ) {
    this.found = unfixed(result);
    this.prover = new Prover(submission, this.found, () => this.timeUntil(endsAt), settings, host);
    const { clock, waits, patience = Infinity } = settings;
    this.searchEndsAt = Math.min(endsAt, clock() + Math.max(waits.searchMs, patience * tookMs));
  }

  /** Looks for one more change. `earlier` is the trace of the user's own text, if this is not it. */
  async fixFrom(draft: Draft, judged: Judged, earlier?: Observed): Promise<void> {
    const { found, settings } = this;
    const { answers, result } = judged;
    const running = runningOf(draft, judged);
    if (!running || !answers || isRight(result)) return;

    // 1. Trace it, to learn what its variables hold and where the fault may be.
    const observed = await observe(judged, settings);
    const original = earlier ?? observed;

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
    if (!earlier) Object.assign(found, { lead: observed.lead, offLimits, sharedLines });

    // 3. Prove those that mend every failure, on all games.
    const draftOf = (candidate: Sifted): Draft => withChange(draft, candidate, running);
    for await (const whole of search.waves()) {
      await this.proveAll(whole, { search, judged, original, draftOf });
      if (found.fixes.length > 0 || found.likelyFix) return;
      // A search that is getting somewhere may take the whole budget.
      if (search.mostHelpful) this.searchEndsAt = this.endsAt;
    }

    // 4. Two faults need two changes, so go on from the change that mends most.
    const partial = search.mostHelpful && draftOf(search.mostHelpful);
    if (!earlier) {
      found.suspectLines = partial ? diffOf(draft.text, partial.text).lines : [];
      found.marks = partial
        ? marksOfChange(draft.text, partial.text, observed.suspects)
        : { lines: await likeliestSuspects(observed, answers), isGap: false };
    }
    if (partial && partial.rules.length < MOST_CHANGES && !this.mustStop())
      await this.fixFrom(partial, await this.prover.judge(partial), original);
  }

  /**
   * What has been found when the work or its time ends. A compiler cannot be told to hurry, so a
   * search is left behind `graceMs` after its end. A proof may take the rest of the budget.
   */
  async inTime(work: Promise<void>, graceMs: number): Promise<Fixes> {
    const endsBy = (time: number): Promise<boolean> => endsWithin(this.timeUntil(time) + 1, work);
    let isDone = await endsBy(Math.min(this.endsAt, this.searchEndsAt + graceMs));
    const mayGoOn = this.progress.stage === 'proving' || this.searchEndsAt === this.endsAt;
    if (!isDone && mayGoOn) isDone = await endsBy(this.endsAt);
    const isOutOfTime = this.found.fixes.length === 0 && (!isDone || this.wasCutShort);
    return { ...this.found, isOutOfTime };
  }

  private async proveAll(whole: Sifted[], round: Round): Promise<void> {
    const { found, prover } = this;
    let best: Sifted | undefined;
    let left = whole;
    for (
      let next = left.shift();
      next && !found.likelyFix && !this.mustStop();
      next = left.shift()
    ) {
      const draft = round.draftOf(next);
      if (best && !prover.isWorthShowing(draft, next.cost - best.cost)) continue;
      this.report({ stage: 'proving' });
      if (await prover.keepIfRight(draft, round.original)) best ??= next;
      if (!best) left = await learnFrom(next, (await prover.judge(draft)).result, left, round);
    }
  }

  /** It is asked only where there is more to try. */
  private mustStop(): boolean {
    this.settings.signal?.throwIfAborted();
    const isOver = this.settings.clock() > this.searchEndsAt;
    this.wasCutShort ||= isOver;
    return isOver;
  }

  private timeUntil(time: number): number {
    return Math.max(1, time - this.settings.clock());
  }

  private report(news: Partial<SearchProgress>): void {
    this.progress = { ...this.progress, ...news };
    this.settings.onSearch?.(this.progress);
  }
}

/** The sieve learns the game that failed a proof. This gives those of the `rest` that pass it. */
async function learnFrom(
  failed: Sifted,
  proof: Result,
  rest: Sifted[],
  { search, judged }: Round,
): Promise<Sifted[]> {
  if (!proof.counterexample) return rest;
  const game = gameIndex(proof.counterexample.game);
  const shareOf = ({ wrong, games }: Result): number => wrong / games;
  // If that game failed before too, the change has only left a second fault.
  if (judged.answers?.[game] !== allScores()[game])
    search.consider({ ...failed, gain: 1 - shareOf(proof) / shareOf(judged.result) });
  return search.learn(game, rest);
}
