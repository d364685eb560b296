// A script runs in a copy of the user's folders. A file is copied when the script first names it.

import fs from 'node:fs';
import { dirname, isAbsolute, join, normalize, parse, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Uncopied } from '../../src/run/host.js';
import { LIMITS } from '../../src/run/limits.js';

type Use = 'read' | 'write' | 'list';
type Cause = Uncopied['cause'] | null;
type Call = (...args: unknown[]) => unknown;

/** What the functions of `fs` do with the path that they are given first. */
const USES: Readonly<Record<Use, string>> = {
  read: 'readFile open appendFile copyFile rename exists access stat lstat realpath unlink rm',
  write: 'writeFile mkdir',
  list: 'readdir opendir cp glob',
};

export class Mirror {
  private readonly root: string;
  /** It stands for the root of the script's disk. */
  private readonly copy: string;
  private readonly known = new Map<string, Cause>();
  private readonly logged = new Set<string>();
  private isBusy = false;

  constructor(
    private readonly script: string,
    copy: string,
    /** The absolute path of the file that notes what is not copied. */
    private readonly log: string,
    /** The top-level statement that is running, or 0 in a game. */
    private readonly place: () => number,
  ) {
    this.root = parse(script).root;
    // The script may resolve its own path, and the temporary folder may lie behind a link.
    this.copy = fs.realpathSync(copy);
  }

  seen(real: string): string {
    return join(this.copy, relative(this.root, real));
  }

  real(seen: string): string {
    const isInCopy = isAbsolute(seen) && normalize(seen).startsWith(this.copy);
    return isInCopy ? join(this.root, relative(this.copy, seen)) : seen;
  }

  enter(): void {
    const folder = dirname(this.seen(this.script));
    fs.mkdirSync(folder, { recursive: true });
    process.chdir(folder);
    this.watch(process, 'chdir', 'read');
    for (const use of ['read', 'write', 'list'] as const) {
      for (const name of USES[use].split(' ')) {
        this.watch(fs, name, use);
        this.watch(fs, `${name}Sync`, use);
        this.watch(fs.promises, name, use);
      }
    }
  }

  private watch(holder: object, name: string, use: Use): void {
    const original = Reflect.get(holder, name) as Call | undefined;
    const apply = (call: Call, self: unknown, args: unknown[]): unknown => {
      const [path, flags] = args;
      const empties = /^open(Sync)?$/.test(name) && typeof flags === 'string' && flags[0] === 'w';
      const text = path instanceof URL ? fileURLToPath(path) : path;
      if (typeof text === 'string' && !this.isBusy) this.prepare(text, empties ? 'write' : use);
      return Reflect.apply(call, self, args);
    };
    if (original) Reflect.set(holder, name, new Proxy(original, { apply }));
  }

  private prepare(path: string, use: Use): void {
    const seen = resolve(path);
    const real = this.real(seen);
    if (real === seen) return;
    this.isBusy = true;
    try {
      const cause = this.whyLacking(real, seen, use);
      if (cause) this.note({ place: this.place(), file: real, cause });
    } finally {
      this.isBusy = false;
    }
  }

  private whyLacking(real: string, seen: string, use: Use): Cause {
    try {
      // What the script has deleted must stay away, so each path is brought only once.
      if (!this.known.has(seen) || use === 'write')
        this.known.set(seen, this.bring(real, seen, use));
      const names = use === 'list' && isFolder(real) ? fs.readdirSync(real) : [];
      const isPartial = names.some((name) => !this.known.has(join(seen, name)));
      return isPartial ? 'listed' : this.known.get(seen)!;
    } catch {
      return fs.existsSync(seen) ? null : 'unreadable';
    }
  }

  private bring(real: string, seen: string, use: Use): Cause {
    const folder = isFolder(real) && use !== 'write' ? real : dirname(real);
    if (isFolder(folder)) fs.mkdirSync(this.seen(folder), { recursive: true });
    if (use === 'write' || fs.existsSync(seen) || !fs.existsSync(real)) return null;
    const stats = fs.statSync(real);
    if (!stats.isFile() || stats.size > LIMITS.COPIED_BYTES) return 'too-large';
    // Another runner must never see half of it.
    const part = `${this.log}-${process.pid}`;
    fs.writeFileSync(part, fs.readFileSync(real));
    fs.renameSync(part, seen);
    return null;
  }

  private note(uncopied: Uncopied): void {
    const line = `${JSON.stringify(uncopied)}\n`;
    if (!this.logged.has(line)) fs.appendFileSync(this.log, line);
    this.logged.add(line);
  }
}

function isFolder(path: string): boolean {
  return fs.existsSync(path) && fs.statSync(path).isDirectory();
}
