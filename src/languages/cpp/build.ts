import type { Build } from '../../run/host.js';
import type { Run } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import { declaratorsOf } from '../../syntax/names.js';
import { located, type Copies, type Recipe } from '../../system/compiled-build.js';
import { toolchainFailed } from '../../system/compiler-errors.js';
import type { BuildPlace } from '../../system/workspace.js';
import type { Program } from '../language.js';
import { CppCompiler, REGEX_HEADER } from './build-compiler.js';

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
const PLAIN = ['-O2'];
const DEBUG = [
  ...['-g', '-DSTARDART_DEBUG', '-fno-sanitize-recover=all', UNSET_SHOWS, OVERFLOW, ...BOUNDS],
  '-fsanitize=address,return,integer-divide-by-zero',
];
type UndefinedBehaviour = 'out-of-range' | 'overflow' | null;
type Finding = { line?: string; error?: string; fault: UndefinedBehaviour };

const UNSET_WARNING =
  /solution\.cpp:(\d+):\d+: warning: (?:variable )?'(\w+)[^']*' (may be|is)[a-z ]* uninit/;
const ASSERTION = /assertion .*(size\(\)|empty\(\)|_Nm).* failed|Hardening assertion/i;

export function build(program: Program, place: BuildPlace): Promise<Build> {
  return new CppBuild(program, place).make();
}

/** Runs C++ under checks, so that undefined behaviour shows and cannot pass by luck. */
class CppBuild extends CppCompiler {
  readonly cheapVariants = 80;
  private hasDebugBuild: Promise<boolean> | undefined;
  /** The file itself dies under the checks, so its variants would too. */
  private needsLeniency = false;
  /** The plain build, begun before it is known to be needed, and what it was made from. */
  private earlyPlain: { readonly inputs: string; readonly isBuilt: Promise<boolean> } | undefined;

  /** With no checks and no filling, a variable that is not set keeps whatever it held before. */
  async plain(): Promise<Launcher> {
    const early = this.earlyPlain;
    // A remedy may have been found since.
    const isReady = (await early?.isBuilt) && early?.inputs === this.plainInputs();
    if (!isReady && !(await this.build('plain', PLAIN))) throw toolchainFailed('plain.exe');
    return this.launcherOf('plain');
  }

  async withoutChecks(game: string): Promise<{ launcher: Launcher; warnings: Warning[] }> {
    this.needsLeniency = true;
    const [isBuilt, report] = await Promise.all([
      this.build('lenient', [...this.commonFlags(), '-fwrapv']),
      this.debugReport(game),
    ]);
    if (!isBuilt) throw toolchainFailed('lenient.exe');
    const code = report ? report.fault : await this.faultByElimination(game);
    const line = report?.line ? Number(report.line) : null;
    return { launcher: this.launcherOf('lenient'), warnings: code ? [{ code, game, line }] : [] };
  }

  async locate(crash: Run): Promise<Run> {
    const report = await this.debugReport(crash.game);
    return report ? located(crash, report.line, report.error) : crash;
  }

  /** An answer that changes when unset variables hold 0 depends on one of them. */
  async suspect(failure: Run): Promise<Warning[]> {
    if (!this.hasUnsetVariable()) return [];
    const canFill = !this.rejectedFlags.has(UNSET_SHOWS);
    const flags = [...TRAPS, '-O2', '-fwrapv', '-Wuninitialized', '-Wmaybe-uninitialized'];
    const zero = canFill ? ['-ftrivial-auto-var-init=zero'] : [];
    const { ok, output } = await this.compile(
      this.linking('zero', [...flags, ...zero, 'call.cpp']),
    );
    const [, line, name = null, doubt] = UNSET_WARNING.exec(output) ?? [];
    const again = ok && canFill && (await this.rerun('zero', failure.game));
    const depends = again ? again.returned !== failure.returned : doubt === 'is';
    return depends ? [{ code: 'never-set', name, line: line ? Number(line) : null }] : [];
  }

  protected onDriverBuilt(): void {
    if (!this.program.isSwept) return;
    const isBuilt = this.build('plain', PLAIN).catch(() => false);
    this.earlyPlain = { inputs: this.plainInputs(), isBuilt };
  }

  private plainInputs(): string {
    return JSON.stringify([this.linking('plain', PLAIN), this.textWith([])]);
  }

  protected checkedFlags(): string[] {
    return [...this.commonFlags(), ...BOUNDS, OVERFLOW];
  }

  protected variantsRecipe(name: string, copies: Copies, isChecked: boolean): Recipe {
    const bounds = isChecked && !this.needsLeniency ? BOUNDS : [NO_ASSERTIONS];
    const flags = [...TRAPS, UNSET_SHOWS, '-O0', '-fwrapv', '-w', ...bounds];
    const files = this.variantFiles(name, copies);
    return { files, ...this.linking(name, [...flags, `${name}.cpp`]) };
  }

  /** An old compiler cannot fill unset variables, and its optimiser would take them for 0. */
  private commonFlags(): string[] {
    const hidesUnset = this.rejectedFlags.has(UNSET_SHOWS) && this.hasUnsetVariable();
    const regex = this.skipsWork ? ['-include', REGEX_HEADER] : [];
    return [hidesUnset ? '-O0' : '-O2', UNSET_SHOWS, ...TRAPS, ...regex];
  }

  private hasUnsetVariable(): boolean {
    return this.program.outline.source.root
      .walk()
      .filter(({ kind }) => kind === 'declaration')
      .filter(
        (declaration) =>
          !/^(std::)?(string|vector|stack|queue|deque|map|set)\b/.test(declaration.text),
      )
      .flatMap(declaratorsOf)
      .some((declarator) => !declarator.is('init_declarator', 'function_declarator'));
  }

  private async build(name: string, flags: readonly string[]): Promise<boolean> {
    return (await this.compile(this.linking(name, [...flags, '-w', 'call.cpp']))).ok;
  }

  /** What the sanitizers say of a game. Null if there are none, or they say nothing. */
  private async debugReport(game: string): Promise<Finding | null> {
    if (!(await (this.hasDebugBuild ??= this.build('debug', DEBUG)))) return null;
    const output = (await this.rerun('debug', game))?.prints ?? '';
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
  private async faultByElimination(game: string): Promise<UndefinedBehaviour> {
    const diesIn = async (name: string): Promise<boolean> =>
      !!(await this.rerun(name, game))?.ending;
    if (await diesIn('lenient')) return null;
    const isBuilt = await this.build('overflow', [...this.commonFlags(), OVERFLOW]);
    return isBuilt && (await diesIn('overflow')) ? 'overflow' : 'out-of-range';
  }
}
