import { gameText } from '../../game/games.js';
import type { Build, Variants } from '../../run/host.js';
import type { Run } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import { blank, type Edit } from '../../syntax/edit.js';
import { declaratorsOf } from '../../syntax/names.js';
import {
  addNew,
  captured,
  compileWithRemedies,
  toolchainFailed,
  type BuildPlace,
} from '../../system/compiling.js';
import { located, rerun } from '../../system/debug-run.js';
import type { Program } from '../language.js';
import { CppCompiler, FILE } from './build-compiler.js';

/** A variable that is never set holds a value that shows, rather than a lucky 0. */
const UNSET_SHOWS = '-ftrivial-auto-var-init=pattern';
// Without -fno-finite-loops, the optimiser deletes an endless loop.
const TRAPS = ['-fno-finite-loops', '-fsanitize=return', '-fsanitize-undefined-trap-on-error'];
// The libraries check their containers, and the sanitizer checks plain arrays.
const BOUNDS = [
  '-D_GLIBCXX_ASSERTIONS',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG',
  '-fsanitize=bounds',
];
/** From GCC 16, they are on in a build that is not optimised. */
const NO_ASSERTIONS = '-D_GLIBCXX_NO_ASSERTIONS';
const OVERFLOW = '-fsanitize=signed-integer-overflow';
const DEBUG = [
  ...['-g', '-DSTARDART_DEBUG', '-fno-sanitize-recover=all', UNSET_SHOWS, OVERFLOW, ...BOUNDS],
  '-fsanitize=address,return,integer-divide-by-zero',
];
type UndefinedBehaviour = 'out-of-range' | 'overflow' | null;
type Finding = { line?: string; error?: string; fault: UndefinedBehaviour };

const ASSERTION = /assertion .*(size\(\)|empty\(\)|_Nm).* failed|Hardening assertion/i;

export async function buildCpp(program: Program, place: BuildPlace): Promise<Build> {
  const cpp = new CppBuild(program, place);
  return {
    launcher: await cpp.checked(),
    warnings: await cpp.compiler.excuses(),
    plain: () => cpp.plain(),
    variants: (all, mode) => cpp.variants(all, mode === 'checked'),
    withoutChecks: (death) => cpp.withoutChecks(gameText(death)),
    locate: (crash) => cpp.locate(crash),
    suspect: (failure) => cpp.suspectUnsetVariable(failure),
  };
}

class CppBuild {
  readonly compiler: CppCompiler;
  private debug: Promise<Launcher | null> | undefined;
  private made = 0;
  /** The file itself dies under the checks, so its variants would too. */
  private needsLeniency = false;

  constructor(
    private readonly program: Program,
    private readonly place: BuildPlace,
  ) {
    this.compiler = new CppCompiler(program, place);
  }

  checked(): Promise<Launcher> {
    return this.compiler.buildFirst(() => [...this.commonFlags(), ...BOUNDS, OVERFLOW]);
  }

  /** With no checks and no filling, a variable that is not set keeps whatever it held before. */
  async plain(): Promise<Launcher> {
    const launcher = await this.build('plain.exe', ['-O2']);
    if (!launcher) throw toolchainFailed('plain.exe');
    return launcher;
  }

  async withoutChecks(game: string): Promise<{ launcher: Launcher; warnings: Warning[] }> {
    this.needsLeniency = true;
    const [launcher, report] = await Promise.all([
      this.build('lenient.exe', [...this.commonFlags(), '-fwrapv']),
      this.debugReport(game),
    ]);
    if (!launcher) throw toolchainFailed('lenient.exe');
    const code = report ? report.fault : await this.faultByElimination(game, launcher);
    const line = report?.line ? Number(report.line) : null;
    return { launcher, warnings: code ? [{ code, game, line }] : [] };
  }

  async locate(crash: Run): Promise<Run> {
    const report = await this.debugReport(crash.game);
    return report ? located(crash, report.line, report.error) : crash;
  }

  /** An answer that changes when unset variables hold 0 depends on one of them. */
  async suspectUnsetVariable(failure: Run): Promise<Warning[]> {
    if (!this.hasUnsetVariable()) return [];
    const canFill = !this.compiler.rejectedFlags.has(UNSET_SHOWS);
    const flags = [...TRAPS, '-O2', '-fwrapv', '-Wuninitialized', '-Wmaybe-uninitialized'];
    const zero = canFill ? ['-ftrivial-auto-var-init=zero'] : [];
    const { ok, output } = await this.compiler.link('zero.exe', [...flags, ...zero, 'call.cpp']);
    const [, line, name, doubt] =
      /solution\.cpp:(\d+):\d+: warning: (?:variable )?'(\w+)[^']*' (may be|is)[a-z ]* uninit/.exec(
        output,
      ) ?? [];
    const launcher = ok && canFill ? this.compiler.launcherOf('zero.exe') : null;
    const again = await rerun(Promise.resolve(launcher), failure.game);
    const depends = again ? again.returned !== failure.returned : doubt === 'is';
    return depends
      ? [{ code: 'never-set', name: name ?? null, line: line ? Number(line) : null }]
      : [];
  }

  /** Each variant is the whole file, in a namespace of its own. One alone needs none. */
  async variants(all: readonly (readonly Edit[])[], isChecked: boolean): Promise<Variants> {
    const { compiler, program, place } = this;
    const { statements, routines } = program.outline;
    const { callee } = program.target!;
    const name = `variants${this.made++}`;
    const mains = routines.filter((one) => one.name === 'main').map(({ node }) => node);
    const shared = [...statements.filter(({ kind }) => kind === 'import'), ...mains];
    const leftOut = all.length === 1 ? [] : shared.map(blank);
    const texts = all.map((edits) => compiler.textWith([...leftOut, ...edits]));
    const broken = new Set<number>();
    const bounds = isChecked && !this.needsLeniency ? BOUNDS : [NO_ASSERTIONS];

    const unit = (): string => {
      if (all.length === 1) {
        place.workspace.write(`${name}.h`, texts[0]!);
        return compiler.unitText(`${name}.h`, [callee]);
      }
      const names = texts.map((_, index) => (broken.has(index) ? null : `variant${index}`));
      const copies = names.map(
        (one, index) => one && `namespace ${one} {\n#line 1 "${one}"\n${texts[index]}\n}`,
      );
      const callees = names.map((one) => one && `${one}::${callee}`);
      return compiler.unitText(FILE, callees, copies.join('\n'));
    };
    const dropBroken = (output: string): boolean =>
      addNew(broken, captured(output, /^variant(\d+):\d+:\d+: +(error|required)/gm).map(Number));
    const { ok, outputs } = await compileWithRemedies(() => {
      place.workspace.write(`${name}.cpp`, `#include "note.h"\n${unit()}`);
      const flags = [...TRAPS, UNSET_SHOWS, '-O0', '-fwrapv', '-w', ...bounds];
      return compiler.link(`${name}.exe`, [...flags, `${name}.cpp`]);
    }, [dropBroken]);
    const named = new RegExp(`${name}\\.h:(\\d+):\\d+: +(?:error|required|note: in inst)`, 'g');
    const errorLines = ok ? [] : captured(outputs.at(-1)!, named).map(Number);
    if (!ok && errorLines.length === 0) throw toolchainFailed(outputs.at(-1)!);
    return { launcher: compiler.launcherOf(`${name}.exe`), errorLines };
  }

  /** An old compiler cannot fill unset variables, and its optimiser would take them for 0. */
  private commonFlags(): string[] {
    const hidesUnset = this.compiler.rejectedFlags.has(UNSET_SHOWS) && this.hasUnsetVariable();
    return [hidesUnset ? '-O0' : '-O2', UNSET_SHOWS, ...TRAPS];
  }

  private hasUnsetVariable(): boolean {
    return this.program.outline.source.root
      .walk()
      .filter(({ kind }) => kind === 'declaration')
      .filter((one) => !/^(std::)?(string|vector|stack|queue|deque|map|set)\b/.test(one.text))
      .flatMap(declaratorsOf)
      .some((one) => !one.is('init_declarator', 'function_declarator'));
  }

  private async build(name: string, flags: readonly string[]): Promise<Launcher | null> {
    const { ok } = await this.compiler.link(name, [...flags, '-w', 'call.cpp']);
    return ok ? this.compiler.launcherOf(name) : null;
  }

  /** What the sanitizers say of a game. Null if there are none, or they say nothing. */
  private async debugReport(game: string): Promise<Finding | null> {
    const output =
      (await rerun((this.debug ??= this.build('debug.exe', DEBUG)), game))?.prints ?? '';
    const find = (pattern: RegExp): string | undefined => pattern.exec(output)?.[1];
    const line = find(/solution\.cpp:(\d+)/);
    if (ASSERTION.test(output))
      return { line, error: 'index out of range, or an empty container', fault: 'out-of-range' };
    const error = find(/runtime error: (.*)/) ?? find(/AddressSanitizer: ((?!ABRT)[\w-]+) on/);
    if (error === undefined) return line ? { line, fault: null } : null;
    if (/out of bounds|buffer-(over|under)flow/.test(error))
      return { line, error, fault: 'out-of-range' };
    return { line, error, fault: error.startsWith('signed integer overflow') ? 'overflow' : null };
  }

  /** Without a report, the check that a game dies under tells the same. */
  private async faultByElimination(game: string, plain: Launcher): Promise<UndefinedBehaviour> {
    const dies = async (build: Promise<Launcher | null>): Promise<boolean> =>
      (await rerun(build, game))?.ending != null;
    if (await dies(Promise.resolve(plain))) return null;
    const overflows = await dies(this.build('overflow.exe', [...this.commonFlags(), OVERFLOW]));
    return overflows ? 'overflow' : 'out-of-range';
  }
}
