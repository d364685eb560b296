import { declaredBy, isName, isPrint } from '../../syntax/names.js';
import type { Outline } from '../../syntax/outline.js';
import type { Routine } from '../../syntax/syntax.js';
import { contains, isStatement, type Node } from '../../syntax/tree.js';

/** What reaches files, processes or the network without an import. */
const BUILT_IN =
  /^(f?open|freopen|popen|system|fetch|require|process|__import__|o?fstream|Runtime|ProcessBuilder|Files?|File[A-Z]\w+|PrintWriter)$/;
const HARMLESS_MODULE =
  /\b(re|math|collections|functools|itertools|operator|typing|string|heapq|java\.util)\b/;

export interface Editable {
  readonly nodes: readonly Node[];
  /** The lines of statements that reach outside the program. */
  readonly offLimits: readonly number[];
}

/** A search may edit what the solution needs, but for what reaches outside and its conditions. */
export function editableIn(outline: Outline, target: Routine): Editable {
  const needed = [...outline.neededBy(target)].filter((one) => !one.hasKind('import', 'macro'));
  const all = outline.source.root.walk();
  const namesDeclaredBy = (nodes: Node[]): string[] =>
    nodes.flatMap(declaredBy).map(({ text }) => text);
  const isImport = ({ kind, text }: Node): boolean =>
    kind === 'import' || (kind === 'declaration' && /\brequire\(/.test(text));
  const imported = namesDeclaredBy(
    all.filter((one) => isImport(one) && !HARMLESS_MODULE.test(one.text)),
  );
  const own = namesDeclaredBy(all.filter((one) => !isImport(one)));
  const isWayOut = (node: Node): boolean =>
    isName(node) &&
    node.kind !== 'property' &&
    (imported.includes(node.text) || (BUILT_IN.test(node.text) && !own.includes(node.text)));

  const reaching = needed
    .flatMap((statement) => statement.walk().filter(isWayOut))
    .flatMap((name) => name.ancestors().find(isStatement) ?? [])
    .filter((statement) => !isImport(statement) && !/std(out|err)\.write/.test(statement.text));
  const deciding = reaching
    .flatMap((one) => one.ancestors())
    .flatMap((outer) => outer.get('condition') ?? []);
  const barred = [...reaching, ...deciding];
  const isOpen = (node: Node): boolean =>
    !barred.includes(node) && !(isStatement(node) && isPrint(node)) && node.field !== 'type';
  return {
    nodes: needed
      .filter(isOpen)
      .flatMap((statement) => statement.walk(isOpen))
      .filter((node) => isOpen(node) && !barred.some((one) => contains(node, one))),
    offLimits: [...new Set(reaching.map(({ line }) => line))].sort((one, other) => one - other),
  };
}
