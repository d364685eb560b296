import type { Judged } from '../../check/judge.js';
import type { Result } from '../../check/result.js';
import type { Warning } from '../../run/warning.js';
import { applyEdits, type Edit } from '../../syntax/edit.js';
import { withoutCaps } from '../rules/writer.js';
import type { Candidate } from './candidates.js';
import type { Running } from './changes.js';

/** The user's text, after some changes or none. */
export interface Draft {
  readonly text: string;
  /** Where the function that is being fixed now begins. */
  readonly line: number;
  /** The rule behind each change. */
  readonly rules: readonly string[];
}

/** `running` is the draft's own copy, which the candidate was made for. */
export function withChange(
  draft: Draft,
  { rule, edits }: Candidate,
  { copy, loaded }: Running,
): Draft {
  const own = withoutCaps(edits);
  const linesIn = (text: string): number => text.split('\n').length;
  const growthBy = ({ start, end, text }: Edit): number =>
    linesIn(text) - linesIn(copy.text.slice(start, end));
  const above = own.filter(({ end }) => end <= loaded.target.node.start);
  const inOriginal = own.map((edit) => copy.toOriginal(edit));
  return {
    text: applyEdits(draft.text, inOriginal),
    line: above.reduce((line, edit) => line + growthBy(edit), draft.line),
    rules: [...draft.rules, rule],
  };
}

/** What ran of a draft. Null unless that is the function that was edited, and not another attempt. */
export function runningOf({ line }: Draft, { opened }: Judged): Running | null {
  return 'loaded' in opened && opened.loaded.target.node.line === line ? opened : null;
}

/** Whether a result relies on luck that the file did not rely on before, at that very line. */
export function hasNewWarning(
  { warnings }: Result,
  before: Result,
  toOldLine: (line: number) => number | null,
): boolean {
  const lineOf = (warning: Warning): number | null => ('line' in warning ? warning.line : null);
  const isOld = (warning: Warning): boolean => {
    const line = lineOf(warning);
    const oldLine = line === null ? null : (toOldLine(line) ?? NaN);
    return before.warnings.some((old) => old.code === warning.code && lineOf(old) === oldLine);
  };
  return !warnings.every(isOld);
}
