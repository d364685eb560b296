import { isCrash } from '../observe/lead/lead.js';
import { FEWEST_PASSING } from '../observe/reading.js';
import { changedParts, readValue } from '../observe/record/values.js';
import { CATCH, RETURN } from '../observe/steps.js';
import { clip, harmless } from '../text/harmless.js';
import type { Trace } from '../trace/trace.js';
import { withError } from './check.js';
import { leadSentences } from './lead.js';
import type { Lang } from './messages/language.js';
import { leadMessages } from './messages/lead.js';
import { traceMessages } from './messages/trace.js';
import { allSteps, isOfLoop, stepsToShow, type ShownStep } from './trace-folding.js';

/** A value longer than this shows only the parts that changed. */
const LONG_VALUE = 36;
const LONGEST_TEXT = 120;
const MOST_PARTS = 3;
/** So many folded steps leave a gap, even if none of them sets a value. */
const LONG_GAP = 20;

export interface TraceRow {
  readonly kind: ShownStep['kind'] | 'gap' | 'error';
  readonly line: number | null;
  /** For a condition, its code. Otherwise the variable that `text` begins with, if any. */
  readonly name: string;
  readonly text: string;
  /** It is on a line where the fault is likely to be. */
  readonly isMarked: boolean;
  /** It is the one that the lead tells of. */
  readonly isLead: boolean;
}

/** The lead and the marks in words or, for a failing game without a lead, that there is none. */
export function traceSummary(trace: Trace, lang: Lang): string[] {
  const { run, lead, marks, executions, steps } = trace;
  const say = leadMessages[lang];
  const sentences = leadSentences(lead, marks, lang);
  if (lead || run?.actual === run?.expected || steps.length === 0) return sentences;
  const why = executions.length > FEWEST_PASSING ? say.noLead : say.tooFewPass;
  return [why, ...(sentences.length > 0 ? sentences : [say.readTheSteps])];
}

/** Every step as a row, and then how the game ended. */
export function traceRows(trace: Trace, lang: Lang): TraceRow[] {
  const { steps, ofLead } = allSteps(trace);
  const rows = steps.map((step) => rowOf(step, step === ofLead, trace, lang));
  return [...rows, ...closingRows(trace, lang)];
}

/** As few rows as tell the story. A few conditions that are left out leave no gap. */
export function foldedRows(trace: Trace, lang: Lang): { rows: TraceRow[]; isFolded: boolean } {
  const { steps, ofLead } = allSteps(trace);
  const shown = stepsToShow(steps, ofLead, trace);
  const rows: TraceRow[] = [];
  let folded: ShownStep[] = [];
  const closeGap = (): void => {
    const values = folded.filter(({ kind }) => kind === 'value');
    const [only, other] = values;
    if (other || folded.length > LONG_GAP)
      rows.push(plainRow('gap', null, traceMessages[lang].omitted(folded.length)));
    // To say that one step is folded would take a row too.
    else if (only) rows.push(rowOf(only, false, trace, lang));
    folded = [];
  };
  for (const step of steps) {
    if (shown.has(step)) {
      closeGap();
      rows.push(rowOf(step, step === ofLead, trace, lang));
    } else folded.push(step);
  }
  closeGap();
  const isFolded = steps.some(
    (step) => !shown.has(step) && step.kind !== 'turn' && !isOfLoop(step),
  );
  return { rows: [...rows, ...closingRows(trace, lang)], isFolded };
}

export function whyNoRows({ problem }: Trace, lang: Lang): string {
  return problem ? traceMessages[lang].problems[problem] : traceMessages[lang].noSteps;
}

function rowOf(step: ShownStep, isLead: boolean, { marks }: Trace, lang: Lang): TraceRow {
  const { kind, line } = step;
  const [name, text] = wordsOf(step, lang);
  const isMarked = marks?.lines.includes(line) ?? false;
  return {
    kind,
    line,
    name: harmless(name),
    text: harmless(clip(text, LONGEST_TEXT)),
    isMarked,
    isLead,
  };
}

/** A row's name and text. */
function wordsOf(step: ShownStep, lang: Lang): [string, string] {
  const say = traceMessages[lang];
  if (step.kind === 'idle') return ['', step.hasRun ? say.changesNothing : say.neverRuns];
  if (step.kind === 'turn') return ['', say.turn(step.turn)];
  if (step.kind === 'condition') {
    const values = [...step.values].filter(([, value]) => !/^(true|false)$/i.test(value));
    return [step.text, say.outcome(step.outcome, values)];
  }
  if (step.name === RETURN) return ['', say.returns(step.value)];
  if (step.name === CATCH) return ['', say.catches(step.value)];
  const isLong = step.value.length > LONG_VALUE && step.before !== undefined;
  const parts = isLong ? changedParts(readValue(step.before), readValue(step.value)) : [];
  const shown = parts.length > 0 && parts.length <= MOST_PARTS ? parts : [['', step.value]];
  return [step.name, shown.map(([path, value]) => `${step.name}${path} = ${value}`).join(', ')];
}

function closingRows({ run, isCutOff, problem, lead, marks }: Trace, lang: Lang): TraceRow[] {
  const { error = null, line = null } = withError(run, lang) ?? {};
  const cutOff = isCutOff ? [plainRow('gap', null, traceMessages[lang].cutOff)] : [];
  if (error === null || problem) return cutOff;
  const isLead = isCrash(lead);
  const isMarked = line !== null && !!marks?.lines.includes(line);
  return [...cutOff, { ...plainRow('error', line, `✗ ${harmless(error)}`), isLead, isMarked }];
}

function plainRow(kind: TraceRow['kind'], line: number | null, text: string): TraceRow {
  return { kind, line, name: '', text, isMarked: false, isLead: false };
}
