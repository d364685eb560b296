import type { Judged } from '../check/judge.js';
import type { Loaded } from '../check/load/load.js';
import { open } from '../check/load/open.js';
import type { Settings } from '../check/options.js';
import { hasWarning, isRight, type Result } from '../check/result.js';
import { spreadOrder } from '../check/sweep/orders.js';
import type { Language } from '../languages/language.js';
import { timer } from '../run/clock.js';
import type { Build, Host } from '../run/host.js';
import type { Runner } from '../run/runner.js';
import { ruleChanges } from './changes.js';
import { rightRun, survival, type Survival } from './survival.js';

/** Each solution plays these games again and again, and its best time counts. */
const TIMING = { games: 2048, fewestRounds: 3, ms: 40, compiledMs: 120 };

/** One of the solutions that stardart ships. */
export interface Approach {
  readonly name: string;
  readonly file: string;
  readonly text: string;
  readonly host: Host;
}

export interface Measured {
  readonly lines: number;
  readonly nsPerGame: number | null;
}

export interface Compared extends Omit<Approach, 'host'>, Measured {
  readonly otherThrows: boolean;
  readonly higherPoints: boolean;
}

export interface Review {
  readonly check: Result;
  /** All null or empty unless the solution is right. */
  readonly otherThrows: Survival | null;
  readonly higherPoints: Survival | null;
  readonly own: Measured | null;
  readonly approaches: readonly Compared[];
}

export function unreviewed(check: Result): Review {
  return { check, otherThrows: null, higherPoints: null, own: null, approaches: [] };
}

/** What a right solution would make of other rules. */
export async function reviewBuild(
  check: Result,
  build: Build,
  settings: Settings,
): Promise<Review> {
  if (!isRight(check) || check.onlyGame) return unreviewed(check);
  const changes = ruleChanges();
  const tried = async (name: keyof typeof changes): Promise<Survival> => {
    const found = await survival(
      changes[name],
      build.launcher,
      hasWarning(check, 'state-leak'),
      settings,
    );
    settings.signal?.throwIfAborted();
    const { counterexample: run } = found;
    const hasDied = run?.ending?.code === 'signal' || run?.ending?.code === 'exit';
    return hasDied && build.locate ? { ...found, counterexample: await build.locate(run) } : found;
  };
  return {
    ...unreviewed(check),
    otherThrows: await tried('otherThrows'),
    higherPoints: await tried('higherPoints'),
  };
}

/** The same, and how it compares with the approaches in its language. */
export async function review(
  { result, opened }: Judged,
  settings: Settings,
  approachesIn: (language: Language) => Promise<Approach[]>,
): Promise<Review> {
  if (!('loaded' in opened)) return unreviewed(result);
  const { loaded } = opened;
  const { language } = loaded.program;
  const found = await reviewBuild(result, loaded.build, settings);
  if (!found.otherThrows) return found;

  // With one game asked for, only one runner is started.
  const plain = { ...settings, wanted: undefined, line: undefined, onlyGame: 0 };
  const approaches = await approachesIn(language);
  const openOne = ({ text, host }: Approach): ReturnType<typeof open> =>
    open({ text, language }, plain, host);
  // Nothing is timed while another is being built. A host with one lane has room for one at a time.
  const ready = loaded.build.launcher.lanes > 1 ? await Promise.all(approaches.map(openOne)) : [];
  const own = await withRunner(loaded.build.launcher.start(0), (runner) =>
    measure(loaded, runner, settings),
  );
  const changes = ruleChanges();
  const compared: Compared[] = [];
  for (const [index, approach] of approaches.entries()) {
    const other = ready[index] ?? (await openOne(approach));
    if (!('loaded' in other) || !other.loaded.launcher) continue;
    const { launcher } = other.loaded;
    const holds = (name: keyof typeof changes, runner: Runner): Promise<boolean> =>
      rightRun(runner, changes[name].games, false, settings.timeoutMs).then(
        (count) => count === changes[name].games.length,
      );
    const { name, file, text } = approach;
    // The change that may end its runner comes last.
    compared.push(
      await withRunner(launcher.start(0), async (runner) => ({
        ...{ name, file, text, ...(await measure(other.loaded, runner, settings)) },
        higherPoints: await holds('higherPoints', runner),
        otherThrows: await holds('otherThrows', runner),
      })),
    );
  }
  settings.signal?.throwIfAborted();
  return { ...found, own, approaches: compared };
}

function withRunner<Value>(
  runner: Runner,
  use: (runner: Runner) => Promise<Value>,
): Promise<Value> {
  return use(runner).finally(() => runner.stop());
}

async function measure(
  { program, target }: Loaded,
  runner: Runner,
  settings: Settings,
): Promise<Measured> {
  const { outline, language } = program;
  const needed = [...outline.neededBy(target)].filter(({ kind }) => kind !== 'import');
  const lines = new Set(
    needed.flatMap((statement) =>
      statement.walk().flatMap(({ tokens }) => tokens.map(({ line }) => line)),
    ),
  );
  await runner.ready();
  const isOver = timer(settings.clock, language.isScript ? TIMING.ms : TIMING.compiledMs);
  const games = spreadOrder().slice(0, TIMING.games);
  const times: number[] = [];
  while (times.length < TIMING.fewestRounds || !isOver()) {
    const { ns, ending } = await runner.run({ games, fresh: false }, settings.timeoutMs);
    if (ending || ns === undefined) break;
    times.push(ns / games.length);
  }
  return {
    lines: lines.size,
    nsPerGame: times.length > 0 ? Math.max(1, Math.round(Math.min(...times))) : null,
  };
}
