import type { Program } from '../languages/language.js';
import { endsWithin } from '../run/clock.js';
import type { Build, Variants } from '../run/host.js';
import { runAlone, type Run } from '../run/run.js';
import { withRunner, type Launcher, type Runner } from '../run/runner.js';
import type { Edit } from '../syntax/edit.js';
import { reasonOf } from '../syntax/reason.js';
import type { Node } from '../syntax/tree.js';
import { addNew } from '../text/collections.js';
import { toolchainFailed } from './compiler-errors.js';
import { driverLauncher } from './process-channel.js';
import { runTool, type ToolResult, type Toolchain } from './toolchain.js';
import type { BuildPlace, Command } from './workspace.js';

/** The name of the program that is judged. */
export const MAIN = 'solution';
/** A debug build is slow, and so is printing its stack. */
const DEBUG = { limitMs: 10_000, printLimit: 1024 * 1024 };

/** One run of a compiler: the files to write for it, and its arguments. */
export interface Recipe {
  readonly files?: Readonly<Record<string, string>>;
  readonly args: readonly string[];
}

/** Looks at a compiler's output, and returns whether it changed anything for the next try. */
export type Remedy = (output: string) => boolean;

/** The edits of each variant, or null for a variant that does not compile. */
export type Copies = readonly (readonly Edit[] | null)[];

/** Writes, compiles and launches. A language gives the recipes, the remedies and the command. */
export abstract class CompiledBuild implements Build {
  protected abstract readonly toolchain: Toolchain;
  protected abstract readonly fresh: Launcher['fresh'];
  /** Matches an error in a variant. Its groups are the variant's index, unless 0, and the line. */
  protected abstract readonly variantError: RegExp;
  /** Code that cannot compile here, and that the solution does without. */
  protected readonly dropped = new Set<Node>();
  private programs = 0;

  constructor(
    protected readonly program: Program,
    protected readonly place: BuildPlace,
  ) {}

  /** Makes the program `MAIN`, or throws `CannotRun`. Later builds keep the remedies that it took. */
  abstract make(): Promise<Build>;
  /** One program of this name, which holds all these copies. */
  protected abstract variantsRecipe(name: string, copies: Copies, isChecked: boolean): Recipe;
  protected abstract commandOf(name: string): Command;

  get launcher(): Launcher {
    return this.launcherOf(MAIN);
  }

  async variants(all: readonly (readonly Edit[])[], mode?: 'checked'): Promise<Variants> {
    const name = `variants${this.programs++}`;
    const broken = new Set<number>();
    const errorsOf = (output: string): RegExpExecArray[] => [...output.matchAll(this.variantError)];
    const recipe = (): Recipe => {
      const copies = all.map((edits, index) => (broken.has(index) ? null : edits));
      return this.variantsRecipe(name, copies, mode === 'checked');
    };
    const variantOf = ([, index]: RegExpExecArray): number => Number(index ?? 0);
    const dropBroken: Remedy = (output) => addNew(broken, errorsOf(output).map(variantOf));
    const isAlone = all.length === 1;
    const { ok, output } = await this.compileWith(isAlone ? [] : [dropBroken], recipe);
    const errorLines = isAlone && !ok ? errorsOf(output).map(([, , line]) => Number(line)) : [];
    if (!ok && errorLines.length === 0) throw toolchainFailed(output);
    return { launcher: this.launcherOf(name), errorLines };
  }

  protected compile({ files = {}, args }: Recipe): Promise<ToolResult> {
    const { workspace } = this.place;
    for (const [name, text] of Object.entries(files)) workspace.write(name, text);
    return runTool(workspace, this.toolchain, args);
  }

  /** Compiles until it works or no remedy applies. `earlier` is the output of the tries before. */
  protected async compileWith(
    remedies: readonly Remedy[],
    recipe: () => Recipe,
  ): Promise<ToolResult & { earlier: string }> {
    let earlier = '';
    for (;;) {
      const { ok, output } = await this.compile(recipe());
      if (ok || !remedies.some((remedy) => remedy(output))) return { ok, output, earlier };
      earlier += `${output}\n`;
    }
  }

  /** A remedy's work: leaves out the statements at these lines, if the solution needs none. */
  protected dropUnneeded(lines: readonly number[]): boolean {
    const { outline, target } = this.program;
    return addNew(this.dropped, outline.unneededAt(lines, target));
  }

  protected launcherOf(name: string): Launcher {
    return driverLauncher(this.place.workspace, this.commandOf(name), this.fresh);
  }

  /** Runs a game once more, in another program. Null if that does not start, or hangs. */
  protected async rerun(name: string, game: string): Promise<Run | null> {
    const launcher = this.launcherOf(name);
    try {
      // On some systems a sanitizer hangs before `main`.
      const starts = (runner: Runner): Promise<boolean> =>
        endsWithin(DEBUG.limitMs, runner.ready());
      if (!(await withRunner(launcher.start(0), starts))) return null;
      const { run } = await runAlone(launcher, game, DEBUG.limitMs, DEBUG.printLimit);
      return run.ending?.code === 'timeout' ? null : run;
    } catch (error) {
      reasonOf(error);
      return null;
    }
  }
}

/** A crash, with the line and cause that a debug build printed. */
export function located(crash: Run, line: string | undefined, error: string | undefined): Run {
  return { ...crash, line: line ? Number(line) : null, error: crash.error ?? error ?? null };
}
