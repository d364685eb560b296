import { gameIndex, gameText } from '../../game/games.js';
import { STRAY_WRITE } from '../../run/answers.js';
import type { Runner } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import type { Settings } from '../options.js';

/** The simplest game whose star has no throw before it. */
const FIRST_STAR = gameIndex('1S*1S1S');
/** A game that hangs is the sweep's to find. */
const LIMIT_MS = 500;

/**
 * Plays one game in the variant whose writes are checked, so that the sweep needs no checks. It
 * borrows a spare runner, since a new one would take far longer to start than the game to run.
 */
export async function findStrayWrite(
  spares: Runner[],
  variant: number,
  { onlyGame, timeoutMs }: Settings,
): Promise<Warning[]> {
  const game = onlyGame ?? FIRST_STAR;
  const request = { games: Int32Array.of(game), fresh: false, variant };
  const { detail = '', ending } = await spares[0]!.run(request, Math.min(LIMIT_MS, timeoutMs));
  if (ending) await spares.shift()!.stop();
  const [index, line] = detail.split(STRAY_WRITE)[1]?.split(' ').map(Number) ?? [];
  return line ? [{ code: 'out-of-range', game: gameText(game), line, index }] : [];
}
