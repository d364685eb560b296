import { GAME_COUNT } from '../../src/game/games.js';
import type { Fixes } from '../../src/judge/fix.js';
import type { Submission } from '../../src/judge/copy.js';
import type { Result } from '../../src/judge/result.js';
import type { Trace } from '../../src/judge/trace.js';
import { checkMessages } from '../../src/messages/check.js';
import { repairMessages } from '../../src/messages/repair.js';
import type { Language } from '../../src/languages/language.js';
import type { Progress } from '../../src/trial/trial.js';
import { button, html } from '../dom.js';
import { inEachLang, lang, say } from '../lang.js';
import type { Editor, LineMark } from './editor.js';
import { fixView } from './fix-view.js';
import { runJob } from './job-runner.js';
import { elsewhereView } from './other-languages.js';
import { reportView } from './report-view.js';
import type { Status } from './status.js';
import { traceView } from './trace-view.js';

export interface Code extends Submission {
  readonly language: Language;
}

/** What is known of one version of the code. */
interface Known {
  readonly code: Code;
  readonly wanted?: string;
  /** Null for a language that the page cannot run. */
  readonly result: Result | null;
  readonly fixes?: Fixes;
}

/** The report, the trace and the fix, which are only ever true of the code that they were made for. */
export class ReportPane {
  readonly element = html('div', { class: 'outcome', 'aria-live': 'polite' });
  /** It stands by the editor, whose lines it annotates. */
  readonly traceElement = html('div');
  private known: Known | null = null;
  private trace: Trace | null = null;
  private drawnFor: unknown[] = [];

  constructor(
    private readonly status: Status,
    private readonly currentCode: () => Code,
    private readonly editor: () => Editor | null,
  ) {
    inEachLang(() => this.draw());
  }

  async check(wanted?: string): Promise<void> {
    const code = this.currentCode();
    this.known = this.trace = null;
    this.draw();
    if (code.text.trim() === '') return this.status.notify('emptySource');
    this.status.stop();
    let result: Result | null = null;
    if (code.language.isScript) {
      const judged = await runJob(this.status, ({ jobs, host, signal }) =>
        jobs.check(
          code,
          jobs.settingsOf({ function: wanted, signal, onProgress: this.onProgress }),
          host,
        ),
      );
      if (!judged) return;
      ({ result } = judged);
      if (result.reason?.code === 'broken-install') return this.status.notify('couldNotLoad');
    }
    this.known = { code, wanted, result };
    this.draw();
    this.element.querySelector('header')?.scrollIntoView({ block: 'nearest' });
  }

  draw(): void {
    const { known } = this;
    const { text, language } = this.currentCode();
    const isCurrent = known?.code.text === text && known.code.language === language;
    if (!isCurrent) this.trace = null;
    // Drawing at each key press would have a screen reader say it all again.
    const applied = known?.fixes?.fixes.find(({ source }) => source === text);
    const state = [lang, known, this.trace, isCurrent, known?.code.text === text, applied];
    if (state.every((part, index) => part === this.drawnFor[index])) return;
    this.drawnFor = state;

    this.drawTrace(isCurrent ? errorMarks(known.result) : []);
    if (!known)
      return this.element.replaceChildren(html('p', { class: 'placeholder' }, say.placeholder));

    const { code, result, fixes } = known;
    const canRepair = isCurrent && result?.counterexample;
    const report = result
      ? reportView(result, (name) => void this.check(name), canRepair ? this.actions(known) : null)
      : elsewhereView(code.language);
    report.classList.toggle('stale', !isCurrent);
    const edit = (source: string): void => this.editor()?.edit(source);
    const again = button({ class: 'small' }, () => void this.check(), say.checkAgain);
    this.element.replaceChildren(
      fixes ? fixView(fixes, { source: text, original: code.text, edit }) : '',
      isCurrent ? '' : html('p', { class: 'notice out-of-date' }, say.outOfDate, again),
      report,
    );
  }

  private actions(known: Known): HTMLElement {
    return html(
      'div',
      { class: 'actions' },
      button({}, () => void this.showTrace(known), say.showTrace),
      button({}, () => void this.findFix(known), say.findFix),
    );
  }

  private drawTrace(otherMarks: LineMark[]): void {
    const mark = (marks: LineMark[]): void => this.editor()?.mark(marks);
    const close = (): void => {
      this.trace = null;
      this.draw();
    };
    mark(otherMarks);
    this.traceElement.replaceChildren(this.trace ? traceView(this.trace, mark, close) : '');
  }

  private async showTrace({ code, wanted, result }: Known): Promise<void> {
    const game = result!.counterexample!.game;
    const trace = await runJob(this.status, ({ jobs, host, signal }) =>
      jobs.trace(code, jobs.settingsOf({ function: wanted, game, signal }), host),
    );
    if (!trace) return;
    if (!trace.run) return this.status.notify('couldNotLoad');
    this.trace = trace;
    this.draw();
    this.traceElement.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    this.traceElement.scrollIntoView({ block: 'nearest' });
  }

  private async findFix(known: Known): Promise<void> {
    const { status, onProgress } = this;
    const fixes = await runJob(status, ({ jobs, host, signal }) => {
      const settings = jobs.settingsOf(
        { function: known.wanted, signal, onProgress },
        jobs.DEFAULT_BUDGET.fix,
      );
      return jobs.fix(known.code, settings, host, (step) =>
        status.show(
          repairMessages[lang].searching(step),
          step.stage === 'proving' ? undefined : step.tried / step.total,
        ),
      );
    });
    if (!fixes) return;
    if (fixes.check.games === 0) return status.notify('couldNotLoad');
    this.known = { ...known, fixes };
    this.draw();
    this.element.firstElementChild!.scrollIntoView({ block: 'nearest' });
  }

  private readonly onProgress = (step: Progress): void =>
    this.status.show(checkMessages[lang].progress(step), step.games / GAME_COUNT);
}

function errorMarks(result: Result | null): LineMark[] {
  const crash = result?.failedLoad ?? result?.firstCrash;
  const line = result?.reason?.code === 'compile-error' ? result.reason.line : crash?.line;
  return line ? [{ line, tone: 'error' }] : [];
}
