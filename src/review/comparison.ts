import type { Loaded } from '../check/load/load.js';
import { open, type Opened } from '../check/load/open.js';
import type { Settings } from '../check/options.js';
import { spreadOrder } from '../check/sweep/orders.js';
import { timer } from '../run/clock.js';
import type { Host } from '../run/host.js';
import { withRunner, type Runner } from '../run/runner.js';
import { ruleChanges, type RuleChange } from './changes.js';
import { countRight } from './survival.js';

/** Each solution plays these games again and again, and its best time counts. */
const TIMING = { games: 2048, fewestRounds: 3, ms: 40, compiledMs: 120 };

/** The one that docs/approaches.md recommends to begin with. Every language has it. */
export const FIRST_APPROACH = 'scan';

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

/** Measures a solution, and then each approach in its language. */
export async function compare(
  loaded: Loaded,
  approaches: readonly Approach[],
  settings: Settings,
): Promise<{ own: Measured; approaches: Compared[] }> {
  const { language } = loaded.program;
  const { build } = loaded;
  const launcher = build.skipsWork && build.plain ? await build.plain() : build.launcher;
  // With one game asked for, only one runner is started.
  const plain = { ...settings, wanted: undefined, line: undefined, onlyGame: 0 };
  const openApproach = ({ text, host }: Approach): Promise<Opened> =>
    open({ text, language }, plain, host);
  // Nothing is timed while another is being built. A host with one lane has room for one at a time.
  const ready = launcher.lanes > 1 ? await Promise.all(approaches.map(openApproach)) : [];
  const own = await withRunner(launcher.start(0), (runner) => measure(loaded, runner, settings));

  const changes = ruleChanges();
  const compared: Compared[] = [];
  for (const [index, approach] of approaches.entries()) {
    const other = ready[index] ?? (await openApproach(approach));
    if (!('loaded' in other) || !other.loaded.launcher) continue;
    const { name, file, text } = approach;
    await withRunner(other.loaded.launcher.start(0), async (runner) => {
      const survives = async ({ games }: RuleChange): Promise<boolean> =>
        (await countRight(runner, games, false, settings.timeoutMs)) === games.length;
      const measured = await measure(other.loaded, runner, settings);
      // The change that may end its runner comes last.
      const higherPoints = await survives(changes.higherPoints);
      const otherThrows = await survives(changes.otherThrows);
      compared.push({ name, file, text, ...measured, higherPoints, otherThrows });
    });
  }
  settings.signal?.throwIfAborted();
  return { own, approaches: compared };
}

async function measure(
  { program, target }: Loaded,
  runner: Runner,
  settings: Settings,
): Promise<Measured> {
  const { outline, language } = program;
  const needed = [...outline.neededBy(target)].filter(({ kind }) => kind !== 'import');
  const nodes = needed.flatMap((statement) => statement.walk());
  const lines = new Set(nodes.flatMap(({ tokens }) => tokens.map(({ line }) => line)));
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
