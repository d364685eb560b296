import type { Program } from '../../languages/language.js';
import type { Ending, LoadError } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import { declaredBy } from '../../syntax/names.js';
import { isDefinition, type Outline } from '../../syntax/outline.js';
import { placeOf, statementAt } from '../../syntax/place.js';
import type { Reason } from '../../syntax/reason.js';
import type { Routine } from '../../syntax/syntax.js';
import { contains, type Node } from '../../syntax/tree.js';

/** What went wrong in a top-level statement that the solution may need. */
export type Setback =
  | { readonly reason: Reason }
  | { readonly line: number; readonly error?: string; readonly ending?: Ending };

/** The first top-level statement that the target needs, and that failed or could not be run. */
export function findSetback(
  errors: readonly LoadError[],
  { language, outline }: Program,
  target: Routine,
): Setback | null {
  const unsupported = outline.statements.filter((statement) => language.unsupportedIn?.(statement));
  if (errors.length === 0 && unsupported.length === 0) return null;

  const needed = outline.neededBy(target);
  const skipped = unsupported.find((statement) => needed.has(statement));
  const failed = errors.find((error) => isFelt(error, needed, outline));
  if (skipped && placeOf(skipped) < (failed?.place ?? Infinity))
    return { reason: { code: 'unsupported-syntax', syntax: language.unsupportedIn!(skipped)! } };
  if (failed?.missing) return { reason: { code: 'missing-import', name: failed.missing } };
  return failed ? { line: failed.line, error: failed.error } : null;
}

/** Whether the needed statements go without something because of an error. */
function isFelt(
  { place, missing }: LoadError,
  needed: ReadonlySet<Node>,
  outline: Outline,
): boolean {
  const statement = statementAt(outline.statements, place);
  if (!statement) return false;
  // There is no knowing what `from m import *` would have brought.
  if (statement.children.some(({ kind }) => kind === 'wildcard')) return true;
  const lost = missing && statement.kind === 'import' ? nameGivenTo(missing, statement) : undefined;
  const isUsed = lost === undefined || [...needed].some((user) => outline.mentions(user, lost));
  return needed.has(statement) && isUsed;
}

/** Of `import a, b as c`, only one may have failed. This gives `c` for `b`. */
function nameGivenTo(module: string, statement: Node): string | undefined {
  const firstWord = (text: string): string => text.split(/[\s.]/)[0]!;
  const item = statement.children.find(({ text }) => firstWord(text) === firstWord(module));
  return item && declaredBy(statement).find((name) => contains(item, name))?.text;
}

/**
 * The first top-level statement that was passed over, and would fail a submission. Later ones may
 * only follow from it.
 */
export function excusedFailure(
  errors: readonly LoadError[],
  { outline, stuck }: Program,
  target: Routine,
): Warning[] {
  const isOwnFault = ({ place, followsOwnCall }: LoadError): boolean => {
    const statement = statementAt(outline.statements, place);
    return !followsOwnCall || (!!statement && standsAlone(statement, outline, target));
  };
  const toWarning = ({ line, error, missing }: LoadError): Warning & { line: number } =>
    missing ? { code: 'left-out', line, name: missing } : { code: 'fails-at-top', line, error };
  const failed = errors.filter(isOwnFault).map(toWarning);
  const unfinished = stuck
    .filter((statement) => !outline.leadsTo(statement, target))
    .map(({ line }) => ({ code: 'fails-at-top', line, error: null }) as const);
  return [...failed, ...unfinished].sort((a, b) => a.line - b.line).slice(0, 1);
}

/** Whether a statement needs neither the target nor any variable that a call of it might set. */
function standsAlone(statement: Node, outline: Outline, target: Routine): boolean {
  const used = [...outline.reachedFrom(statement)].filter((other) => other !== statement);
  const isFixed = (node: Node): boolean => node.kind === 'import' || isDefinition(node);
  return used.every(isFixed) && !outline.leadsTo(statement, target);
}
