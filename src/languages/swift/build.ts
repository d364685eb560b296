import { join } from 'node:path';
import type { Build, Variants } from '../../run/host.js';
import type { Launcher } from '../../run/runner.js';
import { noFunction } from '../../syntax/choose.js';
import { applyEdits, replace, type Edit } from '../../syntax/edit.js';
import { CannotRun } from '../../syntax/reason.js';
import type { Node } from '../../syntax/tree.js';
import {
  addNew,
  captured,
  compileError,
  compileWithRemedies,
  errorsIn,
  toolchainFailed,
  type BuildPlace,
} from '../../system/compiling.js';
import { located, rerun } from '../../system/debug-run.js';
import { driverLauncher } from '../../system/process-channel.js';
import { commandsFor, runTool, type ToolResult } from '../../system/toolchain.js';
import type { Program } from '../language.js';
import { asFunction, asWritten, leaveOut } from './loading.js';

const FILE = 'main.swift';
const PROGRAM = 'solution.exe';
/** A note reads variables that a call may still be changing. */
const QUICK = ['-Onone', '-wmo', '-enforce-exclusivity=unchecked'];
const CAUSE =
  /(?:Fatal error|Swift runtime failure|Program crashed): (.*?)(?: at 0x.*| in \S+ at .*)?$/m;

export async function buildSwift(program: Program, place: BuildPlace): Promise<Build> {
  const { workspace, path } = place;
  const { outline, target } = program;
  const { text } = outline.source;
  const commands = commandsFor('SWIFTC', 'swiftc');
  const toolchain = { language: 'swift', variable: 'SWIFTC', commands, isUnfit: /xcode-select/ };
  const swiftc = (...args: string[]): Promise<ToolResult> =>
    runTool(workspace, toolchain, ['-suppress-warnings', '-module-name', 'main', ...args]);
  const launcherOf = (name: string, backtrace: string): Launcher => {
    const env = { SWIFT_BACKTRACE: backtrace };
    const command = { program: join(workspace.folder, name, PROGRAM), args: [], env };
    return driverLauncher(workspace, command, 'restart');
  };

  // What is left out must still be valid, so the file is first read as it is.
  workspace.write(FILE, text);
  const [parsed, version] = await Promise.all([swiftc('-parse', FILE), swiftc('--version')]);
  const [syntaxError] = errorsIn(parsed.output);
  if (syntaxError) throw compileError(syntaxError, FILE, path, text);
  if (!parsed.ok) throw toolchainFailed(parsed.output);
  if (!target) throw noFunction(outline, undefined);

  const loading = asWritten(program, target);
  const missingImports = new Set<Node>();
  const dropped = new Set<Node>();
  const code = (edits: readonly Edit[] = []): string =>
    applyEdits(text, [
      ...loading,
      // Apple's modules, such as a playground's UIKit, bring Foundation with them.
      ...[...missingImports].map((node) => replace(node, 'import Foundation')),
      ...[...dropped].map(leaveOut),
      ...edits,
    ]);
  /** Top-level code must stand in a file of one name, so each program has a folder. */
  const compileText = (
    name: string,
    main: string,
    flags: readonly string[],
  ): Promise<ToolResult> => {
    workspace.write(join(name, FILE), main);
    return swiftc(...flags, '-o', join(name, PROGRAM), join(name, FILE), 'driver.swift').then(
      ({ ok, output }) => ({ ok, output: output.replaceAll(join(name, FILE), FILE) }),
    );
  };
  const serving = (callees: readonly string[]): string =>
    `\nStardart.serve([${callees.map((callee) => `Stardart.playing(${callee})`).join(',\n')}])\n`;
  const compile = (name: string, ...flags: string[]): Promise<ToolResult> =>
    compileText(name, code() + serving([target.callee]), flags);

  let made = 0;
  const variants = async (all: readonly (readonly Edit[])[]): Promise<Variants> => {
    const name = `variants${made++}`;
    const launcher = launcherOf(name, 'enable=no');
    if (all.length === 1) {
      const { ok, output } = await compileText(
        name,
        code(all[0]) + serving([target.callee]),
        QUICK,
      );
      const errorLines = linesWhere(output, /error/);
      if (!ok && errorLines.length === 0) throw toolchainFailed(output);
      return { launcher, errorLines };
    }
    const broken = new Set<number>();
    const compileAll = (): Promise<ToolResult> => {
      const copies = all.map((edits, index) =>
        broken.has(index)
          ? ''
          : asFunction(program, [...[...dropped].map(leaveOut), ...edits], `variant${index}`),
      );
      const callees = copies.map((copy, index) => (copy ? `variant${index}()` : '{ _ in "" }'));
      return compileText(name, code() + copies.join('') + serving(callees), QUICK);
    };
    const dropBroken = (output: string): boolean =>
      addNew(broken, captured(output, /^variant(\d+):\d+:\d+: error/gm).map(Number));
    const { ok, outputs } = await compileWithRemedies(compileAll, [dropBroken]);
    if (!ok) throw toolchainFailed(outputs.at(-1)!);
    return { launcher, errorLines: [] };
  };
  const linesWhere = (output: string, pattern: RegExp): number[] =>
    errorsIn(output).flatMap((error) =>
      error.file === FILE && pattern.test(error.text) ? error.line : [],
    );

  const replaceMissingImport = (output: string): boolean => {
    const lines = linesWhere(output, /no such module/);
    const imports = outline.statements.filter(
      ({ kind, line }) => kind === 'import' && lines.includes(line),
    );
    return addNew(missingImports, imports);
  };
  const dropWhatLacksAName = (output: string): boolean =>
    addNew(dropped, outline.unneededAt(linesWhere(output, /cannot find/), target));

  workspace.copyDriver('swift/driver.swift');
  const { ok, outputs } = await compileWithRemedies(
    () => compile('solution', '-O', '-wmo'),
    [replaceMissingImport, dropWhatLacksAName],
  );
  if (!ok) {
    const output = outputs.at(-1)!;
    const error = errorsIn(output).find(({ file }) => file === FILE);
    if (!error) throw toolchainFailed(output);
    if (error.line <= text.split('\n').length) throw compileError(error, FILE, path, code());
    if (target.owner === null) throw noFunction(outline, undefined);
    throw new CannotRun({ code: 'needs-arguments', owner: target.owner });
  }

  return {
    launcher: launcherOf('solution', 'enable=no'),
    variants,
    runtime: /Swift version \S+/.exec(version.output)?.[0].replace(' version', ''),
    warnings: [...missingImports].map(({ line, text }) => ({
      code: 'left-out',
      line,
      name: text.replace(/^import\s+/, ''),
    })),
    async locate(crash) {
      const debug = compile('debug', '-Onone', '-g').then(({ ok }) =>
        ok ? launcherOf('debug', 'enable=yes,interactive=no,color=no') : null,
      );
      const output = (await rerun(debug, crash.game))?.prints ?? '';
      return located(crash, /main\.swift:(\d+)/.exec(output)?.[1], CAUSE.exec(output)?.[1]);
    },
  };
}
