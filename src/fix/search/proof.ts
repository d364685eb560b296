import type { Result } from '../../check/result.js';
import type { Warning } from '../../run/warning.js';

/** Right on every game, and by no luck that the file did not rely on before, at that very line. */
export function isProof(
  { verdict, warnings }: Result,
  before: Result,
  toOldLine: (line: number) => number | null,
): boolean {
  const lineOf = (warning: Warning): number | null => ('line' in warning ? warning.line : null);
  const isOld = (warning: Warning): boolean => {
    const line = lineOf(warning);
    const oldLine = line === null ? null : (toOldLine(line) ?? NaN);
    return before.warnings.some((old) => old.code === warning.code && lineOf(old) === oldLine);
  };
  return verdict === 'correct' && warnings.every(isOld);
}
