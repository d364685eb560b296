import { addTo, ascending, by } from '../../text/collections.js';
import { isTrue } from '../record/events.js';
import type { Execution } from './execution.js';

export const MOST_MARKS = 3;
/** So few suspects need no narrowing. */
export const FEW_SUSPECTS = 2;
/** A line is marked only if it runs in nearly all the failing games, and not in most of the others. */
const SHARES = { leastFailing: 0.9, mostPassing: 0.7 };

/** The suspects that best tell the failing games from the passing ones, by Ochiai's score. */
export function narrow(
  suspects: readonly number[],
  failing: readonly Execution[],
  passing: readonly Execution[],
): number[] {
  const [inFailing, inPassing] = [gamesByNote(failing), gamesByNote(passing)];
  const scored = [...inFailing].flatMap(([note, { length: failures }]) => {
    const passes = inPassing.get(note)?.length ?? 0;
    const line = parseInt(note);
    const tells =
      failures >= SHARES.leastFailing * failing.length &&
      passes <= SHARES.mostPassing * passing.length;
    const score = failures / Math.sqrt(failing.length * (failures + passes));
    return tells && suspects.includes(line) ? [{ line, score }] : [];
  });
  const bestFirst = scored.sort(by(({ score }) => -score)).map(({ line }) => line);
  return ascending([...new Set(bestFirst)].slice(0, MOST_MARKS));
}

/** A note's key begins with its line. A condition's two outcomes count as two notes. */
function gamesByNote(executions: readonly Execution[]): Map<string, Execution[]> {
  const games = new Map<string, Execution[]>();
  for (const execution of executions) {
    const notes = execution.events.map((event) => {
      const { kind, node } = event.probe;
      return [node.line, node.start, kind, kind === 'condition' && isTrue(event)].join();
    });
    for (const note of new Set(notes)) addTo(games, note, execution);
  }
  return games;
}
