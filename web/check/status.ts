import { checkMessages } from '../../src/output/messages/check.js';
import { button, html } from '../dom.js';
import { inEachLang, labelled, lang, say, words, wordsOf, type Wording } from '../lang.js';
import type { Job } from './checks.js';

/** Shows a job's progress, and a notice. */
export class Status {
  private readonly bar = labelled(html('progress'), 'run');
  private readonly count = html('span');
  private readonly progress = html('div', { class: 'progress', hidden: '' });
  private readonly notice = html('div', { role: 'status', tabindex: -1 });
  readonly element = html('div', { class: 'status' }, this.progress, this.notice);
  private noticeText: Wording | null = null;
  private job: Job | null = null;
  private isOfOtherCode = false;
  private step = '';

  constructor(onStop: () => void) {
    this.progress.append(this.bar, button({}, onStop, words('stop')), this.count);
    inEachLang(() => this.drawNotice());
  }

  /** `isOfOtherCode`: the editor no longer holds the job's text. */
  draw(job: Job | null, isOfOtherCode: boolean): void {
    const isNew = job !== null && job !== this.job;
    if (job === null && this.progress.contains(document.activeElement))
      this.notice.focus({ preventScroll: true });
    this.job = job;
    this.isOfOtherCode = isOfOtherCode;
    this.progress.hidden = job === null;
    this.drawCount();
    if (!isNew) return;
    this.notify(null);
    this.show(job, checkMessages[lang].building);
    this.progress.scrollIntoView({ block: 'nearest' });
  }

  show(job: Job, step: string, share?: number): void {
    if (job !== this.job) return;
    this.step = step;
    this.drawCount();
    if (share === undefined) this.bar.removeAttribute('value');
    else this.bar.value = share;
  }

  notify(text: Wording | null): void {
    this.noticeText = text;
    this.drawNotice();
    if (text) this.element.scrollIntoView({ block: 'nearest' });
  }

  private drawCount(): void {
    const ofOtherCode = this.job?.kind === 'check' ? say.checkingOther : say.workingOnOther;
    this.count.textContent = this.isOfOtherCode ? ofOtherCode : this.step;
  }

  private drawNotice(): void {
    this.notice.replaceChildren(
      this.noticeText ? html('p', { class: 'notice' }, wordsOf(this.noticeText)) : '',
    );
  }
}
