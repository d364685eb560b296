import { STRAY_WRITE } from '../../src/run/answers.js';
import type { Message } from '../../src/run/driver.js';
import { LIMITS } from '../../src/run/limits.js';
import { lineOfPlace } from '../../src/syntax/place.js';
import { clip } from '../../src/text/harmless.js';
import { show } from './show.js';

export type Solve = (game: string) => unknown;

/** How a stack trace names the solution's file. */
export const FILE_NAME = 'stardart:solution';

const LEFT_OUT = new Error('left out');

export class MissingImport extends Error {}

/** What the edited file calls as `__stardart`. The edits are in src/languages/ and src/observe/. */
export class Loader {
  /** Whether a game is being run, rather than the file's own top level. */
  isPlaying = false;
  /** The top-level statement that was begun last. */
  place = 0;
  turns = 0;
  notes = 0;
  private ownCalls = 0;
  private hasLeftOutCall = false;
  private isNoting = false;
  private offered: (() => unknown)[] = [];
  private say: ((message: Message) => void) | undefined;

  constructor(private readonly print: (text: string) => void) {}

  /** Runs the file's top level, and returns the function that it offers. */
  load(runFile: () => void, say?: (message: Message) => void): Solve | undefined {
    this.isPlaying = false;
    this.ownCalls = 0;
    this.offered = [];
    this.say = say;
    try {
      runFile();
    } catch {
      // A statement that the tree could not follow has no guard. The function may be there even so.
    }
    this.say = undefined;
    return this.offered.map(valueOf).find((value): value is Solve => typeof value === 'function');
  }

  /** The line in the user's file. The first line of what runs is our own. */
  lineOf(error: unknown): number | undefined {
    const stack = error instanceof Error ? error.stack : undefined;
    const line = /^:(\d+)/.exec(stack?.split(FILE_NAME)[1] ?? '')?.[1];
    return line === undefined ? undefined : Number(line) - 1;
  }

  offer(latest: () => unknown, declared?: unknown): void {
    this.offered = [latest, () => declared];
  }

  at(place: number): void {
    this.place = place;
    this.say?.({ type: 'at', place });
  }

  attempt(place: number, value: () => unknown): unknown {
    this.at(place);
    try {
      return value();
    } catch (error) {
      return this.fail(place, error);
    }
  }

  fail(place: number, error: unknown): undefined {
    this.ownCalls = 0;
    if (error === LEFT_OUT || !this.say) return;
    const line = this.lineOf(error);
    this.say({
      type: 'error',
      place,
      // An import is moved to the first line, where it runs before all else.
      line: line === undefined || line === 1 ? lineOfPlace(place) : line,
      followsOwnCall: this.hasLeftOutCall,
      error: clip(show(error), LIMITS.DETAIL),
      missing: error instanceof MissingImport ? error.message : null,
    });
  }

  /** Stands at the start of the judged function. */
  enter(): void {
    if (this.isPlaying) return;
    this.hasLeftOutCall = true;
    throw LEFT_OUT;
  }

  /** Stands for a name that only a script has, in a module. */
  absent(name: string): never {
    throw new ReferenceError(`${name} is not defined in ES module scope`);
  }

  hold(value: unknown): unknown {
    if (typeof value !== 'function') return value;
    const apply = (fn: typeof value, self: unknown, args: unknown[]): unknown => {
      this.enter();
      return Reflect.apply(fn, self, args);
    };
    return new Proxy(value, { apply });
  }

  /** Lets the file go on after a call of its own that was left out. */
  pass(error: unknown): void {
    if (error !== LEFT_OUT || ++this.ownCalls > LIMITS.OWN_CALLS) throw error;
  }

  /** Stands around a list that is written to, in a copy that looks for a write before its start. */
  checked(list: unknown, line: number): unknown {
    if (!this.isPlaying || !(Array.isArray(list) || ArrayBuffer.isView(list))) return list;
    return new Proxy(list, {
      get: (items, key) => Reflect.get(items, key) as unknown,
      set(items, key, value) {
        if (/^-\d+$/.test(String(key))) throw new Error(`${STRAY_WRITE}${String(key)} ${line}`);
        return Reflect.set(items, key, value);
      },
    });
  }

  /** Reports a value and some variables, and gives the value back. */
  note(probe: number, value: unknown, ...reads: (() => unknown)[]): unknown {
    if (!this.isPlaying || this.isNoting || this.notes >= LIMITS.NOTES) return value;
    // Looking at a value may run a getter of the user's, which has notes of its own.
    this.isNoting = true;
    const texts = [() => value, ...reads].map((read) => `\x1d${clip(noted(read), LIMITS.VALUE)}`);
    this.isNoting = false;
    this.print(`\x1e${this.notes++} ${probe}${texts.join('')}\x1f`);
    return value;
  }

  turn(): void {
    if (this.isPlaying && ++this.turns > LIMITS.TURNS) throw LEFT_OUT;
  }
}

/** A variable may not have been reached. */
function valueOf(get: () => unknown): unknown {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/** Nothing, for a variable that has not been reached and for what has no value to show. */
function noted(read: () => unknown): string {
  try {
    const value = read();
    const isIterator = Symbol.iterator in Object(value) && 'next' in Object(value);
    return typeof value === 'function' || isIterator ? '' : show(value);
  } catch {
    return '';
  }
}
