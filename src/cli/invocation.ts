import { quoted } from './terminal.js';

// Importing a built-in module reads all its lazy exports, which costs start-up time.
const path = process.getBuiltinModule('node:path');

/** Where npm's `stardart.cmd` on Windows has the program, from its own folder. */
const BEHIND_SHIM = 'node_modules/stardart/dist/cli/main.js';

/** The words that started this program, so that a suggested command works when it is pasted. */
export function invocation(): string {
  const { npm_lifecycle_script: npmScript = '' } = process.env;
  // A package that npx fetched for one run is not found again by its name.
  const isFetched = import.meta.url.includes('/_npx/');
  const isRunByNpm = /\bstardart\b/.test(npmScript);
  if (isRunByNpm && !isFetched) return 'npx stardart';
  if (!isRunByNpm && isOnPath()) return 'stardart';

  const script = process.argv[1]!;
  const relative = path.relative('.', script);
  const isNear = !relative.startsWith('..') && relative.includes(path.sep);
  const file = quoted(isNear ? relative : script);
  return script.endsWith('.js') ? `node ${file}` : file;
}

/** Words that start this program in any folder. npm puts it on the PATH only while it runs. */
export function invocationAnywhere(): string {
  if (!process.env.npm_lifecycle_script && isOnPath()) return 'stardart';
  const { realpathSync } = process.getBuiltinModule('node:fs');
  return `node ${quoted(realpathSync(process.argv[1]!))}`;
}

function isOnPath(): boolean {
  const { PATH = '' } = process.env;
  const holdsScript = (folder: string): boolean =>
    ['stardart', BEHIND_SHIM].some((name) => path.resolve(folder, name) === process.argv[1]);
  return PATH.split(path.delimiter).some(holdsScript);
}
