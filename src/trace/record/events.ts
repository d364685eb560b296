import { LIMITS } from '../../run/limits.js';
import { contains, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { callsItself, operandsOf, type Site } from './probes.js';

export interface Change {
  readonly variable: Variable;
  readonly value: string;
  readonly before: string | undefined;
}

/** One time that the code came to a site. */
export interface Moment {
  readonly site: Site;
  /** What the site's expression gave. */
  readonly result: string;
  /** What each variable that it can see holds. */
  readonly values: ReadonlyMap<Variable, string>;
  readonly changes: readonly Change[];
  /** For a condition: the values that it read, by their text. */
  readonly operands: ReadonlyMap<string, string>;
}

/** What a traced copy reported on one game. */
export interface Recording {
  readonly moments: readonly Moment[];
  /** The driver stopped noting before the game ended. */
  readonly isCutOff: boolean;
}

/** The number of the note in its game, its site, and its values. The drivers write these marks. */
// eslint-disable-next-line no-control-regex
const NOTE = /\x1e(\d+) (\d+)\x1d([^\x1e\x1f]*)\x1f/g;

/** Picks the notes out of what a runner printed. */
export function notesIn(prints: string): { isFirst: boolean; site: number; texts: string[] }[] {
  return [...prints.matchAll(NOTE)].map(([, count, site, texts]) => ({
    isFirst: count === '0',
    site: Number(site),
    texts: texts!.split('\x1d'),
  }));
}

/** A recording for each game that a runner played. */
export function recordingsIn(prints: string, sites: readonly (Site | null)[]): Recording[] {
  const games: Memory[] = [];
  for (const { isFirst, site: index, texts } of notesIn(prints)) {
    const site = sites[index];
    if (isFirst) games.push(new Memory());
    if (site) games.at(-1)?.note(site, texts);
  }
  return games.map(({ moments, notes }) => ({ moments, isCutOff: notes >= LIMITS.NOTES }));
}

export function isTrue({ result }: Moment): boolean {
  return /^true$/i.test(result);
}

type Frame = Map<Variable, string>;

const recursive = new WeakMap<Node, boolean>();

/** Remembers what each variable held, so that a note can be read as what changed. */
class Memory {
  readonly moments: Moment[] = [];
  notes = 0;
  /** For each function, its calls that have not returned. Globals and fields have no function. */
  private readonly calls = new Map<Node | undefined, Frame[]>();
  private readonly operands = new Map<Node, string>();

  note(site: Site, [result = '', ...texts]: readonly string[]): void {
    this.notes++;
    if (site.kind === 'operand') return void this.operands.set(site.node, result);
    if (site.kind === 'enter') this.enter(site.fn);
    if (site.kind === 'turn') this.forgetWithin(site.node.get('body')!, site.fn);

    const values = new Map<Variable, string>();
    const changes: Change[] = [];
    site.reads.forEach((variable, index) => {
      // A value that cannot be shown, or is not set, comes as no text.
      const value = texts[index];
      if (!value) return;
      const before = this.frameOf(variable).get(variable);
      if (isNews(site, variable, value, before)) changes.push({ variable, value, before });
      this.frameOf(variable).set(variable, value);
      values.set(variable, value);
    });
    // What cannot be read here has not changed either.
    for (const [variable, value] of this.framesOf(site.fn).at(-1)!) {
      if (!values.has(variable) && contains(variable.scope, site.node)) values.set(variable, value);
    }
    this.moments.push({
      site,
      result,
      values,
      changes,
      operands: this.operandsFor(site, values, changes),
    });

    const frames = this.framesOf(site.fn);
    if ((site.kind === 'return' || site.kind === 'leave') && frames.length > 1) frames.pop();
  }

  private enter(fn: Node): void {
    if (!recursive.has(fn)) recursive.set(fn, callsItself(fn));
    this.calls.set(fn, [
      ...(recursive.get(fn) ? this.framesOf(fn) : []),
      new Map<Variable, string>(),
    ]);
  }

  /** Each turn of a loop has new variables. */
  private forgetWithin(body: Node, fn: Node): void {
    const frame = this.framesOf(fn).at(-1)!;
    for (const variable of frame.keys()) if (contains(body, variable.scope)) frame.delete(variable);
  }

  private framesOf(fn: Node | undefined): Frame[] {
    if (!this.calls.has(fn)) this.calls.set(fn, [new Map<Variable, string>()]);
    return this.calls.get(fn)!;
  }

  private frameOf({ fn }: Variable): Frame {
    return this.framesOf(fn).at(-1)!;
  }

  private operandsFor(site: Site, values: Frame, changes: readonly Change[]): Map<string, string> {
    const operands = new Map<string, string>();
    for (const operand of site.kind === 'condition' ? operandsOf(site.node) : []) {
      const variable = site.uses.find(({ name }) => name === operand.text);
      // A variable that the condition itself changed, as `queue.pop()` does, was read before that.
      const isTouched = site.node.walk().some(({ kind }) => kind === 'call');
      const change = isTouched ? changes.find((one) => one.variable === variable) : undefined;
      const value =
        this.operands.get(operand) ?? (change ? undefined : variable && values.get(variable));
      if (value) operands.set(operand.text, value);
      this.operands.delete(operand);
    }
    return operands;
  }
}

/** Seeing a variable for the first time is news only if the code has just given it its value. */
function isNews(
  { kind, fn, sets, uses }: Site,
  variable: Variable,
  value: string,
  before?: string,
): boolean {
  const isOwn = variable.fn === fn && variable.at.kind !== 'member';
  if (kind === 'enter') return isOwn;
  if (sets.includes(variable)) return true;
  if (before !== undefined) return value !== before;
  if (value === 'undefined') return false;
  return (isOwn && variable.hasValue) || (isOwn && uses.includes(variable));
}
