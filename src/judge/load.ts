import { allScores } from '../game/games.js';
import { choose, noFunction, type Choice } from '../source/choose.js';
import { awaitsAtTop } from '../source/javascript-loading.js';
import { isScript } from '../source/language.js';
import { declaredBy } from '../source/names.js';
import { Outline } from '../source/outline.js';
import { lineOfPlace, placeOf, statementAt, type Program } from '../source/program.js';
import { CannotRun, reasonOf, type Reason } from '../source/reason.js';
import type { Routine } from '../source/syntax.js';
import type { Node, Source } from '../source/tree.js';
import { spreadOrder } from '../trial/orders.js';
import type { Ending, LoadError, Loading, Runner, Launcher } from '../trial/runner.js';
import type { Build, Host } from './host.js';
import type { Settings } from './options.js';

/** Each one costs a build, and perhaps a wait. */
const MOST_STUCK_STATEMENTS = 8;

/** What went wrong in a top-level statement that the solution may need. */
export type Setback =
  | { readonly reason: Reason }
  | { readonly line: number; readonly error?: string; readonly ending?: Ending };

/** A file that has been built, and has run its top level. */
export interface Loaded extends Choice {
  readonly program: Program;
  readonly build: Build;
  /** The build's solution, beginning with the runners that have loaded it already. */
  readonly launcher: Launcher | null;
  /** If there is no solution, or it fails, this is to blame. */
  readonly setback: Setback | null;
  /** Stops the runners that were never used. */
  release(): Promise<void>;
}

/** Throws `CannotRun` if the file has a syntax error, or no function to judge. */
export async function load(source: Source, settings: Settings, host: Host): Promise<Loaded> {
  const outline = new Outline(source);
  const choice = await chooseOrCompile(outline, settings.wanted, host);
  const { target } = choice;
  const stuck: Node[] = [];
  for (;;) {
    const program = { outline, target, stuck: [...stuck] };
    const build = await host.build(program);
    const { loading, spares } = await startRunners(build.launcher, settings);
    const release = (): Promise<void> => stopAll(spares.splice(0));
    const loaded = { ...choice, program, build, release };

    if (loading.hasFunction) {
      const start = (printLimit: number): Runner => {
        // The spares are mute, and a host may have room for only so many runners.
        if (printLimit > 0) void release();
        return spares.shift() ?? build.launcher.start(printLimit);
      };
      const launcher = { ...build.launcher, start };
      return { ...loaded, launcher, setback: findSetback(loading, outline, target) };
    }

    await release();
    const { ending, place } = loading;
    // A script's driver names each statement before it runs, so this was the driver's own work.
    if (ending && place === undefined && isScript(source.language))
      throw new CannotRun({ code: 'toolchain-failed', output: JSON.stringify(ending) });
    const statement = place === undefined ? undefined : statementAt(outline, place);
    const canSkip = statement && !outline.neededBy(target).has(statement);
    if (ending && canSkip && !stuck.includes(statement) && stuck.length < MOST_STUCK_STATEMENTS) {
      stuck.push(statement);
      continue;
    }
    const setback = ending
      ? { line: place === undefined ? target.node.line : lineOfPlace(place), ending }
      : findSetback(loading, outline, target);
    if (!setback) throw noFunction(outline, settings.wanted);
    return { ...loaded, launcher: null, setback };
  }
}

/** A syntax error can hide every function from the tree, so the compiler has the last word. */
async function chooseOrCompile(
  outline: Outline,
  wanted: string | undefined,
  host: Host,
): Promise<Choice> {
  try {
    return choose(outline, wanted);
  } catch (error) {
    if (reasonOf(error).code !== 'no-function') throw error;
    try {
      const { launcher } = await host.build({ outline, target: null, stuck: [] });
      const runner = launcher.start(0);
      await runner.ready().finally(() => runner.stop());
    } catch (cause) {
      if (cause instanceof CannotRun && cause.reason.code === 'compile-error') throw cause;
      if (!(cause instanceof CannotRun)) throw cause;
    }
    throw error;
  }
}

async function startRunners(
  launcher: Launcher,
  { onlyGame, signal }: Settings,
): Promise<{ loading: Loading; spares: Runner[] }> {
  const spares = Array.from({ length: onlyGame === null ? launcher.lanes : 1 }, () =>
    launcher.start(0),
  );
  // The runners are starting by now, so these tables cost no waiting.
  allScores();
  spreadOrder();
  try {
    const loading = await spares[0]!.ready();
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

function findSetback({ errors }: Loading, outline: Outline, target: Routine): Setback | null {
  const canAwait = outline.source.language.endsWith('script');
  const awaiting = canAwait ? outline.statements.filter(awaitsAtTop) : [];
  if (errors.length === 0 && awaiting.length === 0) return null;

  const needed = outline.neededBy(target);
  const isNeeded = ({ place, missing }: LoadError): boolean => {
    const statement = statementAt(outline, place);
    // There is no knowing what `from m import *` would have brought.
    if (statement?.children.some(({ type }) => type === 'wildcard_import')) return true;
    if (!statement || !needed.has(statement)) return false;
    // Of `import a, b`, only one may have failed.
    const modules = statement.type === 'import_statement' ? statement.all('name') : [];
    const failed = modules.findIndex(
      ({ text }) => missing && text.split(/[\s.]/)[0] === missing.split('.')[0],
    );
    const name = declaredBy(statement)[failed]?.text;
    return name === undefined || [...needed].some((one) => outline.mentions(one, name));
  };
  const first = errors.find(isNeeded);
  if (awaiting.some((one) => needed.has(one) && placeOf(one) < (first?.place ?? Infinity)))
    return { reason: { code: 'unsupported-syntax', syntax: 'top-level await' } };
  if (first?.missing) return { reason: { code: 'missing-import', name: first.missing } };
  return first ? { line: first.line, error: first.error } : null;
}
