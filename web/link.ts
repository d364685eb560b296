// A link's fragment is `#/check` or nothing, or else the text of a game. Later releases must go on reading these.

export const CHECK_LINK = '#/check';
const NO_GAME_LINK = '#/score';

export function isCheckLink(fragment: string): boolean {
  return fragment === CHECK_LINK || fragment === '';
}

/** `#` has to be escaped. So is `*`, which chat programs take for emphasis or drop from a link's end. */
export function linkTo(game: string): string {
  if (game === '') return NO_GAME_LINK;
  return `#${new URLSearchParams({ '': game }).toString().slice(1).replaceAll('+', '%20').replaceAll('*', '%2A')}`;
}

export function gameIn(fragment: string): string {
  if (fragment === NO_GAME_LINK) return '';
  try {
    return decodeURIComponent(fragment.slice(1));
  } catch {
    return fragment.slice(1);
  }
}
