import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { escapePath, glob } from 'tinyglobby';
import { postHasSolution } from '../judge/post.js';
import { isPost, languageOfFile } from '../languages/table.js';
import { reasonOf } from '../source/reason.js';
import { NodeHost } from './host.js';
import { readSubmission } from './submission.js';

/** `stardart` is no sign, and nor is `117682`. */
const SIGN = /(?<!star)dart|다트|(?<!\d)17682(?!\d)/i;

/** No Windows shell turns `*.js` into file names. A pattern that matches nothing stays as it is. */
export async function expand(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const slashed = process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  const pattern = slashed.replace(/[^*?]+/g, (plain) => escapePath(plain));
  const found = await glob(pattern, { onlyFiles: false, expandDirectories: false });
  return found.length > 0 ? found.sort() : [path];
}

/** The dart solutions under a folder, known by their path or text. Nothing is run to find them. */
export async function findSolutions(
  folder: string,
  signal: AbortSignal,
): Promise<{ files: string[]; passedOver: number }> {
  const ignore = ['**/node_modules/**'];
  const names = await glob('**/*', { cwd: folder, ignore, followSymbolicLinks: false, signal });
  const files: string[] = [];
  for (const name of names.sort()) {
    // The folder's own name speaks only for what lies right in it: `dart-study` holds much else.
    const path = name.includes('/') ? name : `${basename(resolve(folder))}/${name}`;
    if (await isSolution(join(folder, name), SIGN.test(path.normalize()), signal))
      files.push(join(folder, name));
  }
  return { files, passedOver: names.length - files.length };
}

async function isSolution(file: string, isNamed: boolean, signal: AbortSignal): Promise<boolean> {
  if (languageOfFile(file) === null && !isPost(file)) return false;
  if (isNamed && !isPost(file)) return true;
  try {
    const { text } = await readSubmission(file, signal);
    if (!isPost(file)) return SIGN.test(text);
    const { readGrammar } = new NodeHost(file, signal);
    return (isNamed || SIGN.test(text)) && (await postHasSolution(text, isNamed, readGrammar));
  } catch (error) {
    reasonOf(error);
    return false;
  }
}
