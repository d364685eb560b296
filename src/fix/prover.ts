import { judge, type Judged } from '../check/judge.js';
import type { Submission } from '../check/load/copy.js';
import type { Settings } from '../check/options.js';
import { isRight } from '../check/result.js';
import type { Observed } from '../observe/observe.js';
import type { Host } from '../run/host.js';
import { diffOf, lineBefore } from './explain/diff.js';
import { explain } from './explain/why.js';
import type { Fix, FixesSoFar } from './found.js';
import { marksOfChange } from './search/marks.js';
import { hasNewWarning, runningOf, type Draft } from './search/proof.js';

const MOST_FIXES = 3;
/** Another fix is shown only if it is nearly as plain as the best. */
const COST_MARGIN = 0.4;

/** Judges drafts afresh, just as `check` would, and adds those that are right to what is `found`. */
export class Prover {
  /** A draft that failed its proof need not be judged again to be built on. */
  private readonly judgements = new Map<string, Judged>();

  constructor(
    private readonly submission: Submission,
    private readonly found: FixesSoFar,
    private readonly timeLeft: () => number,
    private readonly settings: Settings,
    private readonly host: Host,
  ) {}

  async judge(draft: Draft): Promise<Judged> {
    const { text } = draft;
    // An edit may have moved the attempt that was asked for.
    const line = this.settings.line === undefined ? undefined : draft.line;
    const settings = { ...this.settings, line, budgetMs: this.timeLeft(), onProgress: undefined };
    const judged =
      this.judgements.get(text) ?? (await judge({ ...this.submission, text }, settings, this.host));
    this.judgements.set(text, judged);
    return judged;
  }

  /** Beside the fixes that there are, another must be nearly as plain, of another kind and elsewhere. */
  isWorthShowing({ text, rules }: Draft, extraCost: number): boolean {
    const { fixes } = this.found;
    const { lines } = diffOf(this.submission.text, text);
    const isOther = (fix: Fix): boolean =>
      fix.changes === 1 &&
      fix.rules[0] !== rules[0] &&
      !fix.lines.some((line) => lines.includes(line));
    return fixes.length < MOST_FIXES && extraCost <= COST_MARGIN && fixes.every(isOther);
  }

  /** Keeps a draft if it is right on every game that was run. `original` is the user's own trace. */
  async keepIfRight(draft: Draft, original: Observed): Promise<boolean> {
    const { found } = this;
    const judged = await this.judge(draft);
    const { result } = judged;
    const [old, source] = [this.submission.text, draft.text];
    const running = runningOf(draft, judged);
    const toOldLine = (line: number): number | null => lineBefore(old, source, line);
    if (!running || !isRight(result) || hasNewWarning(result, found.check, toOldLine)) return false;

    const { fixes } = found;
    const keep = (fix: Fix): void => {
      if (result.verdict === 'correct') found.fixes = [...fixes, fix];
      else if (fixes.length === 0) found.likelyFix = { ...fix, games: result.games };
    };
    if (fixes.length === 0) found.marks = marksOfChange(old, source, original.suspects);
    found.suspectLines = [];
    // It is kept at once, since time may run out before its why is known.
    const { rules } = draft;
    const fix = { ...diffOf(old, source), source, changes: rules.length, rules, proof: judged };
    keep({ ...fix, why: null });
    keep({ ...fix, why: await explain(original, running.loaded, this.settings) });
    return true;
  }
}
