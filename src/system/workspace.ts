import {
  spawn,
  spawnSync,
  type ChildProcess,
  type SpawnOptions,
  type StdioOptions,
} from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CannotRun } from '../syntax/reason.js';
import { readOwnFile } from './own-files.js';

export const IS_WINDOWS = process.platform === 'win32';

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Run `program` in the user's shell and folder. */
  readonly shell?: boolean;
}

/** Where a build is made. */
export interface BuildPlace {
  /** The absolute path of the user's file, which is only ever read. */
  readonly path: string;
  readonly workspace: Workspace;
  /** For what all the builds of one job have in common. */
  readonly shared: Workspace;
}

/** Windows keeps a file busy for a moment after its process has ended. */
const REMOVAL = { tries: 10, pauseMs: 100 };

const open = new Set<Workspace>();

function abandonAll(): void {
  // A job's later processes work in its first folder, so they go first.
  for (const workspace of [...open].reverse()) workspace.abandon();
}

/** A temporary folder and the processes started in it. Closing it leaves neither behind. */
export class Workspace {
  readonly folder = inTemporaryFolder(() => mkdtempSync(resolve(tmpdir(), 'stardart-')));
  /** The most memory that one of the solution's processes has used. */
  peakBytes = 0;
  private readonly exits = new Map<ChildProcess, Promise<unknown>>();

  constructor(readonly signal: AbortSignal | undefined) {
    signal?.addEventListener('abort', this.killAll);
    if (open.add(this).size === 1) process.on('exit', abandonAll);
  }

  write(name: string, content: string | Uint8Array): void {
    this.makeFolder(dirname(name));
    inTemporaryFolder(() => writeFileSync(join(this.folder, name), content));
  }

  /** Returns its whole path. */
  makeFolder(name: string): string {
    this.signal?.throwIfAborted();
    inTemporaryFolder(() => mkdirSync(join(this.folder, name), { recursive: true }));
    return join(this.folder, name);
  }

  /** Drivers are copied in, so that compilers see only short ASCII paths. */
  copyDriver(path: string, as: string = path.split('/').at(-1)!): void {
    this.write(as, readOwnFile(`drivers/${path}`));
  }

  spawn({ program, args, env, shell = false }: Command, stdio: StdioOptions): ChildProcess {
    this.signal?.throwIfAborted();
    const scratch = { TMPDIR: this.folder, TMP: this.folder, TEMP: this.folder };
    const child = start(program, args, {
      shell,
      stdio,
      cwd: shell ? undefined : this.folder,
      // A compiler that is killed leaves its scratch files where they will be removed.
      env: { ...process.env, ...(shell ? {} : scratch), ...env },
      // A group of its own lets us end its children too.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    const exit = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    this.exits.set(child, exit);
    // A process may die in the middle of a write; its exit tells us so.
    for (const stream of child.stdio) stream?.on('error', () => undefined);
    return child;
  }

  async kill(child: ChildProcess): Promise<void> {
    const exit = this.exits.get(child);
    if (exit === undefined) return;
    killTree(child);
    await exit;
    this.exits.delete(child);
    for (const stream of child.stdio) stream?.destroy();
  }

  async close(): Promise<void> {
    await Promise.all([...this.exits.keys()].map((child) => this.kill(child)));
    for (let left = REMOVAL.tries; !this.abandon() && left > 0; left--)
      await pause(REMOVAL.pauseMs);
  }

  /** Returns whether the folder is gone. It never throws, since that would lose the verdict. */
  abandon(): boolean {
    this.killAll();
    this.signal?.removeEventListener('abort', this.killAll);
    open.delete(this);
    if (open.size === 0) process.off('exit', abandonAll);
    try {
      removeFolder(this.folder);
      return true;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOENT';
    }
  }

  private readonly killAll = (): void => {
    for (const child of this.exits.keys()) killTree(child);
  };
}

/** Node sends an `error` event for a few causes, and throws for the rest, such as a blocked program. */
function start(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  try {
    return spawn(program, args, options);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? String(error);
    throw new CannotRun({ code: 'cannot-start', program, cause });
  }
}

export function badTemporaryFolder(cause: string): CannotRun {
  return new CannotRun({ code: 'temporary-folder', folder: resolve(tmpdir()), cause });
}

function inTemporaryFolder<Value>(act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    throw badTemporaryFolder((error as NodeJS.ErrnoException).code ?? String(error));
  }
}

/** In Node 23 and early 24, `rmSync` fails on a path that is not ASCII. */
function removeFolder(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeFolder(join(folder, entry.name));
    else unlinkSync(join(folder, entry.name));
  }
  rmdirSync(folder);
}

function killTree(child: ChildProcess): void {
  const { pid, exitCode } = child;
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    const quietly = { windowsHide: true, timeout: 5000 };
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], quietly);
    // In case that failed, this at least ends the process itself.
    child.kill();
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
