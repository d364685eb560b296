import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Obstacle } from '../trial/obstacle.js';
import { Supervised } from './supervised.js';
import type { Launch, Workspace } from './workspace.js';

const BUILD_MS = 120_000;
const OUTPUT_LIMIT = 64 * 1024;

export interface Toolchain {
  readonly language: string;
  /** The environment variable that overrides the search. */
  readonly variable: string;
  readonly commands: readonly Launch[];
  /** Recognises a stub that only offers to install the real thing. */
  readonly stub?: RegExp;
}

export interface Outcome {
  readonly ok: boolean;
  readonly output: string;
}

/** The commands to try: the one in `variable`, which may carry arguments, or else the usual ones. */
export function commandsFor(variable: string, ...usual: string[]): Launch[] {
  const override = process.env[variable]?.trim();
  return (override ? [override] : usual).map((text) => {
    const [command = '', ...args] =
      /[\\/]/.test(text) && existsSync(text) ? [text] : text.split(/\s+/);
    return { command: /[\\/]/.test(command) ? resolve(command) : command, args };
  });
}

/** Runs the first command of a toolchain that is installed. */
export async function runTool(
  workspace: Workspace,
  toolchain: Toolchain,
  args: readonly string[],
): Promise<Outcome> {
  for (const { command, args: first } of toolchain.commands) {
    const tool = new Supervised(
      workspace,
      { command, args: [...first, ...args] },
      ['ignore', 'pipe', 'pipe'],
      null,
      OUTPUT_LIMIT,
    );
    tool.capture(tool.child.stdout, tool.child.stderr);
    const ending = await tool.until(() => false, BUILD_MS);
    await tool.stop();
    workspace.signal?.throwIfAborted();

    const ok = ending?.code === 'exit' && ending.status === 0;
    if (tool.startError || (!ok && toolchain.stub?.test(tool.prints))) continue;
    return { ok, output: tool.prints || (ok ? '' : `${command}: ${JSON.stringify(ending)}`) };
  }
  const { language, variable, commands } = toolchain;
  throw new Obstacle({
    code: 'missing-toolchain',
    language,
    variable,
    tried: commands.map(({ command }) => command),
  });
}

/** The lines of `file` at which a compiler reports an error. */
export function errorLines(output: string, file: string): number[] {
  return output.split('\n').flatMap((line) => {
    const match = /^(?:\.[\\/])?(.+?):(\d+):(?:\d+:)? (?:fatal )?error/.exec(line);
    return match?.[1] === file ? [Number(match[2])] : [];
  });
}

/** The compiler's words, about the user's file rather than our copy of it. */
export function buildFailure(output: string, copy: string, userName: string): Obstacle {
  if (!/:\d+: (fatal )?error|undefined (reference|symbol)/i.test(output))
    return new Obstacle({ code: 'toolchain-failed', output });
  const words = output
    .split('\n')
    .filter((line) => !/^(In file included|\s+from \S+:\d+[:,]$)/.test(line));
  return new Obstacle({
    code: 'compile-error',
    output: words
      .slice(0, 40)
      .join('\n')
      .replaceAll(copy, () => userName)
      .trim(),
    line: errorLines(output, copy)[0] ?? null,
  });
}
