import { readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import type { Outline } from '../syntax/outline.js';
import type { Workspace } from './workspace.js';

const FOLDER = 'files';
const MOST = { entries: 1000, bytesEach: 1024 * 1024, bytes: 32 * 1024 * 1024 };
/** How a script finds its own folder, or a module in it that might do so. */
const FINDS_ITSELF = /__file|__dirname|import\.meta|argv|["']\.\.?\//;
const CLIMBS = /["'/]\.\.["'/]|parent\.parent|parents\[|dirname\(.*dirname\(|pardir/;

/**
 * Copies a script into the temporary folder, under its whole path, and returns the root of that
 * copy. The script sees itself there, so what it writes or deletes beside itself is only a copy.
 */
export function mirror(path: string, outline: Outline, workspace: Workspace): string {
  const copyOf = (real: string): string => join(FOLDER, relative(parse(path).root, real));
  const folder = dirname(path);
  const { text } = outline.source;
  const reads = FINDS_ITSELF.test(text) || importsNeighbour(path, outline);
  for (const [file, bytes] of reads
    ? filesIn(CLIMBS.test(text) ? [folder, dirname(folder)] : [folder])
    : [])
    workspace.write(copyOf(file), bytes);
  workspace.write(copyOf(path), text);
  return join(workspace.folder, FOLDER);
}

function importsNeighbour(path: string, { statements }: Outline): boolean {
  const imports = statements.filter(({ kind }) => kind === 'import');
  const words = imports.flatMap(({ text }) => text.split(/[\s.,]+/));
  if (words.length === 0) return false;
  return namesIn(dirname(path)).some(
    (name) => name !== basename(path) && words.includes(parse(name).name),
  );
}

/** The nearest first, as far as the limits go. What cannot be read is left out. */
function* filesIn(roots: readonly string[]): Generator<[string, Buffer]> {
  const left = { ...MOST };
  const seen = new Set<string>();
  for (const root of roots) {
    const queue = namesIn(root).map((name) => join(root, name));
    for (const path of queue) {
      if (seen.has(path)) continue;
      if (left.entries-- <= 0 || left.bytes <= 0) return;
      try {
        const stats = statSync(path);
        if (stats.isDirectory()) queue.push(...namesIn(path).map((name) => join(path, name)));
        if (!stats.isFile() || stats.size > MOST.bytesEach) continue;
        left.bytes -= stats.size;
        yield [path, readFileSync(path)];
      } catch {
        continue;
      }
    }
    seen.add(root);
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !/^(\.|node_modules$|stardart-)/.test(name));
  } catch {
    return [];
  }
}
