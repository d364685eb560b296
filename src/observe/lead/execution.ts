import { explain } from '../../game/explain.js';
import { contains, isStatement, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { addTo, entryOf } from '../../text/collections.js';
import { hasOwnResult, isTrue, type TraceEvent } from '../record/events.js';
import { bodyEntered, type Probe } from '../record/probe.js';
import {
  throwsKeptBy,
  type Schedule,
  type ThrowFilter,
  type Throws,
  type Visit,
} from './schedules.js';

/** A probe, or the end of a statement: of a loop, of one of its turns, of an `if` or a `switch`. */
export type ProgramPoint = Probe | Node;

/** What was seen at a program point, one of the times that the code came to it. */
export interface Sample {
  /** The index of the last event up to then. */
  readonly event: number;
  /** Each variable's value, and the probe's own result. */
  readonly values: ReadonlyMap<Variable | 'result', string>;
}

/** A game, as the traced copy played it. */
export class Execution {
  readonly throws: Throws;
  readonly samples = new Map<ProgramPoint, Sample[]>();
  private readonly visitsBySchedule = new Map<Schedule, Visit[]>();
  /** For each function under way: the statements that it is in, and its latest event. */
  private readonly open = new Map<Node, { statements: Node[]; event: number }>();

  constructor(
    readonly game: string,
    readonly events: readonly TraceEvent[],
  ) {
    this.throws = explain(game).throws;
    for (const [index, event] of events.entries()) {
      this.sampleEndsBefore(event.probe, index);
      const values = new Map<Variable | 'result', string>(event.values);
      if (hasOwnResult(event)) values.set('result', event.result);
      // A condition is visited when it is true, so that its visits count the throws that meet it.
      if (event.probe.kind !== 'condition' || isTrue(event))
        addTo(this.samples, event.probe, { event: index, values });
    }
  }

  samplesAt(point: ProgramPoint): Sample[] {
    return this.samples.get(point) ?? [];
  }

  /** The visits that a schedule asks for on this game. */
  visitsDue(schedule: Schedule): Visit[] {
    return entryOf(this.visitsBySchedule, schedule, () => schedule.visits(this.throws));
  }

  count(filter: ThrowFilter): number {
    return throwsKeptBy(this.throws, filter).length;
  }

  /** No probe stands at the end of a statement. That it has ended shows in where the next event is. */
  private sampleEndsBefore(probe: Probe, index: number): void {
    const previous = this.events[index - 1]?.probe.fn;
    // Another function's start is a call, which the previous one waits for. All else means its end.
    const hasReturned = probe.kind === 'enter' ? previous === probe.fn : previous !== probe.fn;
    if (previous && hasReturned) this.sampleEnds(previous, []);

    const statements = entryOf(aroundProbe, probe, () => statementsAround(probe));
    // A new turn of a loop ends the turn before it.
    const lastTurn = probe.kind === 'turn' ? bodyEntered(probe) : undefined;
    const unfinished = statements.filter((statement) => statement !== lastTurn);
    this.sampleEnds(probe.fn, unfinished);
    this.open.set(probe.fn, { statements, event: index });
  }

  /** Ends the statements that a function is in, but for the unfinished ones. */
  private sampleEnds(fn: Node, unfinished: readonly Node[]): void {
    const { statements = [], event = 0 } = this.open.get(fn) ?? {};
    this.open.delete(fn);
    for (const statement of statements) {
      if (unfinished.includes(statement)) continue;
      // A loop's counter ends with the loop, but what a turn declares is there at the turn's end.
      const outlives = ({ scope }: Variable): boolean =>
        scope === statement ? statement.field === 'body' : contains(scope, statement);
      const values = [...(this.events[event]?.values ?? [])].filter(([key]) => outlives(key));
      addTo(this.samples, statement, { event, values: new Map(values) });
    }
  }
}

const aroundProbe = new WeakMap<Probe, Node[]>();

/** The compound statements and the loops' bodies that a probe lies in, the innermost first. */
function statementsAround(probe: Probe): Node[] {
  const start = (probe.kind === 'turn' && bodyEntered(probe)) || probe.node;
  const isTurn = (node: Node): boolean => node.field === 'body' && node.isIn('loop');
  const isCompound = (node: Node): boolean =>
    isStatement(node) && node.hasKind('loop', 'if', 'switch', 'statement');
  return [start, ...start.ancestors()]
    .filter((node) => node !== probe.fn && contains(probe.fn, node))
    .filter((node) => isTurn(node) || isCompound(node));
}
