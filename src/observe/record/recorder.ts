import type { Loaded } from '../../check/load/load.js';
import type { Settings } from '../../check/options.js';
import { allScores, gameText } from '../../game/games.js';
import { timer } from '../../run/clock.js';
import { runAlone, type Run } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import { reasonOf } from '../../syntax/reason.js';
import { Execution } from '../lead/execution.js';
import { recordingsIn, type Recording } from './events.js';
import { NOTES_LIMIT, noteEdits, withoutBroken, type Probes } from './notes.js';
import { placeable, probesIn } from './placement.js';

/** Each build after the first does without some notes that did not compile. */
const MOST_BUILDS = 5;
const PASSING_GAMES = 60;

/** Runs a copy of a solution that has probes in it. */
export class Recorder {
  private constructor(
    private readonly launcher: Launcher,
    private readonly probes: Probes,
    private readonly settings: Settings,
  ) {}

  /** Null if no such copy can be built. */
  static async of({ program, build }: Loaded, settings: Settings): Promise<Recorder | null> {
    const { root } = program.outline.source;
    const { dialect } = program.language;
    let probes: Probes = placeable(probesIn(root, dialect), dialect);
    try {
      for (let builds = 0; builds < MOST_BUILDS && probes.some(Boolean); builds++) {
        const { launcher, errorLines } = await build.variants([noteEdits(root, probes, dialect)]);
        if (errorLines.length === 0) return new Recorder(launcher, probes, settings);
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

  /** Plays these games in turn, each as a first call, until enough of them have passed. */
  async recordPassing(games: readonly number[], mayLeak: boolean): Promise<Execution[]> {
    const { launcher, settings } = this;
    const isOver = timer(settings.clock, settings.waits.learningMs);
    const queue = [...games];
    const passing: Execution[] = [];
    while (queue.length > 0 && passing.length < PASSING_GAMES && !isOver()) {
      const runner = launcher.start(NOTES_LIMIT);
      const played: { game: number; passes: boolean }[] = [];
      let wanted = PASSING_GAMES - passing.length;
      for (const game of queue) {
        const request = { games: Int32Array.of(game), fresh: mayLeak };
        const { answers, ending } = await runner.run(request, settings.timeoutMs);
        const passes = answers[0] === allScores()[game];
        played.push({ game, passes });
        if (passes) wanted--;
        const isSpent = ending || (mayLeak && launcher.fresh === 'restart');
        if (isSpent || wanted === 0 || isOver()) break;
      }
      queue.splice(0, played.length);
      const recordings = recordingsIn(await runner.stop(), this.probes);
      settings.signal?.throwIfAborted();
      // If a game left no notes, there is no telling which recording is whose.
      if (recordings.length !== played.length) return [];
      for (const [index, { game, passes }] of played.entries()) {
        const { events, isCutOff } = recordings[index]!;
        if (passes && !isCutOff) passing.push(new Execution(gameText(game), events));
      }
    }
    return passing;
  }
}
