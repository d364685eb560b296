import type { Loaded } from '../../check/load/load.js';
import type { Settings } from '../../check/options.js';
import { allScores, gameText } from '../../game/games.js';
import { timer } from '../../run/clock.js';
import { runAlone, type Run } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import { reasonOf } from '../../syntax/reason.js';
import { hasLine } from '../../syntax/tree.js';
import { Execution } from '../lead/execution.js';
import { recordingsIn, type Recording } from './events.js';
import { NOTES_LIMIT, noteEdits, uncoveredLines, withoutBroken, type Probes } from './notes.js';
import { placeable, probesIn } from './placement.js';

/** Each build after the first does without some notes that did not compile. */
const MOST_BUILDS = 5;
const GAMES = { passing: 60, failing: 30 };

/** Runs a copy of a solution that has probes in it. */
export class Recorder {
  private constructor(
    private readonly launcher: Launcher,
    readonly probes: Probes,
    /** The lines of the solution where no note could be put. */
    readonly uncovered: readonly number[],
    private readonly settings: Settings,
  ) {}

  /** Null if no such copy can be built. */
  static async of(
    { program, build, target }: Loaded,
    settings: Settings,
  ): Promise<Recorder | null> {
    const { root } = program.outline.source;
    const { dialect } = program.language;
    const all = probesIn(root, dialect);
    const needed = [...program.outline.neededBy(target)];
    const isNeeded = (line: number): boolean =>
      needed.some((statement) => hasLine(statement, line));
    let probes: Probes = placeable(all, dialect);
    try {
      for (let builds = 0; builds < MOST_BUILDS && probes.some(Boolean); builds++) {
        const { launcher, errorLines } = await build.variants([noteEdits(root, probes, dialect)]);
        const uncovered = uncoveredLines(all, probes).filter(isNeeded);
        if (errorLines.length === 0) return new Recorder(launcher, probes, uncovered, settings);
        probes = withoutBroken(probes, errorLines);
      }
    } catch (error) {
      settings.signal?.throwIfAborted();
      reasonOf(error);
    }
    return null;
  }

  /** Without a recording, the copy made no note at all. */
  async record(game: number): Promise<{ run: Run; recording: Recording | undefined }> {
    const { run } = await runAlone(this.launcher, game, this.settings.timeoutMs, NOTES_LIMIT);
    this.settings.signal?.throwIfAborted();
    return { run, recording: recordingsIn(run.prints, this.probes)[0] };
  }

  /** Plays these games in turn, each as a first call, until enough of them have ended as is wanted. */
  async recordSome(
    outcome: keyof typeof GAMES,
    games: readonly number[],
    mayLeak: boolean,
  ): Promise<Execution[]> {
    const { launcher, settings } = this;
    const isOver = timer(settings.clock, settings.waits.learningMs);
    const queue = [...games];
    const found: Execution[] = [];
    while (queue.length > 0 && found.length < GAMES[outcome] && !isOver()) {
      const runner = launcher.start(NOTES_LIMIT);
      const played: { game: number; isWanted: boolean }[] = [];
      let missing = GAMES[outcome] - found.length;
      for (const game of queue) {
        const request = { games: Int32Array.of(game), fresh: mayLeak };
        const { answers, ending } = await runner.run(request, settings.timeoutMs);
        const isWanted = (answers[0] === allScores()[game]) === (outcome === 'passing');
        played.push({ game, isWanted });
        if (isWanted) missing--;
        const isSpent = ending || (mayLeak && launcher.fresh === 'restart');
        if (isSpent || missing === 0 || isOver()) break;
      }
      queue.splice(0, played.length);
      const recordings = recordingsIn(await runner.stop(), this.probes);
      settings.signal?.throwIfAborted();
      // If a game left no notes, there is no telling which recording is whose.
      if (recordings.length !== played.length) return [];
      for (const [index, { game, isWanted }] of played.entries()) {
        const { events, isCutOff } = recordings[index]!;
        if (isWanted && !isCutOff) found.push(new Execution(gameText(game), events));
      }
    }
    return found;
  }
}
