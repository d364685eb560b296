import { closeSync, openSync, readSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { extname, resolve } from 'node:path';
import { DIED, THREW } from '../diagnosis/answers.js';
import { gameIndex, gameText } from '../game/games.js';
import { decodeFile } from '../text/encoding.js';
import { nodeDecoder } from '../text/node-decoder.js';
import { Obstacle, SOURCE_LIMIT } from '../trial/obstacle.js';
import { judgeBlocked, judgeFindings, judgeOneGame } from '../trial/report.js';
import type { Judgement, Subject, Warning } from '../trial/report.js';
import type { Solution } from '../trial/solution.js';
import { DEFAULT_BUDGET, DEFAULT_TIMEOUT, Trial, observe } from '../trial/trial.js';
import type { Findings, Observation, TrialOptions } from '../trial/trial.js';
import { CommandRunner } from './command-runner.js';
import { DriverRunner } from './driver-runner.js';
import type { Program } from './driver-runner.js';
import type { Build, Trace } from './language.js';
import { LANGUAGES } from './languages.js';
import type { Gauge } from './supervised.js';
import { Workspace } from './workspace.js';

export interface CheckOptions extends Partial<TrialOptions> {
  /** The function to call, where it is not `solution`. */
  readonly function?: string;
  /** Run just this game, given in strict notation. */
  readonly game?: string;
}

/** A day. Longer limits would overflow a timer. */
export const MAX_SECONDS = 86_400;

/** More runners than this cost more to start than they save. */
const MOST_LANES = 4;
/** A debug build is slow, and so is printing its stack. */
const TRACE_MS = 10_000;
const TRACE_BYTES = 1024 * 1024;

export function checkFile(file: string, options: CheckOptions): Promise<Judgement> {
  return new Check(
    { file, command: null, function: options.function ?? null, language: null },
    options,
  ).run();
}

export function checkCommand(command: string, options: CheckOptions): Promise<Judgement> {
  return new Check({ file: null, command, function: null, language: null }, options).run();
}

class Check {
  private readonly limits: TrialOptions;
  private readonly onlyGame: number | null;
  private readonly gauge: Gauge = { peakBytes: 0 };
  private readonly warnings: Warning[] = [];
  private readonly workspace: Workspace;
  private debugProgram: Promise<Program | null> | undefined;

  constructor(
    private subject: Subject,
    private readonly options: CheckOptions,
  ) {
    const {
      timeout = DEFAULT_TIMEOUT,
      budget = DEFAULT_BUDGET,
      signal,
      onProgress,
      game,
    } = options;
    for (const [name, seconds] of Object.entries({ timeout, budget })) {
      if (typeof seconds !== 'number' || !(seconds > 0 && seconds <= MAX_SECONDS)) {
        throw new RangeError(`${name} must be in seconds, above 0 and at most ${MAX_SECONDS}.`);
      }
    }
    signal?.throwIfAborted();
    this.limits = { timeout, budget, signal, onProgress };
    this.onlyGame = game === undefined ? null : gameIndex(game);
    this.workspace = new Workspace(signal);
  }

  async run(): Promise<Judgement> {
    try {
      const { file, command } = this.subject;
      const result = await (file === null ? this.runCommand(command!) : this.runFile(file));
      const judgement =
        'failure' in result
          ? await judgeFindings(this.subject, result)
          : judgeOneGame(this.subject, result);
      return {
        ...judgement,
        peakMemoryBytes: this.gauge.peakBytes || null,
        warnings: [...this.warnings, ...judgement.warnings],
      };
    } catch (error) {
      this.limits.signal?.throwIfAborted();
      if (error instanceof Obstacle) return judgeBlocked(this.subject, error.blocker);
      throw error;
    } finally {
      await this.workspace.close();
    }
  }

  private runCommand(command: string): Promise<Findings | Observation> {
    // One at a time, because we cannot know that two copies get along.
    return this.runGames({
      start: () => new CommandRunner(this.workspace, command, this.gauge),
      lanes: 1,
      fresh: 'restart',
      streams: true,
    });
  }

  private async runFile(file: string): Promise<Findings | Observation> {
    const language = LANGUAGES.find(({ extensions }) =>
      extensions.includes(extname(file).toLowerCase()),
    );
    this.subject = { ...this.subject, language: language?.name ?? null };
    const source = readSource(file);
    if (!language)
      throw new Obstacle({
        code: 'unknown-language',
        extensions: LANGUAGES.map(({ extensions }) => extensions[0]!),
      });

    const job = {
      path: resolve(file),
      source,
      wanted: this.options.function,
      workspace: this.workspace,
    };
    const build = await (await language.load()).build(job);
    const { target, warnings } = build.choice;
    this.subject = { ...this.subject, function: this.options.function ?? target.name };
    this.warnings.push(...warnings);

    const result = await this.runBuild(build);
    if (!('failure' in result)) return this.withTrace(build, result);
    return { ...result, failure: result.failure && (await this.withTrace(build, result.failure)) };
  }

  /** A death under range checks is a warning. The verdict then comes from a build without them. */
  private async runBuild(build: Build): Promise<Findings | Observation> {
    const checked = this.solutionOf(build, build.program);
    if (!build.unchecked) return this.runGames(checked);

    let death: number;
    if (this.onlyGame === null) {
      const findings = await new Trial(checked, this.limits).runUntilDeath();
      if (typeof findings !== 'number') return findings;
      death = findings;
    } else {
      const seen = await observe(checked, this.onlyGame, this.limits);
      if (seen.answer !== DIED) return seen;
      death = seen.game;
    }
    const [program, trace] = await Promise.all([build.unchecked(), this.trace(build, death)]);
    const result = await this.runGames(this.solutionOf(build, program));
    // Without a debug build, a game that died only under the checks tells the same.
    const isOutOfRange =
      trace?.isOutOfRange ?? ('failure' in result ? result.answers[death] : result.answer) !== DIED;
    if (isOutOfRange)
      this.warnings.push({
        code: 'out-of-range',
        game: gameText(death),
        line: trace?.line ?? null,
      });
    return result;
  }

  private runGames(solution: Solution): Promise<Findings | Observation> {
    return this.onlyGame === null
      ? new Trial(solution, this.limits).run()
      : observe(solution, this.onlyGame, this.limits);
  }

  private solutionOf({ fresh }: Build, program: Program): Solution {
    const lanes = Math.min(MOST_LANES, availableParallelism());
    return {
      start: (watched) => new DriverRunner(this.workspace, program, watched, this.gauge),
      lanes,
      fresh,
    };
  }

  private async withTrace(build: Build, seen: Observation): Promise<Observation> {
    const isTraceable =
      (seen.answer === THREW || seen.answer === DIED) && seen.ending?.code !== 'memory';
    const trace = isTraceable ? await this.trace(build, seen.game) : null;
    return trace
      ? { ...seen, line: trace.line ?? undefined, detail: seen.detail ?? trace.error ?? undefined }
      : seen;
  }

  private async trace({ debug }: Build, game: number): Promise<Trace | null> {
    const program = await (this.debugProgram ??= debug?.build());
    if (!debug || !program) return null;
    const runner = new DriverRunner(this.workspace, program, true, { peakBytes: 0 }, TRACE_BYTES);
    await runner.run(Int32Array.of(game), false, TRACE_MS);
    return debug.read(await runner.stop());
  }
}

/** Reads one byte past the limit at most, whatever the path is. */
function readSource(file: string): string {
  const bytes = Buffer.allocUnsafe(SOURCE_LIMIT + 1);
  let length = 0;
  try {
    const descriptor = openSync(file, 'r');
    try {
      for (let read = -1; read !== 0 && length < bytes.length; length += read)
        read = readSync(descriptor, bytes, length, bytes.length - length, null);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new Obstacle({
      code: 'unreadable',
      cause: (error as NodeJS.ErrnoException).code ?? String(error),
    });
  }
  if (length > SOURCE_LIMIT) throw new Obstacle({ code: 'too-large' });
  return decodeFile(bytes.subarray(0, length), nodeDecoder);
}
