import type { Dialect } from '../../languages/dialect.js';
import { insert, wrap, type Edit } from '../../syntax/edit.js';
import type { Node } from '../../syntax/tree.js';

// Edits that add a statement of ours to the user's, in a language with braces or with indentation.

export function after({ hasBraces, end }: Dialect, statement: Node, code: string): Edit[] {
  const isCompound = statement.ownNodes().some(({ kind }) => kind === 'block');
  if (!hasBraces && isCompound) return wrap(statement, '', `\n${statement.indent}${code}`);
  if (statement.parent!.kind === 'block') return wrap(statement, '', `; ${code}${end}`);
  return wrap(statement, '{ ', `; ${code}${end} }`);
}

export function before(statement: Node, code: string): Edit[] {
  const isInBlock = statement.parent!.kind === 'block';
  return isInBlock ? wrap(statement, `${code}; `, '') : wrap(statement, `{ ${code}; `, ' }');
}

/** Runs code first thing in the body of a function, a loop or a branch. */
export function atStartOf(dialect: Dialect, body: Node, code: string): Edit[] {
  if (body.kind !== 'block') return wrap(body, `{ ${code}; `, ' }');
  const [first] = body.children;
  if (first && dialect.mustComeFirst(first)) return after(dialect, first, code);
  if (body.tokens[0]?.text === '{') return [insert(body.start + 1, ` ${code};`)];
  if (!first) return [];
  const needsLine = !dialect.hasBraces && first.startsLine;
  return [insert(first.start, needsLine ? `${code}\n${first.indent}` : `${code}; `)];
}
