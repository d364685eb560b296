import { deciderOf } from '../../syntax/conditions.js';
import { contains } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { asIf } from '../../syntax/views.js';
import { ascending } from '../../text/collections.js';
import { isTrue, type TraceEvent } from '../record/events.js';
import { bodyEntered, type Probe } from '../record/probe.js';
import type { Inquiry, Violation } from './inquiry.js';

const MOST_LINES = 7;
/** How many variables back a wrong value is followed, through those that have no role. */
const DEEPEST = 3;

export function suspectsOf(violation: Violation, inquiry: Inquiry): number[] {
  const suspects = new Suspects(inquiry, violation.event);
  if ('invariant' in violation) return suspects.ofValue(violation.invariant.subject.holder);
  return suspects.ofCount(violation.probe);
}

export function suspectsOfCrash(probe: Probe, inquiry: Inquiry): number[] {
  return new Suspects(inquiry, inquiry.failing.events.length - 1).ofCrash(probe);
}

/**
 * A dynamic slice: the code that can have caused what was seen at an event, going back only as far
 * as things were last seen to be right.
 */
class Suspects {
  /** The likeliest first. */
  private readonly probes = new Set<Probe>();
  /** The variables to follow, in order, each from an event back. */
  private readonly pending = new Map<Variable, { at: number; depth: number }>();
  private readonly events: readonly TraceEvent[];

  constructor(
    private readonly inquiry: Inquiry,
    private readonly to: number,
  ) {
    this.events = inquiry.failing.events;
  }

  ofValue(holder: Variable | 'result'): number[] {
    if (holder === 'result') this.addEvent(this.to, 0);
    else this.pending.set(holder, { at: this.to, depth: 0 });
    // A `continue` writes nothing, but it may have skipped what would.
    const last = this.events[this.to]!;
    const body = isTrue(last) ? asIf(deciderOf(last.probe.node))?.body : undefined;
    if (body?.ownNodes().some(({ kind }) => kind === 'jump')) this.probes.add(last.probe);
    return this.lines();
  }

  /** A probe ran too often or too seldom, so the conditions on the way to it decided wrongly. */
  ofCount(probe: Probe): number[] {
    this.probes.add(probe);
    const deciding = this.eventsWhere((other) => other === probe || this.decides(other, probe));
    for (const at of deciding) this.addEvent(at, 0);
    return this.lines();
  }

  /** An index or a list was not what it should be. */
  ofCrash(probe: Probe): number[] {
    this.probes.add(probe);
    for (const variable of probe.uses) this.suspect(variable, this.to, 1);
    return this.lines();
  }

  private lines(): number[] {
    // Following one variable adds others, which this loop then comes to.
    for (const [variable, { at, depth }] of this.pending) this.follow(variable, at, depth);
    let lines: number[] = [];
    for (const probe of this.probes) {
      const more = ascending([...lines, ...linesOf(probe)]);
      if (more.length <= MOST_LINES) lines = more;
    }
    return lines;
  }

  /** Adds what wrote a variable since it was last right, and what decided whether to write it. */
  private follow(variable: Variable, at: number, depth: number): void {
    // A statement that changed nothing this time may have missed its mark, so it counts too.
    const writers = [...(this.inquiry.writers.get(variable) ?? [])];
    const writes = this.eventsWhere((probe) => writers.includes(probe), at);
    const isGuard = (probe: Probe): boolean => writers.some((own) => this.decides(probe, own));
    const guards = this.eventsWhere(isGuard, at);

    const held = this.inquiry.held.get(variable)?.filter((event) => event < at) ?? [];
    const lastRight = Math.max(-1, ...held);
    const recent = [...writes, ...guards].filter((event) => event > lastRight);
    // If nothing touched it, its last write is what left something out.
    for (const event of recent.length > 0 ? recent : writes.slice(0, 1))
      this.addEvent(event, depth);
  }

  private addEvent(at: number, depth: number): void {
    const { probe } = this.events[at]!;
    if (probe.kind === 'enter') return;
    this.probes.add(probe);
    // A condition's note shows what it read. Any other shows what its code has left.
    const readAt = probe.kind === 'condition' ? at : at - 1;
    for (const variable of probe.uses) this.suspect(variable, readAt, depth + 1);
  }

  private suspect(variable: Variable, at: number, depth: number): void {
    const isNew = depth <= DEEPEST && !this.pending.has(variable);
    if (isNew && !this.wasRight(variable, at)) this.pending.set(variable, { at, depth });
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

  /** Whether a probe is a condition that may be wrong, and that decides whether another runs. */
  private decides(condition: Probe, probe: Probe): boolean {
    const isCondition = condition.kind === 'condition' && condition.fn === probe.fn;
    const decider = isCondition && deciderOf(condition.node);
    const ranRight = this.inquiry.ranRight.get(condition);
    if (!decider || ranRight === true) return false;
    // Nearly everything is under a loop's condition, so that counts only if it is seen to be wrong.
    if (decider.kind === 'loop' && ranRight !== false) return false;
    // An `elif` decides on the branches after it too.
    const reach = decider.kind === 'elif' ? decider.parent! : decider;
    return condition.node.start < probe.node.end && contains(reach, probe.node);
  }

  /** The indexes of the events at such probes, the latest first. */
  private eventsWhere(fits: (probe: Probe) => boolean, last: number = Infinity): number[] {
    const events = this.events.slice(0, last + 1);
    return events.flatMap(({ probe }, index) => (fits(probe) ? index : [])).reverse();
  }
}

/** Of a loop or an `if`, only its head. */
function linesOf(probe: Probe): number[] {
  const { line, lastLine } = probe.node;
  const length = bodyEntered(probe) ? 1 : Math.min(lastLine - line + 1, MOST_LINES);
  return Array.from({ length }, (_, index) => line + index);
}
