import { declaredBy, isPrint } from '../../syntax/names.js';
import type { Outline } from '../../syntax/outline.js';
import type { Routine } from '../../syntax/syntax.js';
import { contains, isStatement, statementAround, type Node } from '../../syntax/tree.js';
import { asCall } from '../../syntax/views.js';
import { ascending } from '../../text/collections.js';

export interface Editable {
  readonly nodes: readonly Node[];
  /** The lines of statements that reach outside the program. */
  readonly offLimits: readonly number[];
}

/** A search may edit what the solution needs, but for what reaches outside and its conditions. */
export function editableIn(outline: Outline, target: Routine): Editable {
  const needed = [...outline.neededBy(target)].filter((node) => !node.hasKind('import', 'macro'));
  const reaching = statementsReachingOut(needed, outline.source.root);
  const deciding = reaching
    .flatMap((statement) => statement.ancestors())
    .flatMap((outer) => outer.get('condition') ?? []);
  const barred = [...reaching, ...deciding];
  const isOpen = (node: Node): boolean =>
    !barred.includes(node) && !(isStatement(node) && isPrint(node)) && node.field !== 'type';
  // To move or remove a statement would be to edit all that is in it.
  const nodes = needed
    .filter(isOpen)
    .flatMap((statement) => statement.walk(isOpen))
    .filter((node) => isOpen(node) && !barred.some((part) => contains(node, part)));
  return { nodes, offLimits: ascending(reaching.map(({ line }) => line)) };
}

/** Those that name a module which may do harm, or one of the library's ways out. */
function statementsReachingOut(needed: readonly Node[], root: Node): Node[] {
  const namesOf = (nodes: Node[]): string[] => nodes.flatMap(declaredBy).map(({ text }) => text);
  const isHarmless = (node: Node): boolean =>
    node.walk().some((name) => name.means('harmlessModules'));
  const imported = namesOf(root.walk().filter((node) => isImport(node) && !isHarmless(node)));
  const own = namesOf(root.walk().filter((node) => !isImport(node)));
  const isWayOut = (name: Node): boolean =>
    imported.includes(name.text) || (name.means('reachesOutside') && !own.includes(name.text));
  // `sys` is no way out in `sys.stdout.write`.
  const onlyPrints = (name: Node): boolean =>
    name.ancestors().some((outer) => outer.means('prints'));
  return needed
    .flatMap((statement) => statement.walk())
    .filter((node) => node.hasKind('name', 'type') && isWayOut(node) && !onlyPrints(node))
    .flatMap((name) => statementAround(name) ?? [])
    .filter((statement) => !isImport(statement));
}

function isImport(node: Node): boolean {
  if (node.kind !== 'declaration') return node.kind === 'import';
  return node.walk().some((part) => asCall(part, 'imports'));
}
