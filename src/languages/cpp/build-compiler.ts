import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Build } from '../../run/host.js';
import { DRIVER_LIMITS } from '../../run/limits.js';
import type { Warning } from '../../run/warning.js';
import { noFunction } from '../../syntax/choose.js';
import { applyEdits, blank, insert, type Edit } from '../../syntax/edit.js';
import { declaredBy } from '../../syntax/names.js';
import { CannotRun } from '../../syntax/reason.js';
import {
  CompiledBuild,
  MAIN,
  type Copies,
  type Recipe,
  type Remedy,
} from '../../system/compiled-build.js';
import {
  captured,
  compileError,
  errorsIn,
  linesWithErrors,
  toolchainFailed,
} from '../../system/compiler-errors.js';
import { identityOf, toolchainOf, type ToolResult } from '../../system/toolchain.js';
import { IS_WINDOWS, type Command } from '../../system/workspace.js';
import { addNew } from '../../text/collections.js';
import {
  missingHeaderIn,
  narrowingIn,
  rejectedFlagsIn,
  undeclaredNameIn,
  undefinedSymbolIn,
} from './build-output.js';

const FILE = 'solution.cpp';
const DEFINES = Object.entries(DRIVER_LIMITS).map(([name, limit]) => `-D${name}=${limit}`);
const STANDARD = ['-std=gnu++17', ...DEFINES];
const CALL = 'stardart-call';
export const REGEX_HEADER = 'stardart-regex.h';
/** Visual Studio puts these into every file. They declare nothing that a solution needs. */
const BOILERPLATE = /^(stdafx|pch|conio|windows|tchar)\.h$/i;
/** Tried in turn, each with those before it. Visual C++ lets one header bring in many. */
const LENIENCES = [['-std=gnu++2a'], ['-include', 'bits/stdc++.h']];
/** A global variable of such a name would take the place of the function that the driver calls. */
const DRIVER_CALLS = ['read', 'write', 'open', 'dup', 'dup2', 'fork', 'mmap', 'wait4', 'setrlimit'];

/** A fix or a review makes many builds, and each compiler builds the driver only for the first. */
const driverObjects = new Map<string, Buffer>();
/** The same for finding out which flags it rejects. */
const knownRejections = new Map<string, ReadonlySet<string>>();

/** Makes a C++ file compile. What it is checked for while it runs is in build.ts. */
export abstract class CppCompiler extends CompiledBuild {
  warnings: Warning[] = [];
  skipsWork = makesRegex(this.program.outline.source.text);
  protected readonly toolchain = toolchainOf('cpp', 'CXX', 'g++', 'clang++', 'c++');
  protected readonly fresh = IS_WINDOWS ? 'restart' : 'slow';
  protected readonly variantError = /^variant(\d+):(\d+):\d+: +(?:error|required|note: in inst)/gm;
  protected readonly rejectedFlags = new Set(knownRejections.get(identityOf(this.toolchain)));
  private readonly stubs = new Set<string>();
  private readonly sources = new Set<string>();
  private leniences = 0;
  private missingInclude: Warning | null = null;

  /** The flags of the program that is judged. */
  protected abstract checkedFlags(): string[];

  /** A processor is free from then on, while the solution still compiles. */
  protected abstract onDriverBuilt(): void;

  async make(): Promise<Build> {
    const { workspace } = this.place;
    for (const name of ['driver.cpp', 'call.h', 'note.h']) workspace.copyDriver(`cpp/${name}`);
    workspace.copyDriver('cpp/regex.h', REGEX_HEADER);
    workspace.copyDriver('cpp/standard.h', 'fallback/bits/stdc++.h');
    const remedies: Remedy[] = [
      (output) => addNew(this.rejectedFlags, rejectedFlagsIn(output)),
      (output) => this.stubMissingHeader(output),
      () => this.stopSkippingWork(),
      (output) => this.beLenient(output),
      (output) => this.stubs.size > 0 && this.dropUnneeded(linesWithErrors(output, FILE)),
    ];
    const call = this.unitText(FILE, [this.program.target?.callee ?? null]);
    const [driver, compiled] = await Promise.all([
      this.buildDriver().finally(() => this.onDriverBuilt()),
      this.compileWith(remedies, () => ({
        files: { [FILE]: this.textWith([]), 'call.cpp': call },
        args: this.argsWith([...this.checkedFlags(), '-c', 'call.cpp']),
      })),
    ]);
    knownRejections.set(identityOf(this.toolchain), this.rejectedFlags);
    if (!driver.ok) throw toolchainFailed(driver.output);
    if (!compiled.ok) throw this.explain(compiled.output, compiled.earlier);

    const link = (): Recipe => this.linking(MAIN, ['-w', 'call.o']);
    const linked = await this.compileWith([() => this.bringSourcesOfHeaders()], link);
    if (!linked.ok) throw this.explain(linked.output, linked.earlier);
    this.warnings = [...(await this.excuses()), ...narrowingIn(compiled.output)];
    return this;
  }

  protected textWith(edits: readonly Edit[]): string {
    const { source, routines } = this.program.outline;
    // `main` may go without a type, but not once it has been renamed.
    const untyped = routines.filter(({ name, node }) => name === 'main' && !node.get('type'));
    const types = untyped.map(({ node }) => insert(node.start, 'int '));
    return applyEdits(source.text, [...types, ...[...this.dropped].map(blank), ...edits]);
  }

  /** A file to compile: the solution, then anything else, then the call of each callee. */
  private unitText(
    file: string,
    callees: readonly (string | null)[],
    between: string = '',
  ): string {
    const { outline, target } = this.program;
    const globals = outline.statements
      .filter(({ kind }) => kind === 'declaration')
      .flatMap(declaredBy);
    const clashes = DRIVER_CALLS.filter((name) => globals.some(({ text }) => text === name));
    const callOf = (callee: string): string =>
      `stardart_report(${callee}(STARDART_PASS(stardart_game)))`;
    const cases = callees.map(
      (callee, index) => callee && `case ${index}: return ${callOf(callee)};`,
    );
    return [
      '#include "call.h"',
      ...['main', ...clashes].map((name) => `#define ${name} stardart_own_${name}`),
      `#include "${file}"`,
      between,
      `#line 1 "${CALL}"`,
      'static void stardart_solve(std::string& stardart_text, StardartIndex stardart_variant) {',
      target ? `auto&& stardart_game = STARDART_ARGUMENT(${target.callee}, stardart_text);` : '',
      `switch (stardart_variant) { ${cases.join('\n')} default: throw 0; } }`,
    ].join('\n');
  }

  /** Each variant is the whole file, in a namespace of its own. A variant alone needs none. */
  protected variantFiles(name: string, copies: Copies): Record<string, string> {
    const { statements, routines } = this.program.outline;
    const { callee } = this.program.target!;
    const textOf = (edits: readonly Edit[], index: number): string =>
      `#line 1 "variant${index}"\n${this.textWith(edits)}`;
    if (copies.length === 1) {
      const unit = `#include "note.h"\n${this.unitText(`${name}.h`, [callee])}`;
      return { [`${name}.h`]: textOf(copies[0] ?? [], 0), [`${name}.cpp`]: unit };
    }
    // The file itself comes first, and has the includes and `main` for all.
    const mains = routines.filter((routine) => routine.name === 'main').map(({ node }) => node);
    const shared = [...statements.filter(({ kind }) => kind === 'import'), ...mains].map(blank);
    const spaces = copies.map(
      (edits, index) =>
        edits && `namespace variant${index} {\n${textOf([...shared, ...edits], index)}\n}`,
    );
    // A header that an edit adds cannot be read inside a namespace, unless it has been read before.
    const added = copies.flatMap((edits) => edits ?? []).map(({ text }) => text);
    const headers = new Set(added.filter((text) => text.startsWith('#include')));
    const callees = copies.map((edits, index) => edits && `variant${index}::${callee}`);
    return {
      [`${name}.cpp`]: `#include "note.h"\n${this.unitText(FILE, callees, [...headers, ...spaces].join('\n'))}`,
    };
  }

  protected linking(name: string, args: readonly string[]): Recipe {
    // MinGW's DLLs are often not on the PATH.
    const system = IS_WINDOWS ? ['-static'] : ['-pthread'];
    // The driver goes first, so that it moves the standard streams before any global prints.
    const inputs = ['driver.o', ...args, ...this.sources];
    return { args: this.argsWith([...system, '-o', `${name}.exe`, ...inputs]) };
  }

  protected commandOf(name: string): Command {
    const env = {
      ASAN_OPTIONS: 'handle_abort=1:detect_leaks=0:print_legend=0',
      UBSAN_OPTIONS: 'print_stacktrace=1',
    };
    return { program: join(this.place.workspace.folder, `${name}.exe`), args: [], env };
  }

  /** What the first build excused. */
  private async excuses(): Promise<Warning[]> {
    const { statements, source } = this.program.outline;
    const stubbed = [...this.stubs].map((name): Warning => {
      const line = statements.find(
        ({ kind, text }) => kind === 'import' && text.includes(name),
      )?.line;
      return { code: 'left-out', line: line ?? 1, name };
    });
    // Our own header brings <string>, so a file that may lack it is read once more without ours.
    if (!this.missingInclude && !/<(\w*string|\w*stream|bits\/stdc\+\+\.h)>/.test(source.text)) {
      const args = this.argsWith(['-fsyntax-only', '-w', '-Dmain=stardart_main', FILE]);
      this.missingInclude = this.includeLackedIn((await this.compile({ args })).output);
    }
    return this.missingInclude ? [...stubbed, this.missingInclude] : stubbed;
  }

  private async buildDriver(): Promise<ToolResult> {
    const { workspace } = this.place;
    const identity = identityOf(this.toolchain);
    const object = driverObjects.get(identity);
    if (object) {
      workspace.write('driver.o', object);
      return { ok: true, output: '' };
    }
    const built = await this.compile({ args: [...STANDARD, '-O0', '-w', '-c', 'driver.cpp'] });
    const path = join(workspace.folder, 'driver.o');
    if (built.ok && existsSync(path)) driverObjects.set(identity, readFileSync(path));
    return built;
  }

  /** An error in what the solution does not need may come from a header that is not there. */
  private includeLackedIn(output: string): Warning | null {
    const errors = errorsIn(output).filter(({ file }) => file === FILE);
    const error = errors.find(({ text }) => !/main/.test(text));
    if (!error || this.stubs.size > 0) return null;
    return { code: 'missing-include', line: error.line, name: undeclaredNameIn(error.text) };
  }

  /** With the remedies that have been found so far. */
  private argsWith(own: readonly string[]): string[] {
    // GCC rejects the second flag, and clang the first. Each does without what it rejects.
    const messages = ['-fdiagnostics-column-unit=byte', '-ferror-limit=0'];
    const paths = ['-iquote', dirname(this.place.path), '-idirafter', 'fallback'];
    const leniences = LENIENCES.slice(0, this.leniences).flat();
    const all = [...STANDARD, ...paths, ...messages, ...leniences, ...own];
    return all.filter((flag) => !this.rejectedFlags.has(flag));
  }

  private stubMissingHeader(output: string): boolean {
    const header = missingHeaderIn(output);
    const isOurs = errorsIn(output).some(({ file }) => file === 'call.h');
    if (header === undefined || isOurs || !addNew(this.stubs, [header])) return false;
    this.place.workspace.write(join('fallback', header), '');
    return true;
  }

  /** Any error may come from our own `regex`, so the file is tried without it. */
  private stopSkippingWork(): boolean {
    const { skipsWork } = this;
    this.skipsWork = false;
    return skipsWork;
  }

  private beLenient(output: string): boolean {
    if (this.leniences === LENIENCES.length || errorsIn(output).length === 0) return false;
    if (++this.leniences === LENIENCES.length) this.missingInclude = this.includeLackedIn(output);
    return true;
  }

  private ownHeaders(): string[] {
    const includes = this.program.outline.statements.filter(({ kind }) => kind === 'import');
    return includes.flatMap(({ text }) => captured(text, /"(.+)"/g));
  }

  /** What `util.h` declares, `util.cpp` beside it defines. */
  private bringSourcesOfHeaders(): boolean {
    const { path, workspace } = this.place;
    const paths = this.ownHeaders()
      .flatMap((header) => ['.cpp', '.cc', '.cxx'].map((end) => header.replace(/\.\w+$/, end)))
      .map((name) => join(dirname(path), name))
      .filter((source) => source !== path && existsSync(source));
    const copies = paths.map((source, index) => {
      const name = `sibling${index}`;
      workspace.write(`${name}.cpp`, `#define main ${name}\n#include ${JSON.stringify(source)}\n`);
      return `${name}.cpp`;
    });
    return addNew(this.sources, copies);
  }

  private explain(last: string, before: string): CannotRun {
    const symbol = undefinedSymbolIn(last);
    if (symbol && /^\S*\bdriver\.(o|cpp):.*undefined|by driver\.o/m.test(last))
      return toolchainFailed(last);
    if (symbol && this.ownHeaders().length > 0)
      return new CannotRun({ code: 'missing-import', name: symbol });
    const output = `undefined reference to ${symbol}`;
    if (symbol) return new CannotRun({ code: 'compile-error', output, line: null, column: null });

    const errors = errorsIn(last);
    // The lenient headers may add clashes of their own, so an error that was there before them wins.
    const earlier = linesWithErrors(before, FILE);
    const own = errors.filter(({ file }) => file !== CALL && file !== 'call.h');
    const error = own.find(({ file, line }) => file === FILE && earlier.includes(line)) ?? own[0];
    if (!error) {
      const isUncallable = errors[0]?.file === CALL;
      return isUncallable ? noFunction(this.program.outline, undefined) : toolchainFailed(last);
    }
    if (error.file !== FILE && !last.includes(`${FILE}:`)) return toolchainFailed(last);
    const name = [...this.stubs].find((header) => !BOILERPLATE.test(header));
    if (name && /declared|name a type|unknown type/.test(error.text))
      return new CannotRun({ code: 'missing-import', name });
    return compileError(error, FILE, this.place.path, this.textWith([]));
  }
}

function makesRegex(text: string): boolean {
  return /<(regex|bits\/stdc\+\+\.h)>/.test(text) && /\bregex\s*\w*\s*[({]/.test(text);
}
