// A link's fragment is `#/check`, or else the text of a game. Later releases must go on reading both.

export const CHECK_LINK = '#/check';

/** `#` has to be escaped. So is `*`, which chat programs take for emphasis or drop from a link's end. */
export function linkTo(game: string): string {
  return `#${new URLSearchParams({ '': game }).toString().slice(1).replaceAll('+', '%20').replaceAll('*', '%2A')}`;
}

export function gameIn(fragment: string): string {
  try {
    return decodeURIComponent(fragment.slice(1));
  } catch {
    return fragment.slice(1);
  }
}
