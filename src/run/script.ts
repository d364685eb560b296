import type { Program } from '../languages/language.js';
import type { Edit } from '../syntax/edit.js';
import type { Build } from './host.js';
import type { Launcher } from './runner.js';

/** What the driver of a script is given. */
export interface Plan {
  /** The file as it is, to be checked for syntax errors and not run. */
  readonly plain: string;
  /** The code to run: one text, or one for each variant, or none. */
  readonly codes: readonly string[];
  /** The function's name, and an expression that gives it. */
  readonly name: string;
  readonly owner: string | null;
  readonly callee: string;
  readonly isMain: boolean;
}

/** A script needs no compiler, so every host builds it alike. */
export async function buildScript(
  program: Program,
  start: (plan: Plan) => Launcher,
): Promise<Build> {
  const { plain, toCode, indexChecks = [] } = await program.language.script!(program);
  const { name = '', owner = null, callee = '' } = program.target ?? {};
  const launcherOf = (all: readonly (readonly Edit[])[]): Launcher =>
    start({ plain, codes: all.map(toCode), name, owner, callee, isMain: program.isMain });
  const hasChecks = indexChecks.length > 0;
  const copies = hasChecks ? [[], indexChecks] : [[]];
  return {
    launcher: launcherOf(program.target ? copies : []),
    checkedVariant: hasChecks ? 1 : undefined,
    variants: (all) => Promise.resolve({ launcher: launcherOf(all), errorLines: [] }),
  };
}
