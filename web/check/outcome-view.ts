import { FEWEST_FOR_A_SHARE, checkMessages } from '../../src/output/messages/check.js';
import { percent } from '../../src/output/messages/language.js';
import { toneOf } from '../../src/output/tone.js';
import { html } from '../dom.js';
import { lang, say } from '../lang.js';
import type { Outcome } from './version-store.js';

/** A verdict, with the share of games that failed and the attempt that it is of. */
export function outcomeView(outcome: Outcome): HTMLElement[] {
  const messages = checkMessages[lang];
  const { verdict, games = 0, wrong = 0, line } = outcome;
  const share = wrong === 0 ? say.noFailures : say.failureShare(percent(wrong, games));
  const details = [
    ...(games >= FEWEST_FOR_A_SHARE ? [share] : []),
    ...(line === undefined ? [] : [say.ofAttempt(line)]),
  ];
  return [
    html('span', { class: `verdict ${toneOf(outcome)}` }, messages.verdicts[verdict]),
    ...(details.length > 0 ? [html('span', {}, details.join(' · '))] : []),
  ];
}
