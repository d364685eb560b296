import type { Edit } from '../source/edit.js';
import {
  boundBy,
  declaratorsOf,
  holderOf,
  localsOf,
  loopVariables,
  parametersOf,
  targetsOf,
} from '../source/names.js';
import type { Routine, Source } from '../source/syntax.js';
import { isStatement, type Node } from '../source/tree.js';
import type { Dialect } from '../languages/dialect.js';
import { after, atStartOf } from './statements.js';

/** Edits that make a file report each value that its functions set. */
export function noteEdits(source: Source, dialect: Dialect, target: Routine): Edit[] {
  const notes = (node: Node, names: readonly string[]): string[] =>
    [...new Set(names)].map((name) => dialect.note(node.line, name));
  const changedIn = (node: Node): string[] => namesChangedIn(node, dialect.isOneProgram ?? false);

  const editsAt = (node: Node): Edit[] => {
    const body = node.get('body', 'consequence');
    if (node.kind === 'function') {
      // Nothing may come before `super()`, or before a directive.
      const canNote =
        body?.kind === 'block' && !/^\{\s*((super|this)\s*\(|['"]use )/.test(body.text);
      const names = parametersOf(node)
        .flatMap(boundBy)
        .map(({ text }) => text);
      const own = names.filter((name) => name !== 'self' && name !== 'cls');
      const isKnown = node === target.node;
      return canNote && !isKnown ? atStartOf(dialect, body, notes(node, own)) : [];
    }
    const inHead = (): string[] =>
      node.children
        .filter(({ role }) => role !== 'body' && !/^(consequence|alternative)$/.test(role ?? ''))
        .flatMap(changedIn);
    if (node.kind === 'loop' && body) {
      const own = loopVariables(node).map(({ text }) => text);
      // The head of a `do` loop has not run yet, and the step of a `for` may use what is not set.
      const names = node.hasToken('do') ? [] : [...own, ...inHead()];
      return atStartOf(dialect, body, notes(node, ['', ...names]));
    }
    if (node.hasKind('if', 'elif') && body) return atStartOf(dialect, body, notes(node, inHead()));
    const isSimple = isStatement(node) && node.hasKind('declaration', 'simple', 'update');
    const isField = node.parent!.parent?.kind === 'class' || node.parent!.hasToken('->');
    return isSimple && !isField ? after(dialect, node, notes(node, changedIn(node))) : [];
  };

  const isConstant = (fn: Node): boolean => /^(constexpr|consteval)\b/.test(fn.text);
  return source.root
    .walk(
      (node) => !(node.hasError && !node.kind) && !(node.kind === 'function' && isConstant(node)),
    )
    .filter((node) => (node.kind === 'function' ? !isConstant(node) : node.enclosing('function')))
    .flatMap(editsAt);
}

/** What a statement sets. A callback that is one expression has no place for a note, so it counts too. */
function namesChangedIn(statement: Node, spellsFields: boolean): string[] {
  const nodes = statement.walk(
    ({ kind, parent }) => kind !== 'class' && !(kind === 'block' && parent!.kind === 'function'),
  );
  const inner = nodes.flatMap((node) => {
    if (node.kind === 'function') return [...localsOf(node)];
    return node.kind === 'generator' ? loopVariables(node).map(({ text }) => text) : [];
  });
  return nodes.flatMap((node) => {
    if (node.kind === 'declaration') return declaredWithValue(node).map(({ text }) => text);
    return targetsOf(node).flatMap((target) => {
      const holder = holderOf(target)?.text;
      if (holder === undefined || holder === 'System' || inner.includes(holder)) return [];
      // C++ cannot print a struct, but can print its field, if naming it changes nothing.
      const isField =
        spellsFields &&
        target.kind === 'member' &&
        !/\+\+|--|\(./.test(target.text.replaceAll('back()', ''));
      return isField ? [target.text] : [holder];
    });
  });
}

function declaredWithValue(declaration: Node): Node[] {
  return declaratorsOf(declaration)
    .filter((one) => one.get('value') && one.get('value')!.kind !== 'function')
    .flatMap(boundBy);
}
