import { join } from 'node:path';
import type { Build } from '../../run/host.js';
import type { Run } from '../../run/run.js';
import type { Warning } from '../../run/warning.js';
import { noFunction } from '../../syntax/choose.js';
import { applyEdits, insert, replace, type Edit } from '../../syntax/edit.js';
import { CannotRun } from '../../syntax/reason.js';
import type { Node } from '../../syntax/tree.js';
import {
  CompiledBuild,
  MAIN,
  located,
  type Copies,
  type Recipe,
  type Remedy,
} from '../../system/compiled-build.js';
import {
  compileError,
  errorsIn,
  linesWithErrors,
  toolchainFailed,
} from '../../system/compiler-errors.js';
import { toolchainOf } from '../../system/toolchain.js';
import type { BuildPlace, Command } from '../../system/workspace.js';
import { addNew } from '../../text/collections.js';
import type { Program } from '../language.js';
import { asFunction, asWritten, leaveOut } from './loading.js';

/** Top-level code must stand in a file of this name, so each program has a folder. */
const FILE = 'main.swift';
const SOURCE = join(MAIN, FILE);
const FLAGS = ['-suppress-warnings', '-module-name', 'main'];
/** A note reads variables that a call may still be changing. */
const QUICK = ['-Onone', '-wmo', '-enforce-exclusivity=unchecked'];
const CAUSE =
  /(?:Fatal error|Swift runtime failure|Program crashed): (.*?)(?: at 0x.*| in \S+ at .*)?$/m;

export function build(program: Program, place: BuildPlace): Promise<Build> {
  return new SwiftBuild(program, place).make();
}

class SwiftBuild extends CompiledBuild {
  runtime: string | undefined;
  protected readonly toolchain = toolchainOf('swift', 'SWIFTC', 'swiftc');
  protected readonly fresh = 'restart';
  protected readonly variantError = /^(?:variant(\d+)|.*main\.swift):(\d+):\d+: error/gm;
  private readonly missingImports = new Set<Node>();
  /** The lines whose errors go away with `import Foundation`. Null until that has been tried. */
  private foundationLines: number[] | null = null;

  get warnings(): Warning[] {
    const leftOut = [...this.missingImports].map(({ line, text }): Warning => {
      return { code: 'left-out', line, name: text.replace(/^import\s+/, '') };
    });
    const [line] = this.foundationLines ?? [];
    return line === undefined ? leftOut : [...leftOut, { code: 'missing-foundation', line }];
  }

  async make(): Promise<Build> {
    const { outline, target } = this.program;
    const { text } = outline.source;
    // What is left out must still be valid, so the file is first read as it is.
    const [parsed, version] = await Promise.all([
      this.compile({ files: { [FILE]: text }, args: [...FLAGS, '-parse', FILE] }),
      this.compile({ args: [...FLAGS, '--version'] }),
    ]);
    const [syntaxError] = errorsIn(parsed.output);
    if (syntaxError) throw compileError(syntaxError, FILE, this.place.path, text);
    if (!parsed.ok) throw toolchainFailed(parsed.output);
    if (!target) throw noFunction(outline, undefined);
    this.runtime = /Swift version \S+/.exec(version.output)?.[0].replace(' version', '');

    this.place.workspace.copyDriver('swift/driver.swift');
    const remedies: Remedy[] = [
      (output) => this.replaceMissingImports(output),
      (output) => this.supplyFoundation(output),
      (output) => this.dropUnneeded(linesWithErrors(output, SOURCE, 'cannot find')),
    ];
    const { ok, output } = await this.compileWith(remedies, () =>
      this.recipe(MAIN, ['-O', '-wmo'], this.textWith([])),
    );
    if (ok) return this;

    const error = errorsIn(output).find(({ file }) => file === SOURCE);
    if (!error) throw toolchainFailed(output);
    if (error.line <= text.split('\n').length)
      throw compileError(error, SOURCE, this.place.path, this.textWith([]));
    // The error is in our call of the target, below the file's own lines.
    if (target.owner === null) throw noFunction(outline, undefined);
    throw new CannotRun({ code: 'needs-arguments', owner: target.owner });
  }

  async locate(crash: Run): Promise<Run> {
    const { ok } = await this.compile(this.recipe('debug', ['-Onone', '-g'], this.textWith([])));
    const { prints = '' } = (ok && (await this.rerun('debug', crash.game))) || {};
    return located(crash, /main\.swift:(\d+)/.exec(prints)?.[1], CAUSE.exec(prints)?.[1]);
  }

  /** Each variant is the whole file, in a function of its own. A variant alone needs none. */
  protected variantsRecipe(name: string, copies: Copies): Recipe {
    if (copies.length === 1) return this.recipe(name, QUICK, this.textWith(copies[0] ?? []));
    const leftOut = [...this.dropped].map(leaveOut);
    const functions = copies.map(
      (edits, index) =>
        edits && asFunction(this.program, [...leftOut, ...edits], `variant${index}`),
    );
    const callees = copies.map((edits, index) => (edits ? `variant${index}()` : '{ _ in "" }'));
    return this.recipe(name, QUICK, this.textWith([]) + functions.join(''), callees);
  }

  protected commandOf(name: string): Command {
    const backtrace = name === 'debug' ? 'enable=yes,interactive=no,color=no' : 'enable=no';
    const program = join(this.place.workspace.folder, name, 'solution.exe');
    return { program, args: [], env: { SWIFT_BACKTRACE: backtrace } };
  }

  private recipe(
    name: string,
    flags: readonly string[],
    code: string,
    callees: readonly string[] = [this.program.target!.callee],
  ): Recipe {
    const players = callees.map((callee) => `Stardart.playing(${callee})`);
    const main = join(name, FILE);
    return {
      files: { [main]: `${code}\nStardart.serve([${players.join(',\n')}])\n` },
      args: [...FLAGS, ...flags, '-o', join(name, 'solution.exe'), main, 'driver.swift'],
    };
  }

  private textWith(edits: readonly Edit[]): string {
    return applyEdits(this.program.outline.source.text, [
      ...(this.foundationLines?.length ? [insert(0, 'import Foundation; ')] : []),
      ...asWritten(this.program, this.program.target!),
      // Apple's modules, such as a playground's UIKit, bring Foundation with them.
      ...[...this.missingImports].map((node) => replace(node, 'import Foundation')),
      ...[...this.dropped].map(leaveOut),
      ...edits,
    ]);
  }

  private supplyFoundation(output: string): boolean {
    const lines = linesWithErrors(output, SOURCE);
    if (this.foundationLines) {
      this.foundationLines = this.foundationLines.filter((line) => !lines.includes(line));
      return false;
    }
    const { statements, source } = this.program.outline;
    const imports = statements.filter(({ kind }) => kind === 'import');
    const hasIt =
      this.missingImports.size > 0 || imports.some(({ text }) => /Foundation/.test(text));
    this.foundationLines = hasIt ? [] : lines.filter((line) => line <= source.root.lastLine);
    return this.foundationLines.length > 0;
  }

  private replaceMissingImports(output: string): boolean {
    const lines = linesWithErrors(output, SOURCE, 'no such module');
    const imports = this.program.outline.statements.filter(({ kind }) => kind === 'import');
    const missing = imports.filter(({ line }) => lines.includes(line));
    return addNew(this.missingImports, missing);
  }
}
