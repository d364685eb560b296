import type { Verdict } from '../check/result.js';
import type { Run } from '../run/run.js';
import type { Trace } from '../trace/trace.js';
import { toReport, withError, type Report } from './check.js';
import { toLeadReport, type LeadReport } from './lead.js';
import type { Lang } from './messages/language.js';
import { traceMessages } from './messages/trace.js';

/** Of a trace with more steps than `most`, only the first and the last are given. */
const GIVEN = { most: 400, first: 45, last: 15 };

interface Steps {
  /** Each value that the code set. */
  readonly steps: readonly {
    readonly line: number;
    readonly name: string;
    readonly value: string;
  }[];
  readonly tests: readonly {
    readonly line: number;
    readonly text: string;
    readonly outcome: boolean;
    readonly values: Readonly<Record<string, string>>;
    /** How many of `steps` come before it. */
    readonly after: number;
  }[];
  /** Steps that are not given, and how many given ones come before them. */
  readonly omitted: { readonly count: number; readonly after: number } | null;
}

/** What `trace` found. The fields of a run are null if no game could be run. */
export type TraceReport = Steps & {
  readonly [Key in Exclude<keyof Run, 'prints'>]: Run[Key] | null;
} & {
  readonly file: string | null;
  readonly verdict: Verdict;
  readonly isCutOff: boolean;
  readonly uncovered: readonly number[];
  readonly lead: LeadReport | null;
  readonly problem: Trace['problem'];
  /** Why there is no trace, in words. */
  readonly message: string | null;
  /** The check that chose the game. */
  readonly check: Report;
};

export function toTraceReport(trace: Trace, lang: Lang): TraceReport {
  const { isCutOff, problem } = trace;
  const check = toReport(trace.check, lang);
  const run = withError(trace.run, lang);
  const whyNotRun = run ? null : check.message;
  return {
    file: check.file,
    verdict: check.verdict,
    game: run?.game ?? null,
    expected: run?.expected ?? null,
    actual: run?.actual ?? null,
    returned: run?.returned ?? null,
    error: run?.error ?? null,
    line: run?.line ?? null,
    ending: run?.ending ?? null,
    ...stepsAndTests(trace),
    isCutOff,
    uncovered: trace.uncovered,
    lead: toLeadReport(trace.lead, trace.marks, lang),
    problem,
    message: problem ? traceMessages[lang].problems[problem] : whyNotRun,
    check,
  };
}

function stepsAndTests(trace: Trace): Steps {
  const total = trace.steps.filter(({ kind }) => kind === 'value').length;
  const count = total > GIVEN.most ? total - GIVEN.first - GIVEN.last : 0;
  const steps: Steps['steps'][number][] = [];
  const tests: Steps['tests'][number][] = [];
  let seen = 0;
  for (const step of trace.steps) {
    const { kind, line } = step;
    const isGiven = seen < GIVEN.first || seen >= GIVEN.first + count;
    if (kind === 'value') seen++;
    if (isGiven && kind === 'value') steps.push({ line, name: step.name, value: step.value });
    if (isGiven && kind === 'condition') {
      const values = Object.fromEntries(step.values);
      tests.push({ line, text: step.text, outcome: step.outcome, values, after: steps.length });
    }
  }
  return { steps, tests, omitted: count > 0 ? { count, after: GIVEN.first } : null };
}
