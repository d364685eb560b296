import { isCrash } from '../observe/lead/lead.js';
import type { Step } from '../observe/steps.js';
import type { Trace } from '../trace/trace.js';

/** A folded trace aims at `wanted` rows. What is still too long keeps its `first` and its `last`. */
const ROWS = { wanted: 36, first: 45, last: 15 };

/** It stands in where the line that the lead names has no step of its own. */
export interface IdleStep {
  readonly kind: 'idle';
  readonly line: number;
  readonly event: number;
  readonly hasRun: boolean;
}

export type ShownStep = Step | IdleStep;

/** Every step, and the one that the lead is about, if there is a lead with no error. */
export function allSteps({ steps, lead, executions }: Trace): {
  steps: readonly ShownStep[];
  ofLead: ShownStep | undefined;
} {
  // A crash has a row of its own, at the end.
  if (!lead || isCrash(lead)) return { steps, ofLead: undefined };
  const { line, event } = lead;
  const onLine = steps.filter((step) => step.line === line);
  const isOfWholeGame = lead.role === 'count' || lead.role === 'endless';
  const own = isOfWholeGame ? onLine[0] : onLine.findLast((step) => step.event === event);
  if (own) return { steps, ofLead: own };

  const ranAt = executions[0]!.events.findIndex(({ probe }) => probe.node.line === line);
  const hasRun = ranAt >= 0;
  const idle = {
    kind: 'idle',
    line,
    event: isOfWholeGame && hasRun ? ranAt : event,
    hasRun,
  } as const;
  const at = steps.findLastIndex((step) => step.event <= idle.event) + 1;
  return { steps: [...steps.slice(0, at), idle, ...steps.slice(at)], ofLead: idle };
}

/** Leaves out one kind of step after another, until the rest fits. The lines to look at stay. */
export function stepsToShow(
  steps: readonly ShownStep[],
  ofLead: ShownStep | undefined,
  { lead, marks }: Trace,
): Set<ShownStep> {
  // An endless loop is best seen as it begins and as it goes on, with all that it does.
  if (lead?.role === 'endless')
    return new Set(steps.filter((step, at) => step === ofLead || isAtAnEnd(at, steps)));
  const lines = [...(marks?.lines ?? []), ...(lead ? [lead.line] : [])];
  const to = lead?.event ?? Infinity;
  const from =
    steps.findLast(({ kind, event }) => lead && kind === 'turn' && event <= to)?.event ?? 0;
  const firsts = lines.map((line) => steps.find((step) => step.line === line));
  const mustStay = (step: ShownStep): boolean => step === ofLead || firsts.includes(step);
  const isWanted = (step: ShownStep): boolean =>
    mustStay(step) || (lines.includes(step.line) && step.event <= to);
  // Each variable's last value up to the lead is what the lead's line worked with.
  const lastValues = new Map<string, ShownStep>();
  for (const step of steps)
    if (step.kind === 'value' && step.event <= to) lastValues.set(step.name, step);

  const leastNeededFirst: ((step: ShownStep) => boolean)[] = [
    (step) => step.kind === 'condition' && !step.outcome,
    (step) => step.kind === 'condition',
    (step) => step.event > to,
    (step) => step.kind === 'value' && step.event < from && step !== lastValues.get(step.name),
  ];
  let kept = steps.filter((step) => isWanted(step) || !isOfLoop(step));
  for (const isLeftOut of leastNeededFirst) {
    if (kept.length > ROWS.wanted) kept = kept.filter((step) => isWanted(step) || !isLeftOut(step));
  }
  kept = kept.filter((step, index, all) => mustStay(step) || !isEmptyTurn(step, all[index + 1]));
  return new Set(kept.filter((step, index) => isAtAnEnd(index, kept) || mustStay(step)));
}

function isAtAnEnd(index: number, steps: readonly ShownStep[]): boolean {
  return index < ROWS.first || index >= steps.length - ROWS.last;
}

/** That a loop goes on shows in its next turn. */
export function isOfLoop(step: ShownStep): boolean {
  return step.kind === 'condition' && step.isOfLoop;
}

/** A turn with nothing left in it says nothing. */
function isEmptyTurn(step: ShownStep, next: ShownStep | undefined): boolean {
  return step.kind === 'turn' && (!next || (next.kind === 'turn' && next.line <= step.line));
}
