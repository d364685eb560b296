import { LIMITS } from '../../run/limits.js';
import { isVariable } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { addTo, entryOf } from '../../text/collections.js';
import { notesIn, type Note, type Probes } from './notes.js';
import { callsItself, operandsOf } from './placement.js';
import { bodyEntered, type Probe } from './probe.js';

/** One time that the code came to a probe. */
export interface TraceEvent {
  readonly probe: Probe;
  /** What the probe's expression gave. */
  readonly result: string;
  /** What each variable in its sight holds. */
  readonly values: ReadonlyMap<Variable, string>;
  readonly writes: readonly Write[];
  /** For a condition: the values that it read, by their text. */
  readonly operands: ReadonlyMap<string, string>;
}

/** A variable has been given a value, or has changed. */
export interface Write {
  readonly variable: Variable;
  readonly value: string;
  readonly before: string | undefined;
}

/** What a traced copy reported on one game. */
export interface Recording {
  readonly events: readonly TraceEvent[];
  /** The driver stopped noting before the game ended. */
  readonly isCutOff: boolean;
}

/** A recording for each game that a runner played. */
export function recordingsIn(prints: string, probes: Probes): Recording[] {
  const games: Memory[] = [];
  for (const note of notesIn(prints)) {
    const probe = probes[note.probe];
    if (note.isFirst) games.push(new Memory());
    if (probe) games.at(-1)?.take(probe, note);
  }
  return games.map(({ events, notes }) => ({ events, isCutOff: notes >= LIMITS.NOTES }));
}

export function isTrue({ result }: TraceEvent): boolean {
  return result.toLowerCase() === 'true';
}

/** Whether an event has a value that no variable holds, such as what a function returns. */
export function hasOwnResult({ probe: { kind, node }, result }: TraceEvent): boolean {
  return result !== '' && (kind === 'return' || (kind === 'value' && !isVariable(node)));
}

/** What the variables of one call hold. */
type Frame = Map<Variable, string>;

const recursive = new WeakMap<Node, boolean>();

/** Remembers what each variable held, so that a note can be read as what changed. */
class Memory {
  readonly events: TraceEvent[] = [];
  notes = 0;
  /** For each function, its innermost call. Globals and a class's variables have no function. */
  private readonly frames = new Map<Node | undefined, Frame>();
  /** The calls that wait for another call of their own function. */
  private readonly waiting = new Map<Node, Frame[]>();
  private readonly operands = new Map<Node, string>();

  take(probe: Probe, { result, texts }: Note): void {
    const { kind, node, fn } = probe;
    this.notes++;
    if (kind === 'operand') return void this.operands.set(node, result);
    if (kind === 'enter') this.enter(fn);
    if (kind === 'turn') this.forgetLastTurn(probe);

    const values: Frame = new Map();
    const writes: Write[] = [];
    for (const [index, variable] of probe.reads.entries()) {
      const value = texts[index];
      if (!value) continue;
      const frame = this.frameOf(variable.fn);
      const write = { variable, value, before: frame.get(variable) };
      if (isNews(probe, write)) writes.push(write);
      frame.set(variable, value);
      values.set(variable, value);
    }
    // What cannot be read here has not changed either, unless it is a view.
    for (const [variable, value] of this.frameOf(fn)) {
      const isKnown = contains(variable.scope, node) && !probe.unread.includes(variable);
      if (isKnown && !values.has(variable)) values.set(variable, value);
    }
    const operands = this.takeOperands(probe, values, writes);
    this.events.push({ probe, result, values, writes, operands });

    const caller = (kind === 'return' || kind === 'leave') && this.waiting.get(fn)?.pop();
    if (caller) this.frames.set(fn, caller);
  }

  private enter(fn: Node): void {
    if (entryOf(recursive, fn, () => callsItself(fn))) addTo(this.waiting, fn, this.frameOf(fn));
    this.frames.delete(fn);
  }

  /** Each turn of a loop has new variables. */
  private forgetLastTurn(probe: Probe): void {
    const [frame, body] = [this.frameOf(probe.fn), bodyEntered(probe)];
    for (const variable of frame.keys())
      if (body && contains(body, variable.scope)) frame.delete(variable);
  }

  private frameOf(fn: Node | undefined): Frame {
    return entryOf(this.frames, fn, () => new Map());
  }

  private takeOperands(probe: Probe, values: Frame, writes: Write[]): Map<string, string> {
    const operands = new Map<string, string>();
    if (probe.kind !== 'condition') return operands;
    const makesCall = probe.node.walk().some(({ kind }) => kind === 'call');
    for (const operand of operandsOf(probe.node)) {
      const variable = probe.uses.find(({ name }) => name === operand.text);
      // After `queue.pop()`, `queue` no longer holds what the condition read.
      const isStale = makesCall && writes.some((write) => write.variable === variable);
      const value = this.operands.get(operand) ?? (variable && !isStale && values.get(variable));
      if (value) operands.set(operand.text, value);
      this.operands.delete(operand);
    }
    return operands;
  }
}

/** Seeing a variable for the first time is news only if the code has just given it its value. */
function isNews({ kind, fn, sets, uses }: Probe, { variable, value, before }: Write): boolean {
  const isOwn = variable.fn === fn && variable.at.kind !== 'member';
  if (kind === 'enter') return isOwn;
  if (sets.includes(variable)) return true;
  if (before !== undefined) return value !== before;
  return isOwn && value !== 'undefined' && (variable.hasValue || uses.includes(variable));
}
