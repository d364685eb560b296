const SAMPLE_LENGTH = 20_000;
/** A function that is defined, and not one that is only called, as in `solution("1S2D*3T")`. */
const DEFINITION =
  /\b(def|fn|fun|func|function)\b.{0,80}\(|\blambda\b.*:|\)[^\n(){]{0,40}\s*\{|= *(async *)?([a-z_$][\w$]*|\([^()]*\)[^=\n]*) *=>/i;
const THROW = /\d ?[SDT](?![a-z])/gi;
/** Nothing stands beside it that could be a part of it, as the score view reads a game. */
const GAME = /(?<![\w*#.-]|\d )((10|\d)[SDT][*#]?){3}(?![\w\\]| *[*#])/;

/** Text that holds a game and no function is a game. */
export function kindOf(pasted: string): 'code' | 'game' | 'other' {
  const text = plain(pasted);
  if (DEFINITION.test(text)) return 'code';
  if (text.search(THROW) >= 0) return 'game';
  return text.trim().includes('\n') && /[=;({]/.test(text) ? 'code' : 'other';
}

/** The game in a line such as `1S2D*3T => 37`, unless the text has any other throw. */
export function onlyGameIn(pasted: string): string | null {
  const text = plain(pasted);
  const [game] = GAME.exec(text) ?? [];
  return game && text.replaceAll(game, ' ').search(THROW) < 0 ? game : null;
}

function plain(pasted: string): string {
  return pasted
    .slice(0, SAMPLE_LENGTH)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
}
