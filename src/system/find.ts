import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { escapePath, glob } from 'tinyglobby';
import { solutionBlocks } from '../check/load/post.js';
import { isPost, languageOfFile } from '../languages/table.js';
import {
  SOLUTION_HEAD,
  isAboutDarts,
  looksLikeSolution,
  mentionsDarts,
  namesProblem,
} from '../syntax/likeness.js';
import { reasonOf } from '../syntax/reason.js';
import { NodeHost } from './host.js';
import { readText } from './submission.js';

/** The other languages of Programmers and its like, and where else learners keep a solution. */
const OTHER_CODE = /\.(kt|kts|go|cs|c|rs|rb|scala|php|dart|jsx|tsx|ipynb|txt)$/i;

/** No Windows shell turns `*.js` into file names. A pattern that matches nothing stays as it is. */
export async function expand(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const slashed = process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  const pattern = slashed.replace(/[^*?]+/g, (plain) => escapePath(plain));
  const found = await glob(pattern, { onlyFiles: false, expandDirectories: false });
  return found.length > 0 ? found.sort() : [path];
}

/** The solutions under a folder, known by their path and text. Nothing is run to find them. */
export async function findSolutions(
  folder: string,
  signal: AbortSignal,
): Promise<{ files: string[]; inOtherLanguages: string[]; passedOver: number }> {
  const entries = entriesUnder(folder, '').sort((a, b) => (a.name < b.name ? -1 : 1));
  const found: string[] = [];
  for (const { name, isFile } of entries) {
    // The folder's own name speaks only for what lies right in it: `dart-study` holds much else.
    const path = name.includes('/') ? name : `${basename(resolve(folder))}/${name}`;
    if (isFile && (await isSolution(join(folder, name), path.normalize(), signal)))
      found.push(join(folder, name));
  }
  return {
    files: found.filter((file) => !OTHER_CODE.test(file)),
    inOtherLanguages: found.filter((file) => OTHER_CODE.test(file)),
    passedOver: entries.length - found.length,
  };
}

/** A link, and a folder that cannot be read, are one entry each. */
function entriesUnder(root: string, name: string): { name: string; isFile: boolean }[] {
  try {
    // A listing calls OneDrive's files links; this does not.
    const stats = (name === '' ? statSync : lstatSync)(join(root, name));
    if (!stats.isDirectory()) return [{ name, isFile: stats.isFile() }];
    return readdirSync(join(root, name))
      .filter((inner) => !inner.startsWith('.') && inner !== 'node_modules')
      .flatMap((inner) => entriesUnder(root, name === '' ? inner : `${name}/${inner}`));
  } catch {
    return [{ name, isFile: false }];
  }
}

async function isSolution(file: string, path: string, signal: AbortSignal): Promise<boolean> {
  if (languageOfFile(file) === null && !isPost(file) && !OTHER_CODE.test(file)) return false;
  try {
    const text = await readText(file, signal);
    if (!mentionsDarts(path) && !mentionsDarts(text)) return false;
    if (isPost(file)) {
      const blocks = await solutionBlocks(text, undefined, new NodeHost(file, signal).readGrammar);
      return blocks.some((block) => mentionsDarts(path) || isAboutDarts(block.text));
    }
    // A stub knows nothing of the game, so its path must name the problem.
    return looksLikeSolution(text) || (namesProblem(path) && text.search(SOLUTION_HEAD) >= 0);
  } catch (error) {
    reasonOf(error);
    // The report will say why it cannot be read.
    return namesProblem(path);
  }
}
