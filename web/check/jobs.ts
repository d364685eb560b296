import { check } from '../../src/check/check.js';
import type { Judged } from '../../src/check/judge.js';
import { listAttempts, type Attempt } from '../../src/check/load/attempts.js';
import {
  DEFAULT_BUDGET,
  settingsOf,
  type SearchProgress,
  type Settings,
} from '../../src/check/options.js';
import type { Progress } from '../../src/check/sweep/trial.js';
import { fix } from '../../src/fix/fix.js';
import type { Fixes } from '../../src/fix/found.js';
import type { Marks } from '../../src/fix/search/marks.js';
import type { Language } from '../../src/languages/language.js';
import { checkMessages } from '../../src/output/messages/check.js';
import { fixMessages } from '../../src/output/messages/fix.js';
import type { Approach } from '../../src/review/comparison.js';
import { review, type Review } from '../../src/review/review.js';
import { observe } from '../../src/observe/observe.js';
import { CannotRun } from '../../src/syntax/reason.js';
import { findMarks } from '../../src/trace/marking.js';
import type { Trace } from '../../src/trace/trace.js';
import { lang, say } from '../lang.js';
import type { Job, Work } from './checks.js';
import type { Target } from './choice.js';
import { codeOf, type Code } from './code.js';
import type { Findings } from './findings.js';
import { PageHost } from './host.js';

// The judge and its views, which the page loads on first use.

export { fixView } from './fix-view.js';
export { reportView } from './report-view.js';
export { reviewView } from './review-view.js';
export { traceView } from './trace-view.js';

/** What Pyodide downloads, near enough for a progress bar. */
const PYTHON_BYTES = 12_300_000;
const APPROACHES = import.meta.glob<string>(
  '../../examples/{javascript,typescript,python}/*.{js,ts,py}',
  { query: '?raw', import: 'default', eager: true },
);
const host = new PageHost();

declare global {
  /** Tests put in fewer games and shorter waits. A solution runs in a worker, and cannot reach it. */
  var stardartConditions: Partial<Settings> | undefined;
}

/** One job on one text. `show` is told of its progress. */
export class PageWork implements Work {
  private readonly code: Code;

  constructor(
    private readonly job: Job,
    private readonly show: (text: string, share?: number) => void,
  ) {
    this.code = codeOf(job.draft);
    host.serve(job.signal, (bytes, isRestart) =>
      show(isRestart ? say.restartingPython : say.loadingPython, bytes / PYTHON_BYTES),
    );
  }

  attemptsIn(code: Code): Promise<Attempt[]> {
    // The check will say why the text cannot be read.
    return listAttempts(code, this.settings({}), host).catch(() => []);
  }

  async check(target: Target, onFailure: (game: string) => void): Promise<Judged> {
    const onProgress = (step: Progress): void => {
      // The pane names the game, for as long as the editor holds this text.
      this.show(checkMessages[lang].progress({ ...step, failure: null }), step.games / step.total);
      if (step.failure) onFailure(step.failure);
    };
    const judged = await check(this.code, { ...this.settings(target), onProgress }, host);
    // That is no verdict on the code.
    if (judged.result.reason?.code === 'broken-install') throw new CannotRun(judged.result.reason);
    return judged;
  }

  async trace(
    { judged, target, fixes }: Findings,
    onSteps: (trace: Trace) => void,
  ): Promise<Marks> {
    const settings = this.settings(target);
    const observed = await observe(judged, settings);
    this.job.signal.throwIfAborted();
    // The marks must not disagree with a fix that is on the page.
    const known = fixes?.marks ?? null;
    onSteps({ ...observed, marks: known });
    this.show(say.findingMarks);
    return known ?? findMarks(judged, observed, settings);
  }

  fix({ judged, target }: Findings): Promise<Fixes> {
    const onSearch = (step: SearchProgress): void => {
      const share = step.stage === 'proving' ? undefined : step.tried / step.total;
      this.show(fixMessages[lang].searching(step), share);
    };
    return fix(this.code, { ...this.settings(target), onSearch }, host, judged);
  }

  review({ judged, target }: Findings): Promise<Review> {
    const approachesIn = ({ name: language }: Language): Approach[] => {
      const files = Object.entries(APPROACHES).filter(([file]) => file.includes(`/${language}/`));
      const nameOf = (file: string): string => /([^/]+)\.\w+$/.exec(file)![1]!;
      return files.map(([file, text]) => ({ name: nameOf(file), file, text, host }));
    };
    return review(judged, this.settings(target), approachesIn);
  }

  private settings(target: Target): Settings {
    const { kind, patience, signal } = this.job;
    const budget = kind === 'fix' ? DEFAULT_BUDGET.fix : DEFAULT_BUDGET.check;
    const settings = settingsOf({ ...target, signal }, budget * patience);
    return { ...settings, ...globalThis.stardartConditions };
  }
}
