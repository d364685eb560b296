import { EXAMPLES } from '../check/sweep/orders.js';
import { NOT_A_SCORE, isNumber, readNumber, toAnswer } from '../run/answers.js';
import { LIMITS } from '../run/limits.js';
import { toLines } from '../run/lines.js';
import { PRINT_LIMIT } from '../run/run.js';
import {
  LOADED,
  NO_ANSWERS,
  type Batch,
  type Ending,
  type Launcher,
  type Loading,
  type Request,
  type Runner,
} from '../run/runner.js';
import { CannotRun } from '../syntax/reason.js';
import { clip } from '../text/harmless.js';
import { Supervised } from './supervised.js';
import { IS_WINDOWS, type Workspace } from './workspace.js';

/** A program that has answered everything gets this long to exit, or to print too much. */
const LINGER_MS = 50;
const LONGEST_LINE = 4096;
const CANNOT_RUN = IS_WINDOWS ? [9009] : [126, 127];

/** Given a time limit, it first refuses a program that answers its first line and no other. */
export async function commandLauncher(
  workspace: Workspace,
  command: string,
  timeoutMs: number | null,
): Promise<Launcher> {
  const start = (): Runner => new CommandRunner(workspace, command);
  const stopsAfterOne = async (games: Int32Array): Promise<boolean> => {
    const { answers, ending } = await start().run({ games, fresh: false }, timeoutMs!);
    const hasExited = ending?.code === 'exit' && ending.status === 0;
    return hasExited && answers.length === 1 && isNumber(answers[0]!);
  };
  const answersOnce = timeoutMs !== null && (await stopsAfterOne(EXAMPLES));
  if (answersOnce && (await stopsAfterOne(EXAMPLES.subarray(1))))
    throw new CannotRun({ code: 'one-answer' });
  // One at a time, because we cannot know that two copies get along.
  return { start, lanes: 1, fresh: 'restart', streams: true };
}

/** Runs a command once per batch, with the games as its whole input, so that it may buffer. */
class CommandRunner implements Runner {
  private prints = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly command: string,
  ) {}

  ready(): Promise<Loading> {
    return Promise.resolve(LOADED);
  }

  async run({ games }: Request, limitMs: number): Promise<Batch> {
    const shell = { program: this.command, args: [], shell: true };
    const process = new Supervised(this.workspace, shell, 'pipe', PRINT_LIMIT);
    const output = new Output(games.length);
    process.capture(process.child.stderr);
    process.listen(process.child.stdout!, (chunk) => output.add(chunk));
    process.child.stdin!.end(toLines(games));

    const isDone = (): boolean => output.isFlood || output.lines.length >= games.length;
    const ending = await process.until(isDone, limitMs);
    if (ending === null) await process.until(() => output.isFlood, LINGER_MS);
    await process.stop();
    this.prints = process.prints;

    const lines = output.finish(ending);
    if (lines.length === 0 && ending?.code === 'exit' && CANNOT_RUN.includes(ending.status)) {
      throw new CannotRun({ code: 'toolchain-failed', output: this.prints });
    }
    const answers = Int32Array.from(lines, (line) => toAnswer(readNumber(line)));
    if (lines.length < games.length) return { answers, ending: ending ?? EARLY_END };
    if (games.length > 1 && lines.length === games.length) return { answers };
    if (games.length > 1) return { answers: NO_ANSWERS, ending: EARLY_END };
    const detail = clip(Buffer.from(lines.join('\n').trim(), 'latin1').toString(), LIMITS.DETAIL);
    return { answers: lines.length === 1 ? answers : Int32Array.of(NOT_A_SCORE), detail };
  }

  stop(): Promise<string> {
    return Promise.resolve(this.prints);
  }
}

/** For a batch whose lines do not match its games. It is then narrowed down like any other. */
const EARLY_END: Ending = { code: 'exit', status: 0 };

class Output {
  readonly lines: string[] = [];
  private unfinished = '';

  constructor(private readonly expected: number) {}

  get isFlood(): boolean {
    return this.lines.length > this.expected + 100 || this.unfinished.length > LONGEST_LINE;
  }

  add(chunk: Buffer): void {
    if (this.isFlood) return;
    const lines = (this.unfinished + chunk.toString('latin1')).split('\n');
    this.unfinished = lines.pop()!;
    for (const line of lines) this.lines.push(line);
  }

  /** A last line without its end counts, unless the program was cut off while writing it. */
  finish(ending: Ending | null): string[] {
    const { lines, unfinished } = this;
    if (unfinished !== '' && (ending === null || (ending.code === 'exit' && ending.status === 0)))
      lines.push(unfinished);
    while (lines.length > this.expected && lines.at(-1)!.trim() === '') lines.pop();
    if (lines.length > 0) lines[0] = lines[0]!.replace(/^\xef\xbb\xbf/, '');
    return lines;
  }
}
