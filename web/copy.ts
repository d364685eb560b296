import { button, html } from './dom.js';
import { inEachLang, say, wordsOf, type Wording } from './lang.js';

const NOTICE_MS = 1500;

export function copyButton(text: () => string, caption: Wording): HTMLButtonElement {
  const label = html('span', { 'aria-live': 'polite' });
  const reset = (): void => {
    label.textContent = wordsOf(caption);
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      label.textContent = say.copied;
    } catch {
      // There is no clipboard on plain HTTP, or without the user's leave.
      label.textContent = say.notCopied;
    }
    setTimeout(reset, NOTICE_MS);
  };
  inEachLang(reset);
  return button({ class: 'small' }, () => void copy(), label);
}
