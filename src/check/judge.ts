import { gameIndex } from '../game/games.js';
import { DIED, THREW, type Answers } from '../run/answers.js';
import type { Host, Runnable } from '../run/host.js';
import { isEndless, runAlone, toRun, type Run } from '../run/run.js';
import type { Launcher } from '../run/runner.js';
import { reasonOf } from '../syntax/reason.js';
import type { Setback } from './load/blame.js';
import type { Submission } from './load/copy.js';
import type { Loaded } from './load/load.js';
import { open, type Opened } from './load/open.js';
import { lackedFile, ownFailures } from './load/uncopied.js';
import type { Settings } from './options.js';
import { isRight, notRun, ofFailedLoad, ofOneGame, ofTrial, type Result } from './result.js';
import { Trial } from './sweep/trial.js';

const SIMPLEST_GAME = gameIndex('1S1S1S');
/** Loading counts against the budget, but some games are run all the same. */
const LEAST_SWEEP_MS = 500;

/** A result, with what `trace` and `fix` go on from. */
export interface Judged {
  readonly result: Result;
  readonly opened: Opened;
  /** Null unless a sweep was run. */
  readonly answers: Answers | null;
  readonly tookMs: number;
}

/** The one way from a user's text to a result. */
export async function judge(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Judged> {
  const startedAt = settings.clock();
  const opened = await open(submission, settings, host);
  const { language, warnings, isIsolated } = opened.copy;
  const named = { function: settings.wanted ?? null, language: language?.name ?? null };
  if ('reason' in opened) {
    // The warnings say how the copy was judged, and without a way to run it, it was not.
    const { code } = opened.reason;
    const hasNoTool = code === 'missing-toolchain' || code === 'unsupported-language';
    const result = { ...notRun(opened.reason), ...named, warnings: hasNoTool ? [] : warnings };
    return { opened, answers: null, result, tookMs: settings.clock() - startedAt };
  }

  const { target, build, runtime, strayWrites } = opened.loaded;
  const left = settings.budgetMs - (settings.clock() - startedAt);
  const budgetMs = Math.max(left, Math.min(settings.budgetMs, LEAST_SWEEP_MS));
  const { result, answers } = await judgeLoaded(opened.loaded, { ...settings, budgetMs });
  const wasRun = result.games > 0;
  // With other attempts taken out, the top level may fail for lack of them.
  const failures = isIsolated ? [] : ownFailures(opened.loaded);
  const excuses = wasRun ? [...(build.warnings ?? []), ...failures, ...strayWrites] : [];
  return {
    opened,
    answers,
    tookMs: settings.clock() - startedAt,
    result: {
      ...result,
      ...named,
      function: settings.wanted ?? target.name,
      runtime,
      peakMemoryBytes: wasRun ? host.peakBytes() : null,
      warnings: [...warnings, ...excuses, ...result.warnings],
    },
  };
}

type Tried = Pick<Judged, 'result' | 'answers'>;

async function judgeLoaded(loaded: Loaded, settings: Settings): Promise<Tried> {
  const { build, launcher, setback } = loaded;
  try {
    const tried = launcher && (await judgeBuild(build, settings, launcher));
    const lacked = lackedFile(loaded);
    if (lacked) return { result: notRun(lacked), answers: null };
    if (tried && (!setback || isRight(tried.result))) return tried;
    const failure = tried?.result.counterexample;
    const game = failure ? gameIndex(failure.game) : (settings.onlyGame ?? SIMPLEST_GAME);
    return { result: ofSetback(setback!, game), answers: null };
  } finally {
    await loaded.release();
  }
}

/** Runs a build on every game, or on the one that was asked for. */
export async function judgeBuild(
  build: Runnable,
  settings: Settings,
  launcher: Launcher = build.launcher,
): Promise<Tried> {
  try {
    const endsAt = settings.clock() + settings.budgetMs;
    const first = await runGames(launcher, settings, build.withoutChecks !== undefined);
    const lenient = first.death === null ? null : await build.withoutChecks?.(first.death);
    let tried = lenient ? await runGames(lenient.launcher, settings, false) : first;
    let nsPerGame = build.skipsWork ? null : tried.result.nsPerGame;
    if (build.plain && isRight(tried.result)) {
      const rest = { ...settings, budgetMs: endsAt - settings.clock(), onProgress: undefined };
      const plain = await runGames(await build.plain(), rest, false);
      const isLessSure = tried.result.verdict === 'correct' && plain.result.verdict !== 'correct';
      if (isLessSure || !isRight(plain.result)) tried = plain;
      nsPerGame ??= plain.result.nsPerGame;
    }
    const result = await withCauses(tried.result, build);
    // A variable that was never set causes overflows and bad indexes, so only it is reported.
    const isGarbage = result.warnings.some(({ code }) => code === 'never-set');
    const all = [...(isGarbage ? [] : (lenient?.warnings ?? [])), ...result.warnings];
    return { answers: tried.answers, result: { ...result, nsPerGame, warnings: all } };
  } catch (error) {
    settings.signal?.throwIfAborted();
    return { result: notRun(reasonOf(error)), answers: null };
  }
}

async function runGames(
  launcher: Launcher,
  settings: Settings,
  stopsAtDeath: boolean,
): Promise<Tried & { death: string | null }> {
  const { onlyGame, timeoutMs, signal } = settings;
  if (onlyGame !== null) {
    const { answer, run } = await runAlone(launcher, onlyGame, timeoutMs);
    signal?.throwIfAborted();
    const death = stopsAtDeath && answer === DIED ? run.game : null;
    return { result: ofOneGame(run), answers: null, death };
  }
  const outcome = await new Trial(launcher, { ...settings, stopsAtDeath }).run();
  const death = outcome.stop === 'death' ? outcome.failure!.game : null;
  return { result: await ofTrial(outcome), answers: outcome.answers, death };
}

/** Adds what only the build can tell: where a crash was, and why an answer is off. */
async function withCauses(result: Result, build: Runnable): Promise<Result> {
  const { counterexample, firstCrash: crash, onlyGame } = result;
  if (counterexample === null) return result;
  const [located, suspicions = []] = await Promise.all([
    crash && !isEndless(crash) ? build.locate?.(crash) : undefined,
    build.suspect?.(counterexample),
  ]);
  const update = (run: Run | null): Run | null => (run === crash ? (located ?? run) : run);
  return {
    ...result,
    counterexample: update(counterexample),
    firstCrash: update(crash),
    onlyGame: update(onlyGame),
    // Answers made from an unset variable have no pattern that would help.
    diagnosis: suspicions.length > 0 ? null : result.diagnosis,
    warnings: [...suspicions, ...result.warnings],
  };
}

function ofSetback(setback: Setback, game: number): Result {
  if ('reason' in setback) return notRun(setback.reason);
  const { line, error, ending } = setback;
  return ofFailedLoad(toRun(game, THREW, { line, detail: error, ending }));
}
