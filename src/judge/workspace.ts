import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcess, StdioOptions } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Run `command` in the user's shell and folder. */
  readonly shell?: boolean;
}

const open = new Set<Workspace>();

function abandonAll(): void {
  for (const workspace of open) workspace.abandon();
}

/** A temporary folder and the processes started in it. Closing it leaves neither behind. */
export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), 'stardart-'));
  private readonly exits = new Map<ChildProcess, Promise<unknown>>();

  constructor(readonly signal: AbortSignal | undefined) {
    signal?.addEventListener('abort', this.killAll);
    if (open.add(this).size === 1) process.on('exit', abandonAll);
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** Drivers are copied in, so that compilers see only short ASCII paths. */
  copyDriver(name: string, as: string = name): void {
    mkdirSync(dirname(join(this.folder, as)), { recursive: true });
    copyFileSync(new URL(`../../drivers/${name}`, import.meta.url), join(this.folder, as));
  }

  spawn({ command, args, env, shell = false }: Launch, stdio: StdioOptions): ChildProcess {
    this.signal?.throwIfAborted();
    const child = spawn(command, args, {
      shell,
      stdio,
      cwd: shell ? undefined : this.folder,
      // A compiler that is killed leaves its scratch files where they will be removed.
      env: { ...process.env, ...(shell ? {} : { TMPDIR: this.folder }), ...env },
      // A group of its own lets us end its children too.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    this.exits.set(
      child,
      new Promise((resolve) => child.once('exit', resolve).once('error', resolve)),
    );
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
    this.abandon();
  }

  abandon(): void {
    this.killAll();
    this.signal?.removeEventListener('abort', this.killAll);
    open.delete(this);
    if (open.size === 0) process.off('exit', abandonAll);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private readonly killAll = (): void => {
    for (const child of this.exits.keys()) killTree(child);
  };
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null)
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
