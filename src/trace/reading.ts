import type { Run } from '../run/run.js';
import type { Node } from '../syntax/tree.js';
import { Play } from './lead/invariants.js';
import { findLead, leadOfCrash, type Lead } from './lead/lead.js';
import type { Recording } from './record/events.js';
import { endlessLoop, stepsOf, type Step } from './steps.js';

/** What the recording of one game tells, beside those of games that pass. It runs nothing. */
export function readRecording(
  run: Run,
  recording: Recording,
  passing: readonly Play[],
  target: Node,
): { run: Run; steps: Step[]; isCutOff: boolean; lead: Lead | null; plays: Play[] } {
  const { moments, isCutOff } = recording;
  const play = new Play(run.game, moments);
  const hangs = run.ending?.code === 'timeout' || run.ending?.code === 'memory';
  const hasEnded = run.returned !== null && !isCutOff;
  const lastLine = moments.at(-1)?.site.node.line ?? null;

  let lead = findLead(passing, play, hasEnded);
  if (!lead && !hangs && run.error && run.line)
    lead = leadOfCrash(passing, play, run.line, run.error);
  return {
    run: hangs ? { ...run, line: endlessLoop(recording) ?? lastLine } : run,
    steps: stepsOf(recording, target),
    isCutOff,
    lead,
    plays: [play, ...passing],
  };
}
