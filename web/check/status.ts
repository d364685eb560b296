import { button, html } from '../dom.js';
import { inEachLang, labelled, words, wordsOf, type Wording } from '../lang.js';

/** Shows a job's progress, or a notice. */
export class Status {
  private readonly bar = labelled(html('progress'), 'run');
  private readonly count = html('span');
  private readonly stopper = button({}, () => this.notify('stopped'), words('stop'));
  private readonly progress = html(
    'div',
    { class: 'progress', hidden: '' },
    this.bar,
    this.stopper,
    this.count,
  );
  private readonly notice = html('div', { role: 'status', tabindex: -1 });
  readonly element = html('div', { class: 'status' }, this.progress, this.notice);
  private noticeText: Wording | null = null;
  private running: AbortController | null = null;

  constructor() {
    inEachLang(() => this.drawNotice());
  }

  /** The signal is given when the progress is taken off the page. */
  start(): AbortSignal {
    this.stop();
    this.running = new AbortController();
    this.progress.hidden = false;
    this.progress.scrollIntoView({ block: 'nearest' });
    return this.running.signal;
  }

  show(text: string, share?: number): void {
    this.count.textContent = text;
    if (share === undefined) this.bar.removeAttribute('value');
    else this.bar.value = share;
  }

  /** Ends any job, and shows a note instead. */
  notify(text: Wording): void {
    this.stop();
    this.noticeText = text;
    this.drawNotice();
    this.element.scrollIntoView({ block: 'nearest' });
  }

  stop(): void {
    this.running?.abort();
    this.running = null;
    if (document.activeElement === this.stopper) this.notice.focus({ preventScroll: true });
    this.progress.hidden = true;
    this.noticeText = null;
    this.drawNotice();
  }

  private drawNotice(): void {
    this.notice.replaceChildren(
      this.noticeText ? html('p', { class: 'notice' }, wordsOf(this.noticeText)) : '',
    );
  }
}
