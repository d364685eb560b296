import type { Dialect } from '../languages/dialect.js';
import { insert, wrap, type Edit } from '../source/edit.js';
import type { Node } from '../source/tree.js';

// Edits that add our own statements to the user's, in a language with braces or with indentation.

export function after({ hasBraces }: Dialect, statement: Node, code: readonly string[]): Edit[] {
  if (code.length === 0) return [];
  if (!hasBraces) return wrap(statement, '', `; ${code.join('; ')}`);
  const isInBlock = statement.parent!.kind === 'block';
  return wrap(statement, isInBlock ? '' : '{ ', `; ${code.join(' ')}${isInBlock ? '' : ' }'}`);
}

/** Runs code first thing in the body of a function, a loop or a branch. */
export function atStartOf({ hasBraces }: Dialect, body: Node, code: readonly string[]): Edit[] {
  const [first] = body.children;
  if (code.length === 0) return [];
  if (hasBraces && body.kind === 'block') return [insert(body.start + 1, ` ${code.join(' ')}`)];
  if (hasBraces) return wrap(body, `{ ${code.join(' ')} `, ' }');
  if (!first) return [];
  return [insert(first.start, code.join('; ') + (first.startsLine ? `\n${first.indent}` : '; '))];
}
