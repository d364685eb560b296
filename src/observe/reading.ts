import { isEndless, type Run } from '../run/run.js';
import type { Node } from '../syntax/tree.js';
import { Execution } from './lead/execution.js';
import { findLead, type Lead } from './lead/lead.js';
import type { Recording } from './record/events.js';
import { endlessLoop, stepsOf, type Step } from './steps.js';

/** What the recording of one game tells, beside those of games that pass. It runs nothing. */
export function readRecording(
  run: Run,
  recording: Recording,
  passing: readonly Execution[],
  target: Node,
): { run: Run; steps: Step[]; isCutOff: boolean; lead: Lead | null; executions: Execution[] } {
  const { events, isCutOff } = recording;
  const failing = new Execution(run.game, events);
  const hasEnded = run.returned !== null && !isCutOff;
  const line = endlessLoop(recording) ?? events.at(-1)?.probe.node.line ?? null;
  const crash =
    !isEndless(run) && run.error && run.line ? { line: run.line, error: run.error } : null;
  return {
    run: isEndless(run) ? { ...run, line } : run,
    steps: stepsOf(recording, target),
    isCutOff,
    lead: findLead(passing, failing, hasEnded, crash),
    executions: [failing, ...passing],
  };
}
