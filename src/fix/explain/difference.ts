import { isTrue, type TraceEvent } from '../../observe/record/events.js';
import { changedParts, readValue } from '../../observe/record/values.js';
import { oneLine } from '../../observe/steps.js';
import { boundBy, declaredBy, parametersOf } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import { loopAround } from '../rules/loops.js';
import { codeAt, type Leg } from './alignment.js';

// Each function here puts one difference between two runs so that it can be read at a glance, or
// gives undefined where it cannot be.

export interface Valued {
  readonly code: string;
  readonly value: string;
}

/** Lines are those of the old code. With a `guard`, the old code crashed where the new one tests. */
export type Difference = {
  /** The loop's variable at that time, if there is a loop. */
  readonly when: Valued | null;
  readonly after: Valued;
} & (
  | { readonly kind: 'expression' | 'variable'; readonly line: number; readonly before: Valued }
  | { readonly kind: 'guard' }
);

const PLAIN_VALUE = /^(-?\d|["'[({]|[tT]rue|[fF]alse|None|null|nil|undefined|NaN)/;
const LONGEST = 70;
/** Of a longer value, only the part that differs is shown. */
const LONGEST_WHOLE = 45;

/** For a leg that begins with a condition or a value that came out differently. */
export function ofExpression(leg: Leg, old: TraceEvent, fixed: TraceEvent): Difference | undefined {
  const onlyIn = (own: TraceEvent, other: TraceEvent): Valued[] =>
    [...own.operands]
      .filter(([code]) => !other.operands.has(code))
      .map(([code, value]) => ({ code, value }));
  const withoutOperand = (event: TraceEvent, { code }: Valued): string =>
    event.probe.node.text.replace(code, '');
  const whole = ({ probe, result }: TraceEvent): Valued => ({
    code: oneLine(codeAt(probe)),
    value: result,
  });
  const part = ({ probe, result }: TraceEvent): Valued => ({
    code: oneLine(probe.node),
    value: result,
  });

  const ways: [Valued, Valued][] = [
    [whole(old), whole(fixed)],
    [part(old), part(fixed)],
  ];
  // Where the fix only changes what is compared, the two values say more than true and false.
  const [[was], [is]] = [onlyIn(old, fixed), onlyIn(fixed, old)];
  if (was && is && withoutOperand(old, was) === withoutOperand(fixed, is)) ways.unshift([was, is]);
  const [before, after] = ways.find((both) => both.every(isReadable)) ?? [];
  const { line } = old.probe.node;
  return before && after && { kind: 'expression', when: turnOf(leg), line, before, after };
}

/** For a variable that holds these two values at the end of a leg. */
export function ofVariable(
  leg: Leg,
  name: string,
  [was, is]: readonly [string, string],
  line: number,
): Difference | undefined {
  let before = { code: name, value: was };
  let after = { code: name, value: is };
  if (Math.max(was.length, is.length) > LONGEST_WHOLE) {
    const [oldPart] = changedParts(readValue(is), readValue(was));
    const [newPart] = changedParts(readValue(was), readValue(is));
    if (oldPart && newPart && oldPart[0] === newPart[0]) {
      before = { code: name + oldPart[0], value: oldPart[1] };
      after = { code: name + newPart[0], value: newPart[1] };
    }
  }
  if (!isReadable(before) || !isReadable(after)) return undefined;
  const when = turnOf(leg);
  return { kind: 'variable', when: when?.code === name ? null : when, line, before, after };
}

/** For the leg in which the old code crashed: a test that only the fixed code makes there. */
export function ofGuard(leg: Leg, oldText: string): Difference | undefined {
  const nextTurn = leg.fixed.findIndex(({ probe }, index) => index > 0 && probe.kind === 'turn');
  const tests = leg.fixed
    .slice(0, nextTurn < 0 ? undefined : nextTurn)
    .filter(({ probe }) => probe.kind === 'condition' && !oldText.includes(codeAt(probe).text));
  const test = tests.find((event) => !isTrue(event)) ?? tests[0];
  const after = test && { code: oneLine(test.probe.node), value: test.result };
  if (!after || !isReadable(after)) return undefined;
  return { kind: 'guard', when: turnOf({ ...leg, fixed: leg.fixed.slice(0, 1) }), after };
}

/** That the constant 2 is 2 is no news. */
function isReadable({ code, value }: Valued): boolean {
  return (
    Math.max(code.length, value.length) <= LONGEST && PLAIN_VALUE.test(value) && value !== code
  );
}

/** The variable of the loop that a leg lies in, if both runs stay in one turn and agree on it. */
function turnOf({ old, fixed }: Leg): Valued | null {
  const [oldStart, ...oldRest] = old;
  const [fixedStart, ...fixedRest] = fixed;
  if (!oldStart || !fixedStart) return null;
  const loop = loopOf(oldStart);
  const code = loop && variableOf(loop);
  const valueIn = ({ values }: TraceEvent): string | undefined =>
    [...values].find(([{ name }]) => name === code)?.[1];
  const leaves = (own: Node | undefined, rest: TraceEvent[]): boolean =>
    rest.some(({ probe: { node } }) => !own || node === own || !contains(own, node));
  const value = valueIn(oldStart);
  if (!code || !value || value !== valueIn(fixedStart) || !isReadable({ code, value })) return null;
  return leaves(loop, oldRest) || leaves(loopOf(fixedStart), fixedRest) ? null : { code, value };
}

function loopOf({ probe: { kind, node } }: TraceEvent): Node | undefined {
  const inside = kind === 'turn' || kind === 'enter' ? node.get('body') : node;
  const loop = inside && loopAround(inside);
  const body = loop?.get('body');
  return inside && body && contains(body, inside) ? loop : undefined;
}

function variableOf(loop: Node): string | undefined {
  if (loop.kind === 'function') return parametersOf(loop).flatMap(boundBy).at(-1)?.text;
  // A `while` declares nothing, so it goes by what its condition compares.
  const head = loop.children.filter(({ field }) => field !== 'body');
  const [declared] = [loop, ...head].flatMap(declaredBy);
  const isCompared = ({ kind, field }: Node): boolean => kind === 'name' && field === 'left';
  return (declared ?? head.flatMap((part) => part.walk()).find(isCompared))?.text;
}
