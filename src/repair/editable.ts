import type { Dialect } from '../languages/dialect.js';
import { declaredBy, holderOf, isName, targetsOf } from '../source/names.js';
import type { Outline } from '../source/outline.js';
import type { Routine } from '../source/syntax.js';
import { contains, isStatement, type Node } from '../source/tree.js';

/** Names through which code reaches files, processes or the network. */
const REACHES_OUT =
  /^(open|fopen|freopen|popen|system|fork|kill|unlink|rename|exec[lv]\w*|exec(File)?Sync|spawn\w*|socket|fetch|require|__import__|fs|os|shutil|subprocess|pathlib|requests|urllib|https?|child_process|process|filesystem|[io]?fstream|Files?|File(Writer|Reader|\w+putStream)|PrintWriter|Paths?|Runtime|ProcessBuilder|Socket|URL|Http\w+|XMLHttpRequest|WebSocket)$/;
const HARMLESS_MODULE =
  /\b(re|math|collections|functools|itertools|operator|typing|string|heapq|java\.util)\b/;
const PRINTS = /^(console\.\w+|print|printf|System\.(out|err)|(std::)?(cout|cerr))\b/;

/** The nodes that a search may edit: what the solution needs, but nothing that reaches outside. */
export function editableNodes(outline: Outline, target: Routine, dialect: Dialect): Node[] {
  const { root } = outline.source;
  const needed = [...outline.neededBy(target)].filter((one) => !one.hasKind('import', 'macro'));
  const offLimits = offLimitsIn(root);
  const isOpen = (node: Node): boolean =>
    !offLimits.includes(node) &&
    !(isStatement(node) && PRINTS.test(node.text)) &&
    node.role !== 'type';
  return (
    needed
      .filter(isOpen)
      .flatMap((statement) => statement.walk(isOpen))
      .filter((node) => isOpen(node) && !offLimits.some((barred) => contains(node, barred)))
      // Where all variants are one program, none may fail before it starts.
      .filter((node) => !dialect.isOneProgram || node.enclosing('function'))
  );
}

/** The statements that reach outside, and those that set their values or decide whether they run. */
function offLimitsIn(root: Node): Node[] {
  const nodes = root.walk();
  const reaching = statementsThatReachOut(nodes);
  const inputs = new Set(
    [...reaching]
      .flatMap((one) => one.walk())
      .filter(isName)
      .map(({ text }) => text),
  );
  const feeds = (node: Node): boolean =>
    [...declaredBy(node), ...targetsOf(node).map(holderOf)].some(
      (name) => name && inputs.has(name.text),
    );
  const feeding = nodes.filter(
    (node) => node.kind !== 'function' && node.kind !== 'loop' && feeds(node),
  );
  const deciding = [...reaching]
    .flatMap((one) => one.ancestors())
    .flatMap((outer) => outer.get('condition') ?? []);
  return [...reaching, ...feeding, ...deciding];
}

function statementsThatReachOut(nodes: readonly Node[]): Set<Node> {
  const imports = nodes.filter(
    ({ kind, text }) => kind === 'import' && !HARMLESS_MODULE.test(text),
  );
  const names = nodes.filter(isName);
  const first = [
    ...imports.flatMap(declaredBy),
    ...names.filter(({ text }) => REACHES_OUT.test(text)),
  ];
  const waysOut = new Set(first.map(({ text }) => text));
  const reaching = new Set<Node>();
  for (const wayOut of waysOut) {
    const uses = names.filter(({ text }) => text === wayOut);
    for (const statement of uses.flatMap((use) => use.ancestors().find(isStatement) ?? [])) {
      reaching.add(statement);
      // What it declares, and the function that holds it, are ways out too.
      const fn = statement.enclosing('function') ?? statement;
      const holder = fn.parent?.kind === 'declarator' ? fn.parent.parent! : fn;
      for (const { text } of [...statement.ownNodes(), holder].flatMap(declaredBy))
        waysOut.add(text);
    }
  }
  return reaching;
}
