import type { Verdict } from '../../src/check/result.js';
import { checkMessages } from '../../src/output/messages/check.js';
import { CannotRun } from '../../src/syntax/reason.js';
import type { Trace } from '../../src/trace/trace.js';
import { button, html, onceButton, redraw, type Child } from '../dom.js';
import { inEachLang, lang, say } from '../lang.js';
import { linkTo } from '../link.js';
import { markRunning } from '../storage.js';
import type { LineMark } from './editor.js';
import { FindingsByCode, type AttemptChoice, type Code, type Findings } from './findings.js';
import { elsewhereView } from './other-languages.js';
import type { Status } from './status.js';
import type * as Jobs from './jobs.js';

/** Each time that the user goes on, the budget grows so many times. */
const MORE_TIME = 3;

/** What the pane needs of the editor and its versions. */
export interface Desk {
  code(): Code;
  replace(text: string): void;
  mark(marks: readonly LineMark[]): void;
  onCheck(): void;
  onVerdict(text: string, verdict: Verdict): void;
}

/** Draws what is known of the text in the editor, and of no other. */
export class ReportPane {
  readonly element = html('div', { class: 'outcome', 'aria-live': 'polite', tabindex: -1 });
  /** It stands by the editor, whose lines it annotates. */
  readonly traceElement = html('div', { tabindex: -1 });
  private readonly known = new FindingsByCode();
  private jobs: typeof Jobs | null = null;
  private applied: { from: string; to: string } | null = null;
  private patience = 1;
  private drawnFor: unknown[] = [];
  private traceDrawnFor: unknown[] = [];

  constructor(
    private readonly status: Status,
    private readonly desk: Desk,
  ) {
    inEachLang(() => this.draw());
  }

  async check(choice: AttemptChoice = {}, patience: number = 1): Promise<void> {
    const code = this.desk.code();
    if (code.text.trim() === '') return this.status.notify('emptySource');
    this.desk.onCheck();
    this.status.stop();
    const findings = this.known.start(code, choice);
    this.draw();
    const onFailure = (game: string): void => {
      findings.failure = game;
      this.draw();
    };
    const judged = code.language.isScript
      ? await this.run(findings, (job) => job.check(onFailure), patience)
      : null;
    if (judged?.result.reason?.code === 'broken-install') return this.status.notify('couldNotLoad');
    if (judged) {
      findings.judged = judged;
      this.desk.onVerdict(code.text, judged.result.verdict);
    }
    this.draw();
    this.element.querySelector('header')?.scrollIntoView({ block: 'nearest' });
  }

  draw(): void {
    const code = this.desk.code();
    const findings = this.known.of(code);
    const { judged, failure, trace, fixes, review } = findings ?? {};
    const isApplied = this.applied?.to === code.text;
    // Drawing at each key press would have a screen reader say it all again.
    const isNew = (state: unknown[], drawn: unknown[]): boolean =>
      state.some((part, index) => part !== drawn[index]);
    const traceState = [lang, findings, judged, trace];
    if (isNew(traceState, this.traceDrawnFor)) this.drawTrace(findings);
    this.traceDrawnFor = traceState;
    const state = [lang, findings, judged, failure, fixes, review, isApplied, this.known.isEmpty];
    if (isNew(state, this.drawnFor))
      redraw(this.element, isApplied ? this.appliedView() : null, ...this.views(findings));
    this.drawnFor = state;
  }

  private views(findings: Findings | undefined): Child[] {
    if (!findings) {
      if (this.known.isEmpty) return [html('p', { class: 'placeholder' }, say.placeholder)];
      const again = button({ class: 'small' }, () => void this.check(), say.checkAgain);
      return [html('p', { class: 'notice out-of-date' }, html('span', {}, say.outOfDate), again)];
    }
    const { code, choice, failure, judged, fixes, review } = findings;
    if (!code.language.isScript) return [elsewhereView(code.language)];
    if (!judged) return [failure ? earlyView(failure) : null];

    const { fixView, reportView, reviewView } = this.jobs!;
    const apply = (to: string): void => {
      this.applied = { from: code.text, to };
      this.desk.replace(to);
    };
    const report = reportView(judged.result, {
      choose: (other) => void this.check(other),
      goOn: () => void this.check(choice, this.patience * MORE_TIME),
      trace: () => void this.showTrace(findings),
      fix: () => void this.findFix(findings, 1),
      review: () => void this.showReview(findings),
    });
    const goOn = (): void => void this.findFix(findings, this.patience * MORE_TIME);
    return [
      fixes ? fixView(fixes, { apply, goOn }) : null,
      report,
      review ? reviewView(review) : null,
    ];
  }

  private appliedView(): HTMLElement {
    const { from } = this.applied!;
    const undo = onceButton({ 'data-focus': 'apply' }, () => this.desk.replace(from), say.undo);
    return html('p', { class: 'notice applied' }, undo, html('span', {}, say.applied));
  }

  private drawTrace(findings: Findings | undefined): void {
    const { reason, failedLoad, firstCrash } = findings?.judged?.result ?? {};
    const line = reason?.code === 'compile-error' ? reason.line : (failedLoad ?? firstCrash)?.line;
    const close = (): void => {
      findings!.trace = undefined;
      this.draw();
    };
    this.desk.mark(line ? [{ line, tone: 'error' }] : []);
    const mark = (marks: LineMark[]): void => this.desk.mark(marks);
    const view = findings?.trace ? this.jobs!.traceView(findings.trace, mark, close) : null;
    redraw(this.traceElement, view);
  }

  private async showTrace(findings: Findings): Promise<void> {
    const onSteps = (trace: Trace): void => {
      findings.trace = trace;
      this.draw();
      this.traceElement.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
      this.traceElement.firstElementChild?.scrollIntoView({ block: 'nearest' });
    };
    const marks = await this.run(findings, (job) => job.trace(onSteps));
    if (marks && findings.trace) findings.trace = { ...findings.trace, marks };
    this.draw();
  }

  private async findFix(findings: Findings, patience: number): Promise<void> {
    findings.fixes = (await this.run(findings, (job) => job.fix(), patience)) ?? findings.fixes;
    const { trace, fixes } = findings;
    if (trace && fixes) findings.trace = { ...trace, marks: fixes.marks };
    this.draw();
    this.element.querySelector('.fix')?.scrollIntoView({ block: 'nearest' });
  }

  private async showReview(findings: Findings): Promise<void> {
    findings.review = (await this.run(findings, (job) => job.review())) ?? findings.review;
    this.draw();
    this.element.querySelector('.review')?.scrollIntoView({ block: 'nearest' });
  }

  /** Runs one job at a time, in place of the last. Null if it was stopped, or could not be done. */
  private async run<Found>(
    findings: Findings,
    work: (job: Jobs.PageJob) => Promise<Found>,
    patience: number = 1,
  ): Promise<Found | null> {
    const { status } = this;
    const signal = status.start();
    this.patience = patience;
    markRunning(signal);
    status.show(checkMessages[lang].building);
    try {
      this.jobs ??= await import('./jobs.js');
      signal.throwIfAborted();
      const found = await work(new this.jobs.PageJob(findings, status, signal, patience));
      return signal.aborted ? null : found;
    } catch (error) {
      const isOffline = error instanceof CannotRun || /import/i.test(String(error));
      if (!signal.aborted)
        status.notify(isOffline ? 'couldNotLoad' : () => say.couldNotRun(String(error)));
      return null;
    } finally {
      if (!signal.aborted) status.stop();
    }
  }
}

function earlyView(game: string): HTMLElement {
  const link = html('a', { class: 'mono', href: linkTo(game) }, game);
  const failure = html('b', {}, say.failsOn, ' ', link);
  return html('p', { class: 'notice early bad' }, failure, ' ', say.stillCounting);
}
