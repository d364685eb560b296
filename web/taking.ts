import { withPlainLineEnds } from '../src/text/encoding.js';
import { kindOf, onlyGameIn } from './pasted.js';

export interface Takers {
  readonly isOnScoreView: () => boolean;
  readonly takeCode: (code: string | File[]) => void;
  readonly takeGame: (text: string) => void;
}

/** Sends what is pasted or dropped to the view that can use it, wherever the focus is. */
export function takeEverywhere({ isOnScoreView, takeCode, takeGame }: Takers): void {
  const takerOf = (event: Event, data: DataTransfer | null): (() => void) | null => {
    // A browser would leave the page for a file that is dropped.
    const files = event.type === 'drop' ? [...(data?.files ?? [])] : [];
    if (files.length > 0) return () => takeCode(files);

    const text = withPlainLineEnds(data?.getData('text/plain') ?? '');
    const place = event.target instanceof Element ? event.target : null;
    // The editor may have replaced the line that the event came from by now.
    const isInEditor = event.defaultPrevented || place?.closest('.editor');
    if (text.trim() === '' || isInEditor) return null;
    const kind = kindOf(text);
    if (kind === 'code' || (kind === 'other' && !isOnScoreView())) return () => takeCode(text);
    const game = onlyGameIn(text);
    // A part of a game goes where the cursor is.
    return game === null && place?.matches('input') ? null : () => takeGame(game ?? text);
  };
  const handle = (event: Event, data: DataTransfer | null): void => {
    const take = takerOf(event, data);
    if (!take) return;
    event.preventDefault();
    take();
  };
  addEventListener('dragover', (event) => {
    if (isOnScoreView() || event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => handle(event, event.dataTransfer));
  addEventListener('paste', (event) => handle(event, event.clipboardData));
}
