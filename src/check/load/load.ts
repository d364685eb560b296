import { allScores } from '../../game/games.js';
import type { Program } from '../../languages/language.js';
import type { Build, Host } from '../../run/host.js';
import { withRunner, type Launcher, type Loading, type Runner } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import { choose, noFunction, type Chosen } from '../../syntax/choose.js';
import { lineOfPlace, statementAt } from '../../syntax/place.js';
import { CannotRun, reasonOf } from '../../syntax/reason.js';
import type { Node } from '../../syntax/tree.js';
import type { Settings } from '../options.js';
import { excusedFailure, findSetback, type Setback } from './blame.js';
import { findStrayWrite } from './stray-write.js';

/** Each one costs a build, and perhaps a wait. */
const MOST_STUCK_STATEMENTS = 8;

/** A file that has been built, and has run its top level. */
export interface Loaded extends Chosen {
  readonly program: Program;
  readonly build: Build;
  /** The build's launcher, beginning with the runners that have loaded it already. */
  readonly launcher: Launcher | null;
  /** If there is no launcher, or the solution fails, this is to blame. */
  readonly setback: Setback | null;
  /** A top-level failure that the solution does without. */
  readonly excused: readonly Warning[];
  /** A write out of range that the language lets pass. */
  readonly strayWrites: readonly Warning[];
  readonly runtime: string | null;
  /** The block for `__main__`, if it was run because the solution needs it. */
  readonly mainBlock?: Node;
  /** Stops the runners that were never used. */
  release(): Promise<void>;
}

/** Throws `CannotRun` if the file has a syntax error, or the function is not there when it runs. */
export async function load(
  bare: Program,
  choice: Chosen,
  settings: Settings,
  host: Host,
): Promise<Loaded> {
  const { outline, language } = bare;
  const { target } = choice;
  const stuck: Node[] = [];
  for (;;) {
    const program = { ...bare, target, stuck: [...stuck] };
    const build = await host.build(program);
    const { loading, spares } = await startRunners(build.launcher, settings);
    const release = (): Promise<void> => stopAll(spares.splice(0));
    const runtime = build.runtime ?? loading.runtime ?? null;
    const excused = excusedFailure(loading.errors, program, target);
    const loaded = { ...choice, program, build, runtime, excused, strayWrites: [], release };

    if (loading.hasFunction) {
      const start = (printLimit: number): Runner => {
        // The spares are mute, and a host may have room for only so many runners.
        if (printLimit > 0) void release();
        return spares.shift() ?? build.launcher.start(printLimit);
      };
      const launcher = { ...build.launcher, start };
      const setback = findSetback(loading.errors, program, target);
      const variant = build.checkedVariant;
      const strayWrites = variant ? await findStrayWrite(spares, variant, settings) : [];
      return { ...loaded, launcher, setback, strayWrites };
    }

    await release();
    const { ending, place } = loading;
    // A script's driver names each statement before it runs, so this was the driver's own work.
    if (ending && place === undefined && language.isScript)
      throw new CannotRun({ code: 'toolchain-failed', output: JSON.stringify(ending) });
    const statement = place === undefined ? undefined : statementAt(outline.statements, place);
    const canSkip = statement && !outline.neededBy(target).has(statement);
    if (ending && canSkip && !stuck.includes(statement) && stuck.length < MOST_STUCK_STATEMENTS) {
      stuck.push(statement);
      continue;
    }
    const setback = ending
      ? { line: place === undefined ? target.node.line : lineOfPlace(place), ending }
      : findSetback(loading.errors, program, target);
    if (!setback) throw noFunction(outline, settings.wanted);
    return { ...loaded, launcher: null, setback };
  }
}

/** A syntax error can hide every function from the tree, so the compiler has the last word. */
export async function chooseOrCompile(
  program: Program,
  { wanted, line }: Settings,
  host: Host,
): Promise<Chosen> {
  try {
    return choose(program.outline, wanted, line);
  } catch (error) {
    if (reasonOf(error).code !== 'no-function') throw error;
    try {
      const { launcher } = await host.build(program);
      await withRunner(launcher.start(0), (runner) => runner.ready());
    } catch (cause) {
      if (reasonOf(cause).code === 'compile-error') throw cause;
    }
    throw error;
  }
}

async function startRunners(
  launcher: Launcher,
  { onlyGame, signal, waits, games }: Settings,
): Promise<{ loading: Loading; spares: Runner[] }> {
  const spares = Array.from({ length: onlyGame === null ? launcher.lanes : 1 }, () =>
    launcher.start(0),
  );
  // The runners are starting by now, so these tables cost no waiting.
  allScores();
  games();
  try {
    const loading = await spares[0]!.ready(waits.loadMs);
    signal?.throwIfAborted();
    return { loading, spares };
  } catch (error) {
    await stopAll(spares);
    throw error;
  }
}

async function stopAll(runners: readonly Runner[]): Promise<void> {
  await Promise.all(runners.map((runner) => runner.stop()));
}
