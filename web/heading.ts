import { html } from './dom.js';
import { words, type Wording } from './lang.js';

/** The top of a view. Its title takes the focus when the view opens. */
export function heading(title: Wording, lead: Wording): HTMLElement[] {
  return [html('h1', { tabindex: -1 }, words(title)), html('p', { class: 'lead' }, words(lead))];
}
