import { clip } from '../../src/text/harmless.js';
import { button, html } from '../dom.js';
import { say } from '../lang.js';

const PREVIEW = { lines: 4, characters: 300 };

/** The code that gave way to a file, the example or another tab. */
export function keptView(
  kept: readonly string[],
  onRestore: (source: string) => void,
  onDiscard: (source: string) => void,
): HTMLElement[] {
  const preview = (source: string): string =>
    clip(source.trim().split('\n', PREVIEW.lines).join('\n'), PREVIEW.characters);
  const items = kept.map((source) =>
    html(
      'li',
      {},
      html('pre', {}, preview(source)),
      button({ class: 'small' }, () => onRestore(source), say.restoreThis),
      button({ class: 'small' }, () => onDiscard(source), say.discard),
    ),
  );
  return [html('summary', {}, say.keptTitle(kept.length)), html('ul', {}, ...items)];
}
