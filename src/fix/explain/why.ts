import type { Loaded } from '../../check/load/load.js';
import type { Settings } from '../../check/options.js';
import { gameIndex } from '../../game/games.js';
import type { Observed } from '../../observe/observe.js';
import type { TraceEvent } from '../../observe/record/events.js';
import { Recorder } from '../../observe/record/recorder.js';
import { readValue } from '../../observe/record/values.js';
import { isEndless, type Run } from '../../run/run.js';
import { isVariable, nameOfFunction } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { isOfComprehension, type Variable } from '../../syntax/variables.js';
import { asOperation } from '../../syntax/views.js';
import { codeAt, headOf, legsOf, type Leg, type Played } from './alignment.js';
import { ofExpression, ofGuard, ofVariable, type Difference } from './difference.js';

/** The first difference between the old code and the new that the wrong answer comes from. */
export type Why = Difference & { readonly game: string };

/** Records the fixed code on the game that was traced, and compares the two runs. */
export async function explain(
  { run, recorder, executions: [old], problem }: Observed,
  fixed: Loaded,
  settings: Settings,
): Promise<Why | null> {
  if (!run || !recorder || !old || problem) return null;
  const fixedRecorder = await Recorder.of(fixed, settings);
  const again = await fixedRecorder?.record(gameIndex(run.game));
  if (!fixedRecorder || !again?.recording || again.run.actual !== run.expected) return null;
  const before = { probes: recorder.probes, events: old.events };
  return whyOf(run, before, { probes: fixedRecorder.probes, events: again.recording.events });
}

export function whyOf(run: Run, old: Played, fixed: Played): Why | null {
  const legs = legsOf(old, fixed);
  const last = legs.pop();
  if (!last) return null;
  const causes = new Causes();
  for (const leg of legs) causes.follow(leg);

  let found: Difference | undefined;
  if (run.returned !== null) {
    causes.follow(last);
    found = causes.ofInputs([...last.old.slice(-1), ...last.fixed.slice(-1)]);
  } else {
    // The old run ends in this leg, so there are no two values to compare at its end.
    const text = last.old[0]?.probe.node.file.text ?? '';
    found = causes.ofStart(last) ?? (isEndless(run) ? undefined : ofGuard(last, text));
  }
  found ??= causes.latest;
  return found ? { ...found, game: run.game } : null;
}

/**
 * Follows each difference from where it begins, through the values and branches that it changes.
 * One that is overwritten before it is used leads nowhere, and so is never given as the reason.
 */
class Causes {
  /** The one that was last seen to have an effect. */
  latest: Difference | undefined;
  /** For each variable that differs now, where that began. */
  private readonly byVariable = new Map<string, Difference>();
  /** In the order in which they began. */
  private readonly all: Difference[] = [];

  follow(leg: Leg): void {
    const ofStart = this.ofStart(leg);
    const textOf = (events: readonly TraceEvent[]): string =>
      events.map(({ probe }) => headOf(codeAt(probe))).join('\n');
    const isEdited = textOf(leg.old) !== textOf(leg.fixed);
    const [was, is] = [valuesAfter(leg.old), valuesAfter(leg.fixed)];
    const both = [...leg.old, ...leg.fixed];
    const written = both
      .flatMap(({ writes }) => writes.map(({ variable }) => variable))
      .filter((variable) => !isOfComprehension(variable));

    for (const [key, { name }] of new Map(written.map((one) => [keyOf(one), one]))) {
      const [before, after] = [was.get(key), is.get(key)];
      const writesIt = ({ writes }: TraceEvent): boolean =>
        writes.some(({ variable }) => keyOf(variable) === key);
      // Until code that the fix removes has filled a variable, its value tells nothing.
      if (isEdited && !leg.fixed.some(writesIt)) this.byVariable.delete(key);
      const inherited = this.ofInputs(both.filter(writesIt)) ?? ofStart;
      this.byVariable.delete(key);
      if (contentOf(before) === contentOf(after)) continue;
      // Code that is the same in both runs begins no difference: it came by a call or a return.
      let cause = inherited ?? (isEdited ? undefined : this.latest);
      const line = (leg.old.findLast(writesIt) ?? leg.old.at(-1))?.probe.node.line;
      if (!cause && before && after && line) cause = ofVariable(leg, name, [before, after], line);
      if (cause) this.byVariable.set(key, this.noted(cause));
    }
  }

  /** Why the condition or the value that a leg begins with came out differently, if it did. */
  ofStart(leg: Leg): Difference | undefined {
    const [[old], [fixed]] = [leg.old, leg.fixed];
    if (!old || !fixed || old.result === fixed.result) return undefined;
    const isEdited = headOf(codeAt(old.probe)) !== headOf(codeAt(fixed.probe));
    const inherited = this.ofInputs([old, fixed]) ?? (isEdited ? undefined : this.latest);
    const cause = inherited ?? ofExpression(leg, old, fixed);
    return cause && this.noted(cause);
  }

  /** The earliest cause among the variables that the code of these events reads. */
  ofInputs(events: readonly TraceEvent[]): Difference | undefined {
    const read = events.flatMap(({ probe }) =>
      probe.uses.filter((variable) => !onlyAssigns(probe.node, variable)),
    );
    const causes = read.map((variable) => this.byVariable.get(keyOf(variable)));
    return this.all.find((cause) => causes.includes(cause));
  }

  private noted(cause: Difference): Difference {
    if (!this.all.includes(cause)) this.all.push(cause);
    return (this.latest = cause);
  }
}

/** A fix may widen a `char`, or give a dictionary other keys. Neither is a difference by itself. */
function contentOf(value: string = ''): string {
  const codeOf = (_: string, character: string): string =>
    String(character.length > 1 ? 0 : character.charCodeAt(0));
  const items = value.startsWith('{') ? readValue(value).items : [];
  const text = items.length > 0 ? items.map((item) => item.value.text).join() : value;
  return text.replace(/'(\\0|.)'/g, codeOf);
}

/** What tells a variable in both versions of the code. The fix may have edited its loop's head. */
function keyOf({ name, fn, scope }: Variable): string {
  const loop = scope.kind === 'loop' ? 'loop' : '';
  return [fn && nameOfFunction(fn)?.text, loop, name].join(' ');
}

function valuesAfter(events: readonly TraceEvent[]): Map<string, string> {
  const all = events.flatMap(({ values }) => [...values]);
  return new Map(all.map(([variable, value]) => [keyOf(variable), value]));
}

/** Whether code gives a variable a new value without reading its old one. */
function onlyAssigns(code: Node, { name, at }: Variable): boolean {
  const isTarget = (mention: Node): boolean =>
    mention === at || asOperation(mention.parent, '=')?.left === mention;
  const mentions = code.walk().filter((node) => isVariable(node) && node.text === name);
  return mentions.length > 0 && mentions.every(isTarget);
}
