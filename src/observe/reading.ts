import { isEndless, type Run } from '../run/run.js';
import { Node } from '../syntax/tree.js';
import { Execution } from './lead/execution.js';
import { Inquiry, type Violation } from './lead/inquiry.js';
import { leadOf, type Lead } from './lead/lead.js';
import { suspectsOf, suspectsOfCrash } from './lead/suspects.js';
import type { Recording } from './record/events.js';
import type { Probes } from './record/notes.js';
import type { Probe } from './record/probe.js';
import { endlessLoop, oneLine, stepsOf, type Step } from './steps.js';

/** With fewer passing games, a role may hold by chance. */
export const FEWEST_PASSING = 20;
/** What is told of the variables at a crash. */
const AT_CRASH = { variables: 3, characters: 40 };

export interface Reading {
  readonly run: Run;
  readonly steps: readonly Step[];
  /** Recording stopped before the game did. */
  readonly isCutOff: boolean;
  readonly lead: Lead | null;
  /** The lines that can have caused the first thing that went wrong. They are too many to show. */
  readonly suspects: readonly number[];
  /** What the traced copy did: on that game first, and then on some that pass. */
  readonly executions: readonly Execution[];
}

/** What the recording of one game tells, beside those of games that pass. It runs nothing. */
export function readRecording(
  run: Run,
  recording: Recording,
  passing: readonly Execution[],
  probes: Probes,
  target: Node,
): Reading {
  const { events, isCutOff } = recording;
  const failing = new Execution(run.game, events);
  const hasEnded = run.returned !== null && !isCutOff;
  const inquiry = new Inquiry(passing.length < FEWEST_PASSING ? [] : passing, failing, hasEnded);
  const found = findLead(run, inquiry, probes);

  const loop = isEndless(run) ? endlessLoop(recording) : undefined;
  const line = loop ?? events.at(-1)?.probe.node.line ?? null;
  const nothing = { name: '', expected: '', actual: '', event: events.length - 1 };
  return {
    run: isEndless(run) ? { ...run, line } : run,
    steps: stepsOf(recording, target),
    isCutOff,
    lead: loop ? { ...nothing, role: 'endless', line: loop } : found.lead,
    suspects: found.suspects,
    executions: [failing, ...passing],
  };
}

/** Tells of the first violation that can be told or, where there is none, of a crash. */
function findLead(run: Run, inquiry: Inquiry, probes: Probes): Pick<Reading, 'lead' | 'suspects'> {
  const violations = inquiry.violations.toSorted(
    (a, b) => Number(isLucky(a)) - Number(isLucky(b)) || a.event - b.event || rank(a) - rank(b),
  );
  const hasCrashed = !isEndless(run) && run.error !== null && run.line !== null;
  for (const violation of violations) {
    const lead = hasCrashed && isLucky(violation) ? null : leadOf(violation, inquiry);
    if (lead) return { lead, suspects: suspectsOf(violation, inquiry) };
  }
  if (hasCrashed) {
    const isAtCrash = ({ kind, node }: Probe): boolean =>
      node.line === run.line && kind !== 'enter';
    const atCrash = probes.filter((probe) => probe !== null).filter(isAtCrash);
    const suspects = atCrash[0] ? suspectsOfCrash(atCrash[0], inquiry) : [];
    return { lead: ofCrash(run, atCrash, inquiry.failing), suspects };
  }
  return { lead: null, suspects: violations[0] ? suspectsOf(violations[0], inquiry) : [] };
}

/** What did not hold on every passing game is the less sure. */
function isLucky(violation: Violation): boolean {
  return 'invariant' in violation && violation.invariant.fitting < violation.invariant.games;
}

/** Of violations at one event, a value at a probe tells most, and one at a statement's end least. */
function rank(violation: Violation): number {
  // The outer of two conditions decides on the inner, and stands before it.
  if ('probe' in violation) return violation.probe.node.start;
  return violation.invariant.point instanceof Node ? Number.MAX_SAFE_INTEGER : -1;
}

function ofCrash(run: Run, atCrash: readonly Probe[], { events }: Execution): Lead {
  const last = events.at(-1);
  const used = new Set(atCrash.flatMap(({ fn, uses }) => (fn === last?.probe.fn ? uses : [])));
  const values = [...used]
    .map((variable) => [variable.name, last?.values.get(variable) ?? ''] as const)
    .filter(([, value]) => value !== '' && value.length <= AT_CRASH.characters)
    .slice(0, AT_CRASH.variables);
  const name = atCrash[0] ? oneLine(atCrash[0].node) : '';
  const where = { name, line: run.line!, event: events.length - 1 };
  return { ...where, role: 'no-error', of: 'crash', expected: '', actual: run.error!, values };
}
