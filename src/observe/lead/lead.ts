import { nameOfFunction } from '../../syntax/names.js';
import { Node } from '../../syntax/tree.js';
import { pathTo } from '../record/values.js';
import { RETURN, oneLine } from '../steps.js';
import type { Execution, ProgramPoint } from './execution.js';
import { Inquiry, type Violation, type WrongCount, type WrongValue } from './inquiry.js';
import { nameAt, type RoleName } from './roles.js';
import type { ThrowFilter } from './schedules.js';
import { spell } from './spelling.js';
import type { Subject } from './subjects.js';
import { Suspects, type Marked } from './suspects.js';

/** With fewer passing games, a role may hold by chance. */
const FEWEST_PASSING = 20;

/** The first thing that goes otherwise on the failing game than on all the passing ones. */
export type Lead = Marked & {
  readonly name: string;
  readonly expected: string;
  readonly actual: string;
  /** Where it was seen, and on how many passing games it never was. */
  readonly line: number;
  readonly games: number;
} & (
    | {
        readonly role: RoleName;
        /** Counted from 1. Null if the role is about the whole game. */
        readonly throw: number | null;
        /** Whether `name` is a variable, a function that returns the value, or a key of each item. */
        readonly of: 'variable' | 'function' | 'items';
        readonly isAfter: boolean;
      }
    | {
        readonly role: 'count';
        readonly each: ThrowFilter;
        readonly of: 'condition' | 'line' | 'loop';
      }
    | { readonly role: 'no-error' }
  );

/** Tells of the first violation or, where there is none, of a crash. */
export function findLead(
  passing: readonly Execution[],
  failing: Execution,
  hasEnded: boolean,
  crash: { line: number; error: string } | null = null,
): Lead | null {
  if (passing.length < FEWEST_PASSING) return null;
  const inquiry = new Inquiry(passing, failing, hasEnded);
  const games = passing.length;
  const [first] = inquiry.violations.toSorted((a, b) => a.event - b.event || rank(a) - rank(b));
  if (first) {
    const lead = 'probe' in first ? ofCount(first, inquiry, games) : ofValue(first, inquiry, games);
    if (lead.lines.length > 0) return lead;
  }
  if (!crash) return null;

  // The probe at the crash made no note on this game, so it is looked for in the others.
  const { line, error } = crash;
  const probes = passing.flatMap(({ events }) => events.map(({ probe }) => probe));
  const probe = probes.find(
    ({ kind, node }) => node.line === line && kind !== 'enter' && kind !== 'turn',
  );
  if (!probe) return null;
  const suspects = new Suspects(inquiry, failing.events.length - 1).ofCrash(probe);
  const name = oneLine(probe.node);
  return { ...suspects, role: 'no-error', name, expected: '', actual: error, line, games };
}

/** Of violations at one event, a value at a probe tells most, and one at a statement's end least. */
function rank(violation: Violation): number {
  // The outer of two conditions decides on the inner, and stands before it.
  if ('probe' in violation) return violation.probe.node.start;
  return violation.invariant.point instanceof Node ? Number.MAX_SAFE_INTEGER : -1;
}

function ofValue(violation: WrongValue, inquiry: Inquiry, games: number): Lead {
  const { event, invariant, hypothesis, visit, actual } = violation;
  const { point, subject, values } = invariant;
  const { role, schedule, padding } = hypothesis;
  const node = point instanceof Node ? point : point.node;
  const isAfter = point instanceof Node || point.kind === 'statement';
  return {
    ...new Suspects(inquiry, event).ofValue(subject.holder),
    ...describe(subject, point),
    role: nameAt(role, visit),
    throw: schedule.unit === 'game' ? null : visit.index + 1,
    expected: spell(role.truth(visit), padding, values),
    actual: actual.text,
    line: isAfter ? node.lastLine : node.line,
    isAfter,
    games,
  };
}

function describe(
  { holder, key, isOfEach }: Subject,
  point: ProgramPoint,
): { name: string; of: 'variable' | 'function' | 'items' } {
  let name = holder === 'result' ? '' : holder.name;
  if (holder === 'result' && !(point instanceof Node)) {
    const fn = nameOfFunction(point.fn)?.text ?? RETURN;
    if (point.kind === 'return' && key === null) return { name: fn, of: 'function' };
    name = point.kind === 'return' ? `${fn}()` : oneLine(point.node);
  }
  const path = key === null ? '' : pathTo(key);
  return isOfEach
    ? { name: `${name}[…]${path}`, of: 'items' }
    : { name: name + path, of: 'variable' };
}

function ofCount({ event, probe, filter }: WrongCount, inquiry: Inquiry, games: number): Lead {
  const { kind, node } = probe;
  const [keyword = node] = node.tokens;
  return {
    ...new Suspects(inquiry, event).ofCount(probe),
    name: oneLine(kind === 'turn' ? keyword : node),
    role: 'count',
    each: filter,
    of: kind === 'condition' ? kind : kind === 'turn' ? 'loop' : 'line',
    expected: String(inquiry.failing.count(filter)),
    actual: String(inquiry.failing.samplesAt(probe).length),
    line: node.line,
    games,
  };
}
