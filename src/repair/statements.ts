import { insert, wrap, type Edit } from '../source/edit.js';
import type { Node, Source } from '../source/tree.js';

// Edits that add our own statements to the user's, in a language with braces or with indentation.

export function isStatement({ type, kind, parent, role }: Node): boolean {
  const isPartOfHead =
    parent?.kind === 'loop' ? role !== 'body' : parent?.type === 'init_statement';
  return (
    !isPartOfHead && kind !== 'block' && (kind === 'declaration' || type.endsWith('_statement'))
  );
}

export function after({ language }: Source, statement: Node, code: readonly string[]): Edit[] {
  if (code.length === 0) return [];
  if (language === 'python') return wrap(statement, '', `; ${code.join('; ')}`);
  const isInBlock = statement.parent!.kind === 'block';
  return wrap(statement, isInBlock ? '' : '{ ', `; ${code.join(' ')}${isInBlock ? '' : ' }'}`);
}

/** Runs code first thing in the body of a function, a loop or a branch. */
export function atStartOf({ language, text }: Source, body: Node, code: readonly string[]): Edit[] {
  const [first] = body.children;
  if (code.length === 0) return [];
  if (language !== 'python') {
    if (body.kind === 'block') return [insert(body.start + 1, ` ${code.join(' ')}`)];
    return wrap(body, `{ ${code.join(' ')} `, ' }');
  }
  if (!first) return [];
  const startsLine = text.slice(first.start - first.column, first.start) === first.indent;
  return [insert(first.start, `${code.join('; ')}${startsLine ? `\n${first.indent}` : '; '}`)];
}
