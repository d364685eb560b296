import type { Edit } from '../../syntax/edit.js';
import { declaredBy, isPrint } from '../../syntax/names.js';
import type { Outline } from '../../syntax/outline.js';
import type { Sharing } from '../../syntax/sharing.js';
import type { Routine } from '../../syntax/syntax.js';
import { contains, isStatement, statementAround, type Node } from '../../syntax/tree.js';
import { asCall } from '../../syntax/views.js';
import { ascending } from '../../text/collections.js';

export interface Editable {
  readonly nodes: readonly Node[];
  /** The lines of statements that reach outside the program. */
  readonly offLimits: readonly number[];
  /** The first lines of what the solution shares with another attempt. */
  readonly sharedLines: readonly number[];
  /** A rule may reach beyond its node, so each of its edits must pass this too. */
  allows(edit: Edit): boolean;
}

/**
 * A search may edit what the solution needs, but for what reaches outside, its conditions, and
 * what another attempt needs.
 */
export function editableIn(
  outline: Outline,
  target: Routine,
  { ofOthers, shared }: Sharing,
): Editable {
  const needed = [...outline.neededBy(target)].filter((node) => !node.hasKind('import', 'macro'));
  const theirs = needed.filter((node) => ofOthers.some((other) => contains(other, node)));
  const reaching = statementsReachingOut(needed, outline.source.root);
  const deciding = reaching
    .flatMap((statement) => statement.ancestors())
    .flatMap((outer) => outer.get('condition') ?? []);
  const barred = [...theirs, ...reaching, ...deciding];
  const isOpen = (node: Node): boolean =>
    !barred.includes(node) && !(isStatement(node) && isPrint(node)) && node.field !== 'type';
  // To move or remove a statement would be to edit all that is in it.
  const nodes = needed
    .filter(isOpen)
    .flatMap((statement) => statement.walk(isOpen))
    .filter((node) => isOpen(node) && !barred.some((part) => contains(node, part)));
  const allows = ({ start, end, text }: Edit): boolean =>
    barred.every((part) => end <= part.start || part.end <= start) &&
    reaching.every((statement) => !text.includes(statement.text));
  const linesOf = (statements: readonly Node[]): number[] =>
    ascending(statements.map(({ line }) => line));
  return { nodes, offLimits: linesOf(reaching), sharedLines: linesOf(shared), allows };
}

/** Those that name a module which may do harm, or one of the library's ways out. */
function statementsReachingOut(needed: readonly Node[], root: Node): Node[] {
  const namesOf = (nodes: Node[]): string[] => nodes.map(({ text }) => text);
  const imports = root.walk().filter(isImport);
  const imported = namesOf(imports.flatMap(declaredBy).filter((name) => !isHarmless(name)));
  const own = namesOf(root.walk().flatMap((node) => (isImport(node) ? [] : declaredBy(node))));
  // `from os import *` may have brought any function that is not the file's own or the library's.
  const hasUnknownNames = imports.some((statement) =>
    statement.children.some((part) => part.kind === 'wildcard' && !isHarmless(part)),
  );
  const mayBeUnknown = (name: Node): boolean =>
    hasUnknownNames && name.field === 'function' && !name.means('builtIn');
  const isWayOut = (name: Node): boolean =>
    imported.includes(name.text) ||
    ((name.means('reachesOutside') || mayBeUnknown(name)) && !own.includes(name.text));
  // `sys` is no way out in `sys.stdout.write`.
  const onlyPrints = (name: Node): boolean =>
    name.ancestors().some((outer) => outer.means('prints'));
  return needed
    .flatMap((statement) => statement.walk())
    .filter((node) => node.hasKind('name', 'type') && isWayOut(node) && !onlyPrints(node))
    .flatMap((name) => statementAround(name) ?? [])
    .filter((statement) => !isImport(statement));
}

/** Whether an imported name comes from a harmless module. In `import os, re`, only `re` does. */
function isHarmless(name: Node): boolean {
  const from = name.enclosing('import')?.get('module_name');
  const module = from ?? (name.field === 'alias' ? name.parent?.get('name') : name);
  return module?.means('harmlessModules') ?? false;
}

function isImport(node: Node): boolean {
  if (node.kind !== 'declaration') return node.kind === 'import';
  return node.walk().some((part) => asCall(part, 'imports'));
}
