import { diffArrays } from 'diff';
import { isTrue, type TraceEvent } from '../../observe/record/events.js';
import type { Probes } from '../../observe/record/notes.js';
import type { Probe } from '../../observe/record/probe.js';
import { asJoin, conditionAround, deciderOf } from '../../syntax/conditions.js';
import { contains, type Node } from '../../syntax/tree.js';
import { asIf } from '../../syntax/views.js';

/** One game, as the code played it before a fix or after. */
export interface Played {
  readonly probes: Probes;
  readonly events: readonly TraceEvent[];
}

/** What each run did from a point where the two meet, until they meet again. Neither is empty. */
export interface Leg {
  readonly old: readonly TraceEvent[];
  readonly fixed: readonly TraceEvent[];
}

/** Runs meet only where the code decides something, since a fix may reorder the statements between. */
const MEETING_KINDS: readonly Probe['kind'][] = ['enter', 'turn', 'condition', 'value', 'return'];

/** Cuts two runs of a game where they come to the same point, in the same turn of each loop. */
export function legsOf(old: Played, fixed: Played): Leg[] {
  const [oldPoints, fixedPoints] = [pointsOf(old.probes), pointsOf(fixed.probes)];
  const oldNumbers = new Map(oldPoints.map(({ node }, index) => [node, index]));
  const oldVisits = visitsOf(old.events, oldNumbers);
  const fixedVisits = visitsOf(fixed.events, numbersInOld(oldPoints, fixedPoints));

  const meetings: [number, number][] = [];
  for (const [key, index] of oldVisits) {
    const other = fixedVisits.get(key);
    const [, latest = -1] = meetings.at(-1) ?? [];
    if (other !== undefined && other > latest) meetings.push([index, other]);
  }
  return meetings.map(([oldStart, fixedStart], index) => {
    const [oldEnd, fixedEnd] = meetings[index + 1] ?? [];
    return {
      old: old.events.slice(oldStart, oldEnd),
      fixed: fixed.events.slice(fixedStart, fixedEnd),
    };
  });
}

/** A probe's code. For a part of a condition, that is the whole condition. */
export function codeAt({ kind, node }: Probe): Node {
  return (kind === 'condition' && conditionAround(node)) || node;
}

/** Whether a part of a condition is the last to be evaluated, and so gives the outcome of the whole. */
function settlesCondition(event: TraceEvent): boolean {
  const { kind, node } = event.probe;
  const whole = codeAt(event.probe);
  const joins = node
    .ancestors()
    .flatMap((outer) => (contains(whole, outer) && asJoin(outer)) || []);
  const goesOn = joins.some(
    ({ left, needsBoth }) => contains(left, node) && needsBoth === isTrue(event),
  );
  return kind === 'condition' && !goesOn;
}

interface Point {
  readonly kind: Probe['kind'];
  readonly node: Node;
}

function pointsOf(probes: Probes): Point[] {
  const points = new Map<Node, Point>();
  for (const probe of probes) {
    if (probe && MEETING_KINDS.includes(probe.kind))
      points.set(codeAt(probe), { kind: probe.kind, node: codeAt(probe) });
  }
  return [...points.values()];
}

/** For each point of the fixed code that the old code has too, perhaps edited: its index there. */
function numbersInOld(old: readonly Point[], fixed: readonly Point[]): Map<Node, number> {
  const comparator = (a: Point, b: Point): boolean =>
    a.kind === b.kind && headOf(a.node) === headOf(b.node);
  const numbers = new Map<Node, number>();
  let removed: Point[] = [];
  let next = 0;
  for (const change of diffArrays([...old], [...fixed], { comparator })) {
    if (change.added) {
      for (const point of change.value) {
        const ofItsKind = (other: Point): boolean => settingOf(other) === settingOf(point);
        const [before, after] = [removed.filter(ofItsKind), change.value.filter(ofItsKind)];
        // Where as many went as came, each is taken for an edit of the other.
        const edited = before.length === after.length && before[after.indexOf(point)];
        if (edited) numbers.set(point.node, old.indexOf(edited));
      }
      continue;
    }
    removed = change.removed ? change.value : [];
    if (!change.removed) change.value.forEach(({ node }, at) => numbers.set(node, next + at));
    next += change.count;
  }
  return numbers;
}

/** What an edit of a point leaves as it was: its kind, its depth in loops, and what it decides on. */
function settingOf({ kind, node }: Point): string {
  const loops = node.ancestors().filter((outer) => outer.kind === 'loop');
  const body = kind === 'condition' ? asIf(deciderOf(node))?.body : undefined;
  return [kind, loops.length, body?.text.replace(/\s/g, '')].join();
}

/** The text of some code, without the body of a loop or a function, and without its layout. */
export function headOf(node: Node): string {
  const end = node.get('body')?.start ?? node.end;
  return node.file.text.slice(node.start, end).replace(/\s/g, '');
}

/** The index of each event at a numbered point, by that number and the turns of the loops around. */
function visitsOf(
  events: readonly TraceEvent[],
  numbers: ReadonlyMap<Node, number>,
): Map<string, number> {
  const visits = new Map<string, number>();
  const counts = new Map<Node, number>();
  for (const [index, event] of events.entries()) {
    const { kind } = event.probe;
    const node = codeAt(event.probe);
    const isMeeting = kind === 'condition' ? settlesCondition(event) : MEETING_KINDS.includes(kind);
    if (!isMeeting || !numbers.has(node)) continue;
    for (const inner of counts.keys())
      if (inner !== node && contains(node, inner)) counts.delete(inner);
    counts.set(node, (counts.get(node) ?? 0) + 1);
    const turns = [node, ...node.ancestors()].flatMap((outer) => counts.get(outer) ?? []);
    visits.set([numbers.get(node), ...turns].join(), index);
  }
  return visits;
}
