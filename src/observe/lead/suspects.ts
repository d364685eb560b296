import { deciderOf } from '../../syntax/conditions.js';
import { contains, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { asOperation } from '../../syntax/views.js';
import { ascending } from '../../text/collections.js';
import type { TraceEvent } from '../record/events.js';
import { bodyEntered, type Probe } from '../record/probe.js';
import type { Inquiry } from './inquiry.js';

const MOST_LINES = 7;
/** How many variables back a wrong value is followed, through those that have no role. */
const DEEPEST = 3;

/** Where the fault may be, and the events that this is about. */
export interface Marked {
  readonly lines: readonly number[];
  readonly from: number;
  readonly to: number;
}

/**
 * A dynamic slice: the code that can have caused what was seen at an event, going back only as far
 * as things were last seen to be right.
 */
export class Suspects {
  /** The likeliest first. */
  private readonly probes = new Set<Probe>();
  /** The variables to follow, in order, each from an event back. */
  private readonly pending = new Map<Variable, { at: number; depth: number }>();
  private readonly events: readonly TraceEvent[];
  private from: number;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly to: number,
  ) {
    this.events = inquiry.failing.events;
    this.from = to;
  }

  ofValue(holder: Variable | 'result'): Marked {
    if (holder === 'result') this.addEvent(this.to, 0);
    else this.pending.set(holder, { at: this.to, depth: 0 });
    return this.marked();
  }

  /** A probe ran too often or too seldom, so the conditions on the way to it decided wrongly. */
  ofCount(probe: Probe): Marked {
    this.probes.add(probe);
    const deciding = this.eventsWhere((other) => other === probe || this.decides(other, probe));
    for (const at of deciding) this.addEvent(at, 0);
    return this.marked();
  }

  /** An index or a list was not what it should be, or the loop went on too long. */
  ofCrash(probe: Probe): Marked {
    this.probes.add(probe);
    const loop = probe.node.enclosing('loop');
    const [head] = this.eventsWhere(
      ({ kind, node }) => node === loop || (kind === 'condition' && deciderOf(node) === loop),
    );
    if (head !== undefined) this.addEvent(head, 0);
    for (const variable of probe.uses) this.suspect(variable, this.to, 1);
    return this.marked();
  }

  private marked(): Marked {
    // Following one variable adds others, which this loop then comes to.
    for (const [variable, { at, depth }] of this.pending) this.follow(variable, at, depth);
    let lines: number[] = [];
    for (const probe of this.probes) {
      const more = ascending([...lines, ...linesOf(probe)]);
      if (more.length <= MOST_LINES) lines = more;
    }
    return { lines, from: this.from, to: this.to };
  }

  /** Adds what wrote a variable since it was last right, and what decided whether to write it. */
  private follow(variable: Variable, at: number, depth: number): void {
    // A statement that changed nothing this time may have missed its mark, so it counts too.
    const writers = [...(this.inquiry.writers.get(variable) ?? [])];
    const writes = this.eventsWhere((probe) => writers.includes(probe), at);
    const isGuard = (probe: Probe): boolean => writers.some((own) => this.decides(probe, own));
    const guards = this.eventsWhere(isGuard, at);

    const held = this.inquiry.held.get(variable)?.filter((event) => event < at) ?? [];
    // Whatever came before an assignment that does not read the variable is gone.
    const reset = writes.find((event) => overwrites(this.events[event]!.probe, variable)) ?? 0;
    const from = Math.max(reset, ...held.map((event) => event + 1));
    if (depth === 0) this.from = Math.min(this.from, from);

    const isRecent = (event: number): boolean => event >= from;
    const isUntouched = !writes.some(isRecent) && !guards.some(isRecent);
    // If nothing touched it, the way that the code took before is what left something out.
    const suspected = isUntouched ? writes.slice(0, 1) : writes.filter(isRecent);
    const decisions = suspected.flatMap((write) => this.decisionsBefore(write));
    for (const event of [...suspected, ...decisions, ...guards.filter(isRecent)])
      this.addEvent(event, depth);
  }

  private addEvent(at: number, depth: number): void {
    const { probe } = this.events[at]!;
    if (depth === 0) this.from = Math.min(this.from, at);
    if (probe.kind === 'enter') return;
    this.probes.add(probe);
    // A condition's note shows what it read. Any other shows what its code has left.
    const readAt = probe.kind === 'condition' ? at : at - 1;
    for (const variable of probe.uses) this.suspect(variable, readAt, depth + 1);
    if (probe.node.walk().some(({ kind }) => kind === 'call')) this.addCallees(probe.fn, at);
  }

  /** The functions that some code called have run just before its own note. */
  private addCallees(caller: Node, at: number): void {
    for (const { probe } of this.events.slice(1, at).reverse()) {
      if (contains(probe.fn, caller)) return;
      if (probe.kind !== 'enter' && !this.isCleared(probe)) this.probes.add(probe);
    }
  }

  private suspect(variable: Variable, at: number, depth: number): void {
    const isNew = depth <= DEEPEST && !this.pending.has(variable);
    if (isNew && !this.isGiven(variable) && !this.wasRight(variable, at))
      this.pending.set(variable, { at, depth });
  }

  /** Whether it is a parameter or a loop's counter, which no statement changes. */
  private isGiven(variable: Variable): boolean {
    return [...(this.inquiry.writers.get(variable) ?? [])].every(
      ({ kind, node }) =>
        kind === 'enter' || (kind === 'condition' && deciderOf(node)?.kind === 'loop'),
    );
  }

  /** Whether the value that it has at an event was at some time seen to be right. */
  private wasRight(variable: Variable, at: number): boolean {
    const changes = [...this.events.keys()].filter((index) =>
      this.events[index]?.writes.some((write) => write.variable === variable),
    );
    const since = changes.findLast((index) => index <= at) ?? 0;
    const until = changes.find((index) => index > at) ?? Infinity;
    return (
      this.inquiry.held.get(variable)?.some((index) => since <= index && index < until) ?? false
    );
  }

  /** The conditions that let an event happen, each when it was last tested. */
  private decisionsBefore(at: number): number[] {
    const latest = new Map<Probe, number>();
    for (const [index, { probe }] of this.events.slice(0, at).entries())
      if (this.decides(probe, this.events[at]!.probe)) latest.set(probe, index);
    return ascending(latest.values()).reverse();
  }

  /** Whether a probe is a condition that may be wrong, and that decides whether another runs. */
  private decides(condition: Probe, probe: Probe): boolean {
    const isCondition = condition.kind === 'condition' && condition.fn === probe.fn;
    const decider = isCondition && deciderOf(condition.node);
    if (!decider || this.isCleared(condition)) return false;
    // Nearly everything is under a loop's condition, so that counts only if it is seen to be wrong.
    if (decider.kind === 'loop' && this.inquiry.ranRight.get(condition) !== false) return false;
    // An `elif` decides on the branches after it, and a jump under an `if` on the rest of its block.
    const leaves =
      decider.kind === 'if' && decider.ownNodes().some((node) => node.hasKind('jump', 'return'));
    const reach =
      (decider.kind === 'elif' && decider.parent) ||
      (leaves && decider.enclosing('block')) ||
      decider;
    return condition.node.start < probe.node.end && contains(reach, probe.node);
  }

  private isCleared(probe: Probe): boolean {
    return probe.kind === 'condition' && this.inquiry.ranRight.get(probe) === true;
  }

  /** The indexes of the events at such probes, the latest first. */
  private eventsWhere(fits: (probe: Probe) => boolean, last: number = Infinity): number[] {
    const events = this.events.slice(0, last + 1);
    return events.flatMap(({ probe }, index) => (fits(probe) ? index : [])).reverse();
  }
}

/** Whether a probe's code gives a variable a value that owes nothing to its old one. */
function overwrites({ kind, node, sets }: Probe, variable: Variable): boolean {
  if (kind === 'enter') return true;
  const parts = node.walk();
  const mentions = parts.filter((part) => part.kind === 'name' && part.text === variable.name);
  const updates = parts.some(
    (part) => part.kind === 'update' || asOperation(part, '+=', '-=', '*=', '/=', '**=', '//='),
  );
  return sets.includes(variable) && (kind === 'turn' || (mentions.length === 1 && !updates));
}

/** Of a loop or an `if`, only its head. */
function linesOf(probe: Probe): number[] {
  const { line, lastLine } = probe.node;
  const length = bodyEntered(probe) ? 1 : Math.min(lastLine - line + 1, MOST_LINES);
  return Array.from({ length }, (_, index) => line + index);
}
