import { deciderOf } from '../syntax/conditions.js';
import type { Node } from '../syntax/tree.js';
import { by } from '../text/collections.js';
import { hasOwnResult, isTrue, type Recording, type TraceEvent } from './record/events.js';

/** Something that happened on the traced game. `event` is its index in the recording. */
export type Step = { readonly line: number; readonly event: number } & (
  | {
      readonly kind: 'value';
      readonly name: string;
      readonly value: string;
      readonly before?: string;
    }
  | { readonly kind: 'turn'; readonly turn: number }
  | {
      readonly kind: 'condition';
      readonly text: string;
      readonly outcome: boolean;
      readonly values: ReadonlyMap<string, string>;
      /** It decides whether a loop goes on. */
      readonly isOfLoop: boolean;
    }
);

/** The name of the step in which a function gives its value. */
export const RETURN = 'return';

/** The name of the step in which a handler catches an exception. */
export const CATCH = 'catch';

export function oneLine({ text }: Node): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

/** The game that the target takes and the answer that it gives are no steps: a trace's head has them. */
export function stepsOf({ events }: Recording, target: Node): Step[] {
  const steps: Step[] = [];
  const turns = new Map<Node, number>();
  let lastTurnAt = -1;
  const start = events.findIndex(({ probe }) => probe.fn === target);
  for (const [index, event] of events.entries()) {
    const { kind, node, fn } = event.probe;
    const at = { line: node.line, event: index };
    const isOuterCall = fn === target && (index === start || index === events.length - 1);
    if (kind === 'enter' || kind === 'turn') forgetLoopsIn(node, turns);
    if (kind === 'enter' && isOuterCall) continue;
    if (kind === 'turn') {
      const turn = (turns.get(node) ?? 0) + 1;
      turns.set(node, turn);
      steps.splice(startOfHead(steps, events, node, lastTurnAt), 0, { ...at, kind, turn });
      lastTurnAt = index;
    }
    if (kind === 'handler')
      steps.push({ ...at, kind: 'value', name: CATCH, value: caughtIn(event) });
    for (const { variable, value, before } of event.writes)
      steps.push({ ...at, kind: 'value', name: variable.name, value, before });
    if (kind === 'condition') {
      const condition = { text: oneLine(node), outcome: isTrue(event), values: event.operands };
      steps.push({ ...at, kind, ...condition, isOfLoop: deciderOf(node)?.kind === 'loop' });
    }
    if (!hasOwnResult(event) || (kind === 'return' && isOuterCall)) continue;
    const name = kind === 'return' ? RETURN : oneLine(node);
    steps.push({ ...at, kind: 'value', name, value: event.result });
  }
  return steps;
}

/** Empty where the language does not tell. */
export function caughtIn({ result }: TraceEvent): string {
  return result === '0' ? '' : result.replace(/^"(.*)"$/s, '$1');
}

function forgetLoopsIn(outer: Node, turns: Map<Node, number>): void {
  for (const loop of turns.keys()) if (loop.ancestors().includes(outer)) turns.delete(loop);
}

/** A turn begins with what its loop's head did, such as `i++`. */
function startOfHead(
  steps: readonly Step[],
  events: readonly TraceEvent[],
  loop: Node,
  lastTurnAt: number,
): number {
  const isOfHead = (step: Step): boolean => {
    const probe = events[step.event]?.probe;
    const isOfLoop = probe?.kind === 'condition' && deciderOf(probe.node) === loop;
    return isOfLoop && step.event > lastTurnAt;
  };
  return steps.findLastIndex((step) => !isOfHead(step)) + 1;
}

/** The line of the loop that never ends. Those inside it come round more often than it does. */
export function endlessLoop({ events, isCutOff }: Recording): number | undefined {
  const turns = new Map<number, number>();
  for (const { probe } of isCutOff ? events.slice(events.length / 2) : []) {
    const { line } = probe.node;
    if (probe.kind === 'turn') turns.set(line, (turns.get(line) ?? 0) + 1);
  }
  const [rarest] = [...turns].sort(by(([, count]) => count));
  return rarest?.[0];
}
