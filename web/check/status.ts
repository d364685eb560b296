import type { Host } from '../../src/judge/host.js';
import { checkMessages } from '../../src/messages/check.js';
import { CannotRun } from '../../src/source/reason.js';
import { html } from '../dom.js';
import { inEachLang, labelled, lang, say } from '../lang.js';
import { markRunning } from '../storage.js';
import type * as Jobs from './jobs.js';

/** What Pyodide downloads, near enough for a progress bar. */
const PYTHON_BYTES = 12_300_000;

export interface Tools {
  readonly jobs: typeof Jobs;
  readonly host: Host;
  readonly signal: AbortSignal;
}

/** Runs one job at a time, and shows its progress, or a notice. */
export class Status {
  private readonly bar = labelled(html('progress'), () => say.run);
  private readonly count = html('span');
  private readonly progress = html('div', { class: 'progress', hidden: '' }, this.bar, this.count);
  private readonly notice = html('div', { role: 'status' });
  readonly element = html('div', { class: 'status' }, this.progress, this.notice);
  private noticeText: (() => string) | null = null;
  private running: AbortController | null = null;

  constructor(private readonly onBusy: (isBusy: boolean) => void) {
    inEachLang(() => this.drawNotice());
  }

  /** Resolves to null if the job was stopped, or could not be done. */
  async run<Found>(job: (tools: Tools) => Promise<Found>): Promise<Found | null> {
    this.stop();
    const running = (this.running = new AbortController());
    const { signal } = running;
    markRunning(signal);
    this.onBusy(true);
    this.progress.hidden = false;
    this.show(checkMessages[lang].building);
    this.element.scrollIntoView({ block: 'nearest' });
    try {
      const jobs = await import('./jobs.js');
      const onDownload = (bytes: number): void =>
        this.show(say.loadingPython, bytes / PYTHON_BYTES);
      const found = await job({ jobs, host: new jobs.PageHost(signal, onDownload), signal });
      return signal.aborted ? null : found;
    } catch (error) {
      const isOffline = error instanceof CannotRun || /import/i.test(String(error));
      if (!signal.aborted)
        this.notify(() => (isOffline ? say.couldNotLoad : say.couldNotRun(String(error))));
      return null;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  show(text: string, share?: number): void {
    this.count.textContent = text;
    if (share === undefined) this.bar.removeAttribute('value');
    else this.bar.value = share;
  }

  /** Ends any job, and shows a note instead. */
  notify(text: () => string): void {
    this.stop();
    this.noticeText = text;
    this.drawNotice();
    this.element.scrollIntoView({ block: 'nearest' });
  }

  stop(): void {
    this.running?.abort();
    this.running = null;
    this.progress.hidden = true;
    this.noticeText = null;
    this.drawNotice();
    this.onBusy(false);
  }

  private drawNotice(): void {
    this.notice.replaceChildren(
      this.noticeText ? html('p', { class: 'notice' }, this.noticeText()) : '',
    );
  }
}
