import { check } from '../../src/check/check.js';
import type { Judged } from '../../src/check/judge.js';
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
import { findMarks } from '../../src/trace/marking.js';
import type { Trace } from '../../src/trace/trace.js';
import { lang, say } from '../lang.js';
import type { Findings } from './findings.js';
import { PageHost } from './host.js';
import type { Status } from './status.js';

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

/** One job on one text. `patience` multiplies its budget. */
export class PageJob {
  constructor(
    private readonly findings: Findings,
    private readonly status: Status,
    private readonly signal: AbortSignal,
    private readonly patience: number,
  ) {
    host.serve(signal, (bytes, isRestart) =>
      status.show(isRestart ? say.restartingPython : say.loadingPython, bytes / PYTHON_BYTES),
    );
  }

  check(onFailure: (game: string) => void): Promise<Judged> {
    const onProgress = (step: Progress): void => {
      this.status.show(checkMessages[lang].progress(step), step.games / step.total);
      if (step.failure) onFailure(step.failure);
    };
    return check(this.findings.code, { ...this.settings('check'), onProgress }, host);
  }

  /** The steps come first, and `onSteps` has them while the marks are looked for. */
  async trace(onSteps: (trace: Trace) => void): Promise<Marks> {
    const [judged, settings] = [this.findings.judged!, this.settings('check')];
    const observed = await observe(judged, settings);
    this.signal.throwIfAborted();
    // The marks must not disagree with a fix that is on the page.
    const known = this.findings.fixes?.marks ?? null;
    onSteps({ ...observed, marks: known });
    this.status.show(say.findingMarks);
    return known ?? findMarks(judged, observed, settings);
  }

  fix(): Promise<Fixes> {
    const { code, judged } = this.findings;
    const onSearch = (step: SearchProgress): void => {
      const share = step.stage === 'proving' ? undefined : step.tried / step.total;
      this.status.show(fixMessages[lang].searching(step), share);
    };
    return fix(code, { ...this.settings('fix'), onSearch }, host, judged);
  }

  review(): Promise<Review> {
    const approachesIn = ({ name: language }: Language): Approach[] => {
      const files = Object.entries(APPROACHES).filter(([file]) => file.includes(`/${language}/`));
      const nameOf = (file: string): string => /([^/]+)\.\w+$/.exec(file)![1]!;
      return files.map(([file, text]) => ({ name: nameOf(file), file, text, host }));
    };
    return review(this.findings.judged!, this.settings('check'), approachesIn);
  }

  private settings(job: keyof typeof DEFAULT_BUDGET): Settings {
    const options = { ...this.findings.choice, signal: this.signal };
    const settings = settingsOf(options, DEFAULT_BUDGET[job] * this.patience);
    return { ...settings, ...globalThis.stardartConditions };
  }
}
