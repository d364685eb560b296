import type { Language } from '../../src/languages/language.js';
import { disclosure, html } from '../dom.js';

/** Code to read, behind a title. Its colours come with the editor's grammars. */
export function codeView(title: string, text: string, languageOf: () => Language): HTMLElement {
  return disclosure(title, () => {
    const code = html('pre', { class: 'source' }, text.trimEnd());
    import('./editor.js').then(
      ({ coloured }) => code.replaceChildren(...coloured(text.trimEnd(), languageOf())),
      () => undefined,
    );
    return [code];
  });
}
