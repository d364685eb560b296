import { quoted } from './terminal.js';

// Importing a built-in module reads all its lazy exports, which costs start-up time.
const path = process.getBuiltinModule('node:path');

/** Where npm's `stardart.cmd` on Windows has the program, from its own folder. */
const BEHIND_SHIM = 'node_modules/stardart/dist/cli/main.js';

/** The words that started this program, so that a suggested command works when it is pasted. */
export function invocation(): string {
  const { npm_lifecycle_script: npmScript = '', PATH = '' } = process.env;
  // A package that npx fetched for one run is not found again by its name.
  const isFetched = import.meta.url.includes('/_npx/');
  const isRunByNpm = /\bstardart\b/.test(npmScript);
  if (isRunByNpm && !isFetched) return 'npx stardart';

  const script = process.argv[1]!;
  const holdsScript = (folder: string): boolean =>
    ['stardart', BEHIND_SHIM].some((name) => path.resolve(folder, name) === script);
  if (!isRunByNpm && PATH.split(path.delimiter).some(holdsScript)) return 'stardart';

  const relative = path.relative('.', script);
  const isNear = !relative.startsWith('..') && relative.includes(path.sep);
  const file = quoted(isNear ? relative : script);
  return script.endsWith('.js') ? `node ${file}` : file;
}
