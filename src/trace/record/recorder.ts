import type { Loaded } from '../../check/load/load.js';
import type { Settings } from '../../check/options.js';
import { allScores, gameText } from '../../game/games.js';
import { timer } from '../../run/clock.js';
import { runAlone, type Run } from '../../run/run.js';
import type { Launcher } from '../../run/runner.js';
import { reasonOf } from '../../syntax/reason.js';
import { Play } from '../lead/invariants.js';
import { recordingsIn, type Recording } from './events.js';
import { noteEdits, withoutBroken } from './notes.js';
import { sitesIn, type Site } from './probes.js';

/** Room for every note, among the solution's own prints. */
const PRINT_LIMIT = 8 * 1024 * 1024;
/** Each build after the first does without some notes that did not compile. */
const MOST_BUILDS = 5;
const PASSING_GAMES = 60;

/** Runs a copy of a solution that reports its values. */
export class Observer {
  private constructor(
    private readonly launcher: Launcher,
    private readonly sites: readonly (Site | null)[],
    private readonly settings: Settings,
  ) {}

  /** Null if no copy with notes can be built. */
  static async of({ program, build }: Loaded, settings: Settings): Promise<Observer | null> {
    const { root } = program.outline.source;
    const { dialect } = program.language;
    let sites: (Site | null)[] = sitesIn(root, dialect);
    try {
      for (let builds = 0; builds < MOST_BUILDS && sites.some(Boolean); builds++) {
        const { launcher, errorLines } = await build.variants!([noteEdits(root, sites, dialect)]);
        if (errorLines.length === 0) return new Observer(launcher, sites, settings);
        sites = withoutBroken(sites, errorLines);
      }
    } catch (error) {
      settings.signal?.throwIfAborted();
      reasonOf(error);
    }
    return null;
  }

  /** Without a recording, the copy made no note at all. */
  async record(game: number): Promise<{ run: Run; recording: Recording | undefined }> {
    const { run } = await runAlone(this.launcher, game, this.settings.timeoutMs, PRINT_LIMIT);
    this.settings.signal?.throwIfAborted();
    return { run, recording: recordingsIn(run.prints, this.sites)[0] };
  }

  /** Plays these games in turn, each as a first call, until enough of them have passed. */
  async passingPlays(games: readonly number[], mayLeak: boolean): Promise<Play[]> {
    const { launcher, settings } = this;
    const isOver = timer(settings.clock, settings.waits.learningMs);
    const queue = [...games];
    const plays: Play[] = [];
    while (queue.length > 0 && plays.length < PASSING_GAMES && !isOver()) {
      const runner = launcher.start(PRINT_LIMIT);
      const played: { game: number; passes: boolean }[] = [];
      let wanted = PASSING_GAMES - plays.length;
      while (queue.length > 0 && wanted > 0 && !isOver()) {
        const game = queue.shift()!;
        const request = { games: Int32Array.of(game), fresh: mayLeak };
        const { answers, ending } = await runner.run(request, settings.timeoutMs);
        const passes = answers[0] === allScores()[game];
        played.push({ game, passes });
        if (passes) wanted--;
        if (ending || (mayLeak && launcher.fresh === 'restart')) break;
      }
      const recordings = recordingsIn(await runner.stop(), this.sites);
      settings.signal?.throwIfAborted();
      // If a game left no notes, there is no telling which recording is whose.
      if (recordings.length !== played.length) return [];
      played.forEach(({ game, passes }, index) => {
        const { moments, isCutOff } = recordings[index]!;
        if (passes && !isCutOff) plays.push(new Play(gameText(game), moments));
      });
    }
    return plays;
  }
}
