import { isVariable } from '../syntax/names.js';
import type { Node } from '../syntax/tree.js';
import { isTrue, type Moment, type Recording } from './record/events.js';

/** Something that happened on the traced game. `moment` is its index in the recording. */
export type Step = { readonly line: number; readonly moment: number } & (
  | {
      readonly kind: 'value';
      readonly name: string;
      readonly value: string;
      readonly before?: string;
    }
  | { readonly kind: 'turn'; readonly turn: number }
  | {
      readonly kind: 'test';
      readonly text: string;
      readonly outcome: boolean;
      readonly values: ReadonlyMap<string, string>;
      /** It decides whether a loop goes on. */
      readonly isLoops: boolean;
    }
);

/** The name of the step in which a function gives its value. */
export const RETURN = 'return';

export function oneLine({ text }: Node): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

/** The target's own parameter and answer stand above the steps, and so are none. */
export function stepsOf({ moments }: Recording, target: Node): Step[] {
  const steps: Step[] = [];
  const turns = new Map<Node, number>();
  const start = moments.findIndex(({ site }) => site.fn === target);
  moments.forEach((one, moment) => {
    const { kind, node, fn } = one.site;
    const at = { line: node.line, moment };
    const isOutermost = fn === target && (moment === moments.length - 1 || moment === start);
    if (kind === 'enter' || kind === 'turn') forgetLoopsIn(node, turns);
    if (kind === 'turn') {
      turns.set(node, (turns.get(node) ?? 0) + 1);
      steps.splice(startOfHead(steps, moments, node), 0, {
        ...at,
        kind: 'turn',
        turn: turns.get(node)!,
      });
    }
    for (const { variable, value, before } of kind === 'enter' && isOutermost ? [] : one.changes)
      steps.push({ ...at, kind: 'value', name: variable.name, value, before });
    if (kind === 'condition') steps.push({ ...at, ...testOf(one) });
    const name = kind === 'return' ? RETURN : oneLine(node);
    const hasResult = kind === 'return' ? !isOutermost : kind === 'value' && !isVariable(node);
    if (hasResult && one.result) steps.push({ ...at, kind: 'value', name, value: one.result });
  });
  return steps;
}

function testOf(moment: Moment): Omit<Step & { kind: 'test' }, 'line' | 'moment'> {
  const { node } = moment.site;
  const isLoops = loopOfCondition(node) !== undefined;
  return {
    kind: 'test',
    text: oneLine(node),
    outcome: isTrue(moment),
    values: moment.operands,
    isLoops,
  };
}

export function loopOfCondition(condition: Node): Node | undefined {
  const whole = [condition, ...condition.ancestors()].find(({ field }) => field === 'condition');
  return whole?.parent!.kind === 'loop' ? whole.parent : undefined;
}

function forgetLoopsIn(outer: Node, turns: Map<Node, number>): void {
  for (const loop of turns.keys()) if (loop.ancestors().includes(outer)) turns.delete(loop);
}

/** A turn begins with what its loop's head did, such as `i++`. */
function startOfHead(steps: readonly Step[], moments: readonly Moment[], loop: Node): number {
  const isOfHead = ({ moment }: Step): boolean => {
    const { kind, node } = moments[moment]!.site;
    return kind === 'condition' && loopOfCondition(node) === loop;
  };
  return steps.findLastIndex((step) => !isOfHead(step)) + 1;
}

/** The loop that never ends. Those inside it come round more often than it does. */
export function endlessLoop({ moments, isCutOff }: Recording): number | null {
  const turns = new Map<number, number>();
  for (const { site } of isCutOff ? moments.slice(moments.length / 2) : []) {
    if (site.kind === 'turn') turns.set(site.node.line, (turns.get(site.node.line) ?? 0) + 1);
  }
  return [...turns].sort((one, other) => one[1] - other[1])[0]?.[0] ?? null;
}
