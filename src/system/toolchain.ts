import type { StdioOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { CannotRun } from '../syntax/reason.js';
import { isFolder } from './folders.js';
import { Supervised } from './supervised.js';
import { badTemporaryFolder, type Command, type Workspace } from './workspace.js';

const BUILD_MS = 120_000;
/** A build of many variants has many errors, and each one counts. */
const OUTPUT_LIMIT = 32 * 1024 * 1024;
const STREAMS: StdioOptions = ['ignore', 'pipe', 'pipe'];

export interface Toolchain {
  readonly language: string;
  /** The environment variable that overrides the search. */
  readonly variable: string;
  readonly commands: readonly Command[];
  /** Recognises a failure after which the next command should be tried, such as a stub's. */
  readonly isUnfit: RegExp;
}

export interface ToolResult {
  readonly ok: boolean;
  readonly output: string;
}

/** The commands to try: the one in `variable`, which may carry arguments, or else the usual ones. */
function commandsFor(variable: string, ...usual: string[]): Command[] {
  const override = process.env[variable]?.trim();
  return (override ? [override] : usual).map((text) => {
    const [command = '', ...args] =
      /[\\/]/.test(text) && existsSync(text) ? [text] : text.split(/\s+/);
    // A compiler's messages are read in English.
    const env = { LC_ALL: 'C', LANGUAGE: undefined };
    return { program: /[\\/]/.test(command) ? resolve(command) : command, args, env };
  });
}

/** On a Mac without Xcode, each of its compilers is a stub that only says so. */
export function toolchainOf(language: string, variable: string, ...usual: string[]): Toolchain {
  return { language, variable, commands: commandsFor(variable, ...usual), isUnfit: /xcode-select/ };
}

/** What has been learnt of a toolchain, or built with it, holds while this stays the same. */
export function identityOf({ commands }: Toolchain): string {
  return JSON.stringify([commands, process.env.PATH]);
}

/** Runs the first command of a toolchain that is installed and fit. */
export async function runTool(
  workspace: Workspace,
  toolchain: Toolchain,
  args: readonly string[],
): Promise<ToolResult> {
  for (const command of toolchain.commands) {
    // Starting a program whose path leads through a file would throw, rather than fail.
    if (isAbsolute(command.program) && !isFolder(dirname(command.program))) continue;
    const withArgs = { ...command, args: [...command.args, ...args] };
    const tool = new Supervised(workspace, withArgs, STREAMS, OUTPUT_LIMIT, true);
    tool.capture(tool.child.stdout, tool.child.stderr);
    const ending = await tool.until(() => false, BUILD_MS);
    await tool.stop();
    workspace.signal?.throwIfAborted();

    const ok = ending?.code === 'exit' && ending.status === 0;
    const output = tool.prints.replaceAll('\r\n', '\n');
    if (tool.startError || (!ok && toolchain.isUnfit.test(output))) continue;
    if (!ok && /No space left on device|Disk quota|not enough space on the disk/.test(output))
      throw badTemporaryFolder('ENOSPC');
    return { ok, output: output || (ok ? '' : `${command.program}: ${JSON.stringify(ending)}`) };
  }
  const { language, variable, commands } = toolchain;
  const tried = commands.map(({ program }) => program);
  throw new CannotRun({ code: 'missing-toolchain', language, variable, tried });
}
