import type { Judged } from '../../src/check/judge.js';
import type { Attempt } from '../../src/check/load/attempts.js';
import type { Fix, Fixes } from '../../src/fix/found.js';
import type { Marks } from '../../src/fix/search/marks.js';
import type { Review } from '../../src/review/review.js';
import type { Trace } from '../../src/trace/trace.js';
import { targetIn, type Choice, type Target } from './choice.js';
import { codeOf, isSameCode, runsInBrowser, type Code, type Draft } from './code.js';
import { KeptFindings, outcomeOf, type Findings } from './findings.js';
import type { Outcome, Version } from './version-store.js';
import type { Versions } from './versions.js';

/** What is true of a version now. The pane draws this of the editor's, and the list of each row's. */
export type State =
  | { readonly kind: 'unchecked' }
  /** `failure` is a game that it has failed so far. */
  | { readonly kind: 'checking'; readonly failure: string | null }
  | { readonly kind: 'judged'; readonly outcome: Outcome; readonly findings: Findings }
  /** It was checked, but only the outcome is left, as after a reload. */
  | { readonly kind: 'remembered'; readonly outcome: Outcome };

/** A job belongs to the text that it began on, whatever the editor holds by now. */
export interface Job {
  readonly kind: 'check' | 'trace' | 'fix' | 'review';
  readonly draft: Draft;
  /** It multiplies the budget. */
  readonly patience: number;
  /** It is given when the job ends, in whatever way. */
  readonly signal: AbortSignal;
}

/** What does one job. */
export interface Work {
  attemptsIn(code: Code): Promise<readonly Attempt[]>;
  check(target: Target, onFailure: (game: string) => void): Promise<Judged>;
  /** The steps come first, and `onSteps` has them while the marks are looked for. */
  trace(findings: Findings, onSteps: (trace: Trace) => void): Promise<Marks>;
  fix(findings: Findings): Promise<Fixes>;
  review(findings: Findings): Promise<Review>;
}

export interface Surroundings {
  workFor(job: Job): Promise<Work>;
  onChange(): void;
  onError(error: unknown): void;
}

/** Runs one job at a time, in place of the last, and keeps what each has found. It draws nothing. */
export class Checks {
  private running: { job: Job; ender: AbortController; failure: string | null } | null = null;
  private readonly kept = new KeptFindings();
  /** That of the last report shown. It goes on to whatever is typed from there. */
  private choice: Choice | null = null;

  constructor(
    private readonly versions: Versions,
    private readonly around: Surroundings,
  ) {}

  get job(): Job | null {
    return this.running?.job ?? null;
  }

  /** Of the editor's text. */
  get state(): State {
    const { current } = this.versions;
    return this.stateOf(this.versions.list().find(({ text }) => text === current.text) ?? current);
  }

  stateOf(version: Version): State {
    const { job, failure = null } = this.running ?? {};
    if (job?.kind === 'check' && isSameCode(job.draft, version))
      return { kind: 'checking', failure };
    const findings = this.kept.of(version);
    if (findings) return { kind: 'judged', outcome: outcomeOf(findings), findings };
    const { outcome } = version;
    return outcome ? { kind: 'remembered', outcome } : { kind: 'unchecked' };
  }

  /** To be called whenever the editor's text has changed. */
  update(): void {
    const { state } = this;
    if (state.kind === 'judged') this.choice = state.findings.choice;
    if (state.kind === 'remembered') {
      const { line } = state.outcome;
      this.choice = line === undefined ? null : { line, code: codeOf(this.versions.current) };
    }
    this.around.onChange();
  }

  /** Each of the jobs tells whether it ran to its end. */
  async check(chosen?: Target, patience: number = 1): Promise<boolean> {
    this.versions.keep();
    const draft = this.versions.current;
    const code = codeOf(draft);
    if (!runsInBrowser(code)) return true;
    if (chosen) this.choice = { ...chosen, code };
    const { choice } = this;
    return this.run('check', draft, patience, async (work, signal) => {
      const target = await targetIn(code, choice, (other) => work.attemptsIn(other));
      const judged = await work.check(target, (game) => {
        if (signal.aborted || this.running!.failure === game) return;
        this.running!.failure = game;
        this.around.onChange();
      });
      signal.throwIfAborted();
      // A choice outlives a slip that hides the attempts, but not a report on another attempt.
      const isDropped = !(target.line ?? target.function) && judged.result.function !== null;
      this.add({ draft, choice: isDropped ? null : choice, target, judged });
    });
  }

  /** To be called once the editor holds the fixed text, whose proof was a check like any other. */
  adopt({ proof }: Fix, { choice, target, judged }: Findings): void {
    this.choice = choice;
    // A proof is of one attempt alone, and the report tells of them all.
    if (judged.result.attempts || target.line !== undefined) return void this.check();
    this.versions.keep();
    this.add({ draft: this.versions.current, choice, target, judged: proof });
    this.update();
  }

  trace(findings: Findings, onSteps: () => void): Promise<boolean> {
    return this.run('trace', findings.draft, 1, async (work) => {
      const marks = await work.trace(findings, (trace) => {
        findings.trace = trace;
        this.around.onChange();
        onSteps();
      });
      findings.trace &&= { ...findings.trace, marks };
    });
  }

  fix(findings: Findings, patience: number): Promise<boolean> {
    return this.run('fix', findings.draft, patience, async (work, signal) => {
      const fixes = await work.fix(findings);
      signal.throwIfAborted();
      findings.fixes = fixes;
      findings.trace &&= { ...findings.trace, marks: fixes.marks };
    });
  }

  review(findings: Findings): Promise<boolean> {
    return this.run('review', findings.draft, 1, async (work) => {
      findings.review = await work.review(findings);
    });
  }

  stop(): void {
    this.running?.ender.abort();
    this.running = null;
    this.update();
  }

  private add(findings: Findings): void {
    this.kept.add(findings);
    this.versions.noteOutcome(findings.draft, outcomeOf(findings));
  }

  private async run(
    kind: Job['kind'],
    draft: Draft,
    patience: number,
    steps: (work: Work, signal: AbortSignal) => Promise<void>,
  ): Promise<boolean> {
    const ender = new AbortController();
    const { signal } = ender;
    const job = { kind, draft, patience, signal };
    this.running?.ender.abort();
    this.running = { job, ender, failure: null };
    this.around.onChange();
    try {
      const work = await this.around.workFor(job);
      signal.throwIfAborted();
      await steps(work, signal);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.around.onError(error);
      return false;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }
}
