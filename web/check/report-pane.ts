import type { Fix } from '../../src/fix/found.js';
import { CannotRun } from '../../src/syntax/reason.js';
import { button, html, isNew, onceButton, redraw, type Child } from '../dom.js';
import { lang, say } from '../lang.js';
import { linkTo } from '../link.js';
import { markRunning } from '../storage.js';
import { Checks, type Job, type State, type Work } from './checks.js';
import type { Target } from './choice.js';
import { codeOf, isSameCode, runsInBrowser, type Code, type Draft } from './code.js';
import type { LineMark } from './editor.js';
import type { Findings } from './findings.js';
import type * as Jobs from './jobs.js';
import { elsewhereView } from './other-languages.js';
import { outcomeView } from './outcome-view.js';
import { Status } from './status.js';
import type { Versions } from './versions.js';

/** Each time that the user goes on, the budget grows so many times. */
const MORE_TIME = 3;

/** What the pane needs of the view around it. */
export interface Desk {
  replace(draft: Draft): void;
  mark(marks: readonly LineMark[]): void;
  /** Draws all that follows the state of the checks, this pane too. */
  draw(): void;
}

/** Draws the state of the text in the editor, and of no other. */
export class ReportPane {
  readonly element = html('div', { class: 'outcome', 'aria-live': 'polite', tabindex: -1 });
  /** It stands by the editor, whose lines it annotates. */
  readonly traceElement = html('div', { tabindex: -1 });
  readonly status = new Status(() => this.stop());
  readonly checks: Checks;
  private jobs: typeof Jobs | null = null;
  private applied: { from: Draft; to: Draft } | null = null;
  private patience = 1;
  private drawnFor: unknown[] = [];
  private traceDrawnFor: unknown[] = [];

  constructor(
    private readonly versions: Versions,
    private readonly desk: Desk,
  ) {
    this.checks = new Checks(versions, {
      workFor: (job) => this.workFor(job),
      onChange: () => desk.draw(),
      onError: (error) => {
        const isOffline = error instanceof CannotRun || /import/i.test(String(error));
        this.status.notify(isOffline ? 'couldNotLoad' : () => say.couldNotRun(String(error)));
      },
    });
  }

  check(chosen?: Target, patience?: number): void {
    if (this.versions.current.text.trim() === '') this.status.notify('emptySource');
    else void this.reveal(this.checks.check(chosen, patience), 'header');
  }

  draw(): void {
    const { current } = this.versions;
    const { state, job } = this.checks;
    this.status.draw(job, job !== null && !isSameCode(job.draft, current));

    const code = codeOf(current);
    const findings = state.kind === 'judged' ? state.findings : undefined;
    const { trace, fixes, review } = findings ?? {};
    const isApplied = this.applied !== null && isSameCode(this.applied.to, current);
    // Drawing at each key press would have a screen reader say it all again.
    const ofTrace = [lang, findings, trace];
    if (isNew(ofTrace, this.traceDrawnFor)) this.drawTrace(findings);
    this.traceDrawnFor = ofTrace;
    const ofCode = [code.language, code.foreign, code.text.trim() === '', isApplied];
    const ofState = findings ? [findings, !trace, fixes, review] : [JSON.stringify(state)];
    const parts = [lang, ...ofCode, ...ofState];
    if (isNew(parts, this.drawnFor))
      redraw(this.element, isApplied ? this.appliedView() : null, ...this.views(code, state));
    this.drawnFor = parts;
  }

  private views(code: Code, state: State): (Node | null)[] {
    if (code.text.trim() === '') return [html('p', { class: 'placeholder' }, say.placeholder)];
    if (!runsInBrowser(code)) return [elsewhereView(code)];
    const offer = (label: string, ...content: Child[]): HTMLElement => {
      const check = button({ class: 'small' }, () => this.check(), label);
      return html('p', { class: 'notice out-of-date' }, html('span', {}, ...content), check);
    };
    switch (state.kind) {
      case 'unchecked':
        return [offer(say.checkIt, say.outOfDate)];
      case 'remembered':
        return [offer(say.checkAgain, say.checkedEarlier, ...outcomeView(state.outcome))];
      case 'checking':
        return [state.failure ? earlyView(state.failure) : null];
      case 'judged':
        return this.findingsViews(state.findings);
    }
  }

  private findingsViews(findings: Findings): (Node | null)[] {
    const { fixView, reportView, reviewView } = this.jobs!;
    const { judged, trace, fixes, review } = findings;
    const findFix = (patience: number): void =>
      void this.reveal(this.checks.fix(findings, patience), '.fix');
    const report = reportView(judged.result, {
      choose: (target) => this.check(target),
      goOn: () => this.check(undefined, this.patience * MORE_TIME),
      trace: () => void this.checks.trace(findings, () => this.revealTrace()),
      fix: () => findFix(1),
      review: () => void this.reveal(this.checks.review(findings), '.review'),
    });
    const fixActions = {
      apply: (fix: Fix): void => this.apply(fix, findings),
      goOn: (): void => findFix(this.patience * MORE_TIME),
    };
    return [
      // An open trace has the lead already.
      fixes ? fixView(fixes, !trace, fixActions) : null,
      report,
      review ? reviewView(review) : null,
    ];
  }

  private apply(fix: Fix, findings: Findings): void {
    const from = this.versions.current;
    this.applied = { from, to: { text: fix.source, language: from.language } };
    this.desk.replace(this.applied.to);
    this.checks.adopt(fix, findings);
    this.goTo('.applied');
  }

  private appliedView(): HTMLElement {
    const { from } = this.applied!;
    const undo = (): void => {
      this.desk.replace(from);
      this.goTo('.fix, .notice');
    };
    const content = [html('span', {}, say.applied), onceButton({ class: 'small' }, undo, say.undo)];
    return html(
      'p',
      { class: 'notice applied', tabindex: -1, 'data-focus': 'applied' },
      ...content,
    );
  }

  private drawTrace(findings: Findings | undefined): void {
    const { reason, failedLoad, firstCrash } = findings?.judged.result ?? {};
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

  private stop(): void {
    const { state } = this.checks;
    const failure = state.kind === 'checking' && state.failure;
    this.checks.stop();
    this.status.notify(() => (failure ? say.stoppedAfter(failure) : say.stopped));
  }

  private async workFor(job: Job): Promise<Work> {
    this.patience = job.patience;
    markRunning(job.signal);
    this.jobs ??= await import('./jobs.js');
    job.signal.throwIfAborted();
    return new this.jobs.PageWork(job, (step, share) => this.status.show(job, step, share));
  }

  /** Scrolls to what a job has found, unless the user has gone on to other code. */
  private async reveal(job: Promise<boolean>, selector: string): Promise<void> {
    const draft = this.versions.current;
    if ((await job) && isSameCode(draft, this.versions.current))
      this.element.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }

  private revealTrace(): void {
    this.traceElement.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    this.traceElement.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }

  /** The focus goes to no button, so that a second Enter does nothing. */
  private goTo(selector: string): void {
    const part = this.element.querySelector<HTMLElement>(selector);
    part?.setAttribute('tabindex', '-1');
    part?.focus({ preventScroll: true });
    this.element.querySelector('header')?.scrollIntoView({ block: 'nearest' });
    part?.scrollIntoView({ block: 'nearest' });
  }
}

function earlyView(game: string): HTMLElement {
  const link = html('a', { class: 'mono', href: linkTo(game) }, game);
  const failure = html('b', {}, say.failsOn, ' ', link);
  return html('p', { class: 'notice early bad' }, failure, ' ', say.stillCounting);
}
