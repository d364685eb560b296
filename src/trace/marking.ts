import type { Judged } from '../check/judge.js';
import type { Settings } from '../check/options.js';
import { hasWarning } from '../check/result.js';
import { Trial } from '../check/sweep/trial.js';
import { RULES } from '../fix/rules/table.js';
import { withoutCaps } from '../fix/rules/writer.js';
import { searchChanges, type Running } from '../fix/search/changes.js';
import { NO_MARKS, marksOfChange, type Marks } from '../fix/search/marks.js';
import type { Sifted } from '../fix/search/search.js';
import { gameIndex } from '../game/games.js';
import { likeliestSuspects, type Observed } from '../observe/observe.js';
import type { Answers } from '../run/answers.js';
import { endsWithin, timer } from '../run/clock.js';
import { applyEdits } from '../syntax/edit.js';
import { reasonOf } from '../syntax/reason.js';

/** A trace takes at most so many times as long as its check. */
const PATIENCE = { script: 3.5, compiled: 4.5 };
/** Where only one game was checked, changes are tried on a sample. A hang must not hold that up. */
const SAMPLE = { games: 4096, timeoutMs: 100, budgetMs: 500 };

/** Marks where a change that works lies, without proving it, or else the likeliest suspects. */
export async function findMarks(
  judged: Judged,
  observed: Observed,
  settings: Settings,
): Promise<Marks> {
  const { opened, result, tookMs } = judged;
  const { run } = observed;
  const hasFailed = run !== null && run.actual !== run.expected && result.games > 0;
  // Where answers depend on chance, any change may seem to help.
  if (!('loaded' in opened) || !hasFailed || hasWarning(result, 'unrepeatable')) return NO_MARKS;
  const { loaded } = opened;

  const patience = loaded.program.language.isScript ? PATIENCE.script : PATIENCE.compiled;
  const leftMs = (patience - 1) * tookMs - observed.tookMs;
  const limitMs = Math.min(Math.max(leftMs, settings.waits.markingMs), settings.budgetMs);
  const marker = new Marker(opened, observed, settings, timer(settings.clock, limitMs));
  // A compiler cannot be told to hurry, and a search that cannot be run only costs the marks.
  await endsWithin(limitMs, marker.search(judged.answers, run.game).catch(reasonOf));
  settings.signal?.throwIfAborted();
  return marker.marks();
}

/** Keeps what has been found so far, which is the answer if time runs out. */
class Marker {
  private change: Sifted | undefined;
  private likeliest: readonly number[] = [];

  constructor(
    private readonly running: Running,
    private readonly observed: Observed,
    private readonly settings: Settings,
    private readonly isOver: () => boolean,
  ) {}

  async search(known: Answers | null, game: string): Promise<void> {
    const answers = known ?? (await this.sample(gameIndex(game)));
    const narrowing = likeliestSuspects(this.observed, answers).then((lines) => {
      this.likeliest = lines;
    });
    // A host with one lane has room for one runner at a time.
    if (this.running.loaded.build.launcher.lanes === 1) await narrowing;
    await Promise.all([narrowing, this.findChange(answers)]);
  }

  marks(): Marks {
    const { text, suspects } = this.observed;
    const edits = this.change && withoutCaps(this.change.edits);
    const marks = edits ? marksOfChange(text, applyEdits(text, edits), suspects) : NO_MARKS;
    return marks.lines.length > 0 ? marks : { lines: this.likeliest, isGap: false };
  }

  /** The plainest that mends every failure that it is tried on, or else the one that mends most. */
  private async findChange(answers: Answers): Promise<void> {
    const shouldStop = (): boolean => this.isOver() || !!this.settings.signal?.aborted;
    const { search } = searchChanges(RULES, this.running, this.observed, answers, { shouldStop });
    for await (const [whole] of search.waves()) {
      this.change = whole ?? search.mostHelpful;
      if (whole) return;
    }
  }

  private async sample(game: number): Promise<Answers> {
    const { timeoutMs, budgetMs } = SAMPLE;
    const others = this.settings.games().subarray(0, SAMPLE.games);
    const games = (): Int32Array => Int32Array.from(new Set([game, ...others]));
    const waits = { ...this.settings.waits, slowFreshMs: budgetMs, stepMs: budgetMs, lossMs: 0 };
    const options = { ...this.settings, games, timeoutMs, budgetMs, waits, onProgress: undefined };
    return (await new Trial(this.running.loaded.build.launcher, options).run()).answers;
  }
}
