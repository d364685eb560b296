import { GAME_COUNT } from '../src/game/games.js';
import { checkMessages } from '../src/messages/check.js';
import { html } from './dom.js';
import judgeWorkerUrl from './judge-worker.js?worker&url';
import { inEachLang, labelled, lang, say } from './lang.js';
import { reportView } from './report-view.js';
import solutionWorkerUrl from './solution-worker.js?worker&url';
import { startWorker } from './workers.js';
import type { JudgeReply, JudgeRequest } from './workers.js';

/** Runs checks, one at a time, and shows their progress and outcome. */
export class Judging {
  private readonly bar = labelled(html('progress', { max: GAME_COUNT }), () => say.run);
  private readonly count = html('span');
  private readonly progress = html('div', { class: 'progress', hidden: '' }, this.bar, this.count);
  private readonly outcome = html('div', { 'aria-live': 'polite' });
  readonly element = html('div', { class: 'judging' }, this.progress, this.outcome);
  private draw: () => Node | string = () => '';
  private worker: Worker | null = null;

  constructor(private readonly onBusy: (isBusy: boolean) => void) {
    inEachLang(() => this.outcome.replaceChildren(this.draw()));
  }

  start(source: string, wanted?: string): void {
    this.end(() => '');
    const worker = startWorker(new URL(judgeWorkerUrl, location.href).href);
    worker.addEventListener('message', ({ data }: MessageEvent<JudgeReply>) => {
      if (worker !== this.worker) return;
      if ('games' in data) {
        this.bar.value = data.games;
        this.count.textContent = checkMessages[lang].progress(data.games);
      } else {
        this.end(() => reportView(data.judgement, (name) => this.start(source, name)));
        this.element.scrollIntoView({ block: 'nearest' });
      }
    });
    worker.addEventListener('error', ({ message }) => this.notify(() => say.couldNotRun(message)));
    worker.postMessage({
      source,
      wanted,
      solutionWorkerUrl: new URL(solutionWorkerUrl, location.href).href,
    } satisfies JudgeRequest);

    this.worker = worker;
    this.bar.removeAttribute('value');
    this.count.textContent = checkMessages[lang].building;
    this.progress.hidden = false;
    this.onBusy(true);
  }

  /** Ends any check, and shows a note instead. */
  notify(text: () => string): void {
    this.end(() => html('p', { class: 'notice' }, text()));
  }

  /** Ending the judge's worker ends those that it started. */
  end(draw: () => Node | string): void {
    this.worker?.terminate();
    this.worker = null;
    this.progress.hidden = true;
    this.draw = draw;
    this.outcome.replaceChildren(draw());
    this.onBusy(false);
  }
}
