import { allScores } from '../../game/games.js';
import type { Language } from '../../languages/language.js';
import type { Host } from '../../run/host.js';
import { withRunner } from '../../run/runner.js';
import type { Outline } from '../../syntax/outline.js';
import { contains, type Node } from '../../syntax/tree.js';
import type { Settings } from '../options.js';
import { TELLING_GAMES } from '../sweep/orders.js';
import { chooseOrCompile, load, type Loaded } from './load.js';

/**
 * Programmers imports a file, so a block for `__main__` does not run there. Nor does it here, unless
 * the solution is seen to do better with it.
 */
export async function loadAsSubmitted(
  outline: Outline,
  language: Language,
  settings: Settings,
  host: Host,
): Promise<Loaded> {
  const bare = { language, outline, target: null, stuck: [], isMain: false, isSwept: false };
  const choice = await chooseOrCompile(bare, settings, host);
  const loadAs = (isMain: boolean): Promise<Loaded> =>
    load({ ...bare, isMain, isSwept: settings.onlyGame === null }, choice, settings, host);
  const holdsNeed = (block: Node): boolean =>
    [...outline.neededBy(choice.target)].some((statement) => contains(block, statement));
  const mainBlock = language.mainBlocks?.(outline.source.root).find(holdsNeed);
  if (!mainBlock) return loadAs(false);

  const imported = contains(mainBlock, choice.target.node) ? null : await loadAs(false);
  const rightImported = imported ? await countRight(imported, settings) : -1;
  if (imported && rightImported === TELLING_GAMES.length) return imported;
  const asMain = await loadAs(true);
  if (imported && (await countRight(asMain, settings)) <= rightImported) return imported;
  // What fails only in the block cannot fail a submission.
  return { ...asMain, mainBlock, excused: imported?.excused ?? [] };
}

/** It leaves no runner behind, since a host may have room for only one. */
async function countRight(loaded: Loaded, { timeoutMs }: Settings): Promise<number> {
  if (!loaded.launcher) return 0;
  const games = TELLING_GAMES;
  const { answers } = await withRunner(loaded.launcher.start(0), (runner) =>
    runner.run({ games, fresh: true }, timeoutMs),
  ).finally(() => loaded.release());
  return answers.filter((answer, index) => answer === allScores()[games[index]!]).length;
}
