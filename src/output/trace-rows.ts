import { clip, harmless } from '../text/harmless.js';
import type { Lead } from '../observe/lead/lead.js';
import { changedParts, readValue } from '../observe/record/values.js';
import { RETURN, type Step } from '../observe/steps.js';
import type { Trace } from '../trace/trace.js';
import { withError } from './check.js';
import type { Lang } from './messages/language.js';
import { traceMessages } from './messages/trace.js';

/** A value longer than this shows only the parts that changed. */
const LONG_VALUE = 36;
const LONGEST_TEXT = 120;
const MOST_PARTS = 3;
/** A folded trace aims at `wanted` rows, and never has more than `first` and `last` of them. */
const ROWS = { wanted: 36, first: 45, last: 15 };

export interface TraceRow {
  readonly kind: Step['kind'] | 'gap' | 'error';
  readonly line: number | null;
  /** For a test, its condition. Otherwise the variable that `text` begins with, if any. */
  readonly name: string;
  readonly text: string;
  /** It is one of the steps that the lead is about. */
  readonly isMarked: boolean;
}

/** Every step as a row, and then how the game ended. */
export function traceRows(trace: Trace, lang: Lang): TraceRow[] {
  return [...trace.steps.map((step) => rowOf(step, trace, lang)), ...closingRows(trace, lang)];
}

/** As few rows as tell the story. A test that is left out leaves no gap. */
export function foldedRows(
  trace: Trace,
  lang: Lang,
): { rows: TraceRow[]; hasFoldedTests: boolean } {
  const say = traceMessages[lang];
  const { steps } = trace;
  const shown = stepsToShow(trace);
  const rows: TraceRow[] = [];
  let folded = 0;
  const closeGap = (): void => {
    if (folded > 0) rows.push(plainRow('gap', null, say.omitted(folded)));
    folded = 0;
  };
  for (const step of steps) {
    if (shown.has(step)) {
      closeGap();
      rows.push(rowOf(step, trace, lang));
    } else if (step.kind === 'value') folded++;
  }
  closeGap();
  const hasFoldedTests = steps.some(
    (step) => step.kind === 'test' && !step.isOfLoop && !shown.has(step),
  );
  return { rows: [...rows, ...closingRows(trace, lang)], hasFoldedTests };
}

export function whyNoRows({ problem }: Trace, lang: Lang): string {
  return problem ? traceMessages[lang].problems[problem] : traceMessages[lang].noSteps;
}

/** Leaves out one kind of step after another, until the rest fits. The lead's lines always stay. */
function stepsToShow({ steps, lead }: Trace): Set<Step> {
  const { lines = [], from = 0, to = Infinity }: Partial<Lead> = lead ?? {};
  const isOfLead = ({ line, event }: Step): boolean => lines.includes(line) && event <= to;
  // Each variable's last value up to the lead is what the lead's lines worked with.
  const lastValues = new Map<string, Step>();
  for (const step of steps)
    if (step.kind === 'value' && step.event <= to) lastValues.set(step.name, step);

  const leastNeededFirst: ((step: Step) => boolean)[] = [
    (step) => step.kind === 'test' && !step.outcome,
    (step) => step.kind === 'test',
    (step) => step.event > to,
    (step) => step.kind === 'value' && step.event < from && step !== lastValues.get(step.name),
  ];
  let kept = steps.filter((step) => isOfLead(step) || step.kind !== 'test' || !step.isOfLoop);
  for (const isLeftOut of leastNeededFirst) {
    if (kept.length > ROWS.wanted) kept = kept.filter((step) => isOfLead(step) || !isLeftOut(step));
  }
  kept = kept.filter((step, index, all) => !isEmptyTurn(step, all[index + 1]));

  // What is still too long loses its middle, but for the first of the lead's own steps there.
  const isAtAnEnd = (index: number): boolean =>
    index < ROWS.first || index >= kept.length - ROWS.last;
  const isWanted = (step: Step, index: number): boolean =>
    isOfLead(step) && step.event >= from && index < 3 * ROWS.first;
  return new Set(kept.filter((step, index) => isAtAnEnd(index) || isWanted(step, index)));
}

/** A turn with nothing left in it says nothing. */
function isEmptyTurn(step: Step, next: Step | undefined): boolean {
  return step.kind === 'turn' && (!next || (next.kind === 'turn' && next.line <= step.line));
}

function rowOf(step: Step, { lead }: Trace, lang: Lang): TraceRow {
  const say = traceMessages[lang];
  const { kind, line, event } = step;
  const isMarked = !!lead && lead.from <= event && event <= lead.to && lead.lines.includes(line);
  const row = (name: string, text: string): TraceRow => {
    return { kind, line, name: harmless(name), text: harmless(clip(text, LONGEST_TEXT)), isMarked };
  };
  if (kind === 'turn') return { ...row('', say.turn(step.turn)), isMarked: false };
  if (kind === 'test') {
    const values = [...step.values].filter(([, value]) => !/^(true|false)$/i.test(value));
    return row(step.text, say.outcome(step.outcome, values));
  }
  if (step.name === RETURN) return row('', say.returns(step.value));
  const isLong = step.value.length > LONG_VALUE && step.before !== undefined;
  const parts = isLong ? changedParts(readValue(step.before), readValue(step.value)) : [];
  const shown = parts.length > 0 && parts.length <= MOST_PARTS ? parts : [['', step.value]];
  return row(step.name, shown.map(([path, value]) => `${step.name}${path} = ${value}`).join(', '));
}

function closingRows({ run, isCutOff, problem }: Trace, lang: Lang): TraceRow[] {
  const { error = null, line = null } = withError(run, lang) ?? {};
  return [
    ...(isCutOff ? [plainRow('gap', null, traceMessages[lang].cutOff)] : []),
    ...(error !== null && !problem ? [plainRow('error', line, `✗ ${harmless(error)}`)] : []),
  ];
}

function plainRow(kind: TraceRow['kind'], line: number | null, text: string): TraceRow {
  return { kind, line, name: '', text, isMarked: false };
}
