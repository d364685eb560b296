import { declaredBy, holderOf, targetsOf } from '../source/names.js';
import type { Outline } from '../source/outline.js';
import type { Routine } from '../source/syntax.js';
import { contains, type Node } from '../source/tree.js';
import { isStatement } from './statements.js';

/** Names through which code reaches files, processes or the network. */
const REACHES_OUT =
  /^(open|fopen|freopen|popen|system|fork|kill|unlink|rename|exec[lv]\w*|exec(File)?Sync|spawn\w*|socket|fetch|require|__import__|fs|os|shutil|subprocess|pathlib|requests|urllib|https?|child_process|process|filesystem|[io]?fstream|Files?|File(Writer|Reader|\w+putStream)|PrintWriter|Paths?|Runtime|ProcessBuilder|Socket|URL|Http\w+|XMLHttpRequest|WebSocket)$/;
const HARMLESS_MODULE =
  /\b(re|math|collections|functools|itertools|operator|typing|string|heapq|java\.util)\b/;
const PRINTS = /^(console\.\w+|print|printf|System\.(out|err)|(std::)?(cout|cerr))\b/;

/** The nodes that a search may edit: what the solution needs, but nothing that reaches outside. */
export function editableNodes(outline: Outline, target: Routine): Node[] {
  const { root, language } = outline.source;
  const needed = [...outline.neededBy(target)].filter(({ type }) => !/import|preproc/.test(type));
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
      // All variants in C++ share one program, so none may fail before `main`.
      .filter((node) => language !== 'cpp' || node.enclosing('function'))
  );
}

/** The statements that reach outside, and those that set their values or decide whether they run. */
function offLimitsIn(root: Node): Node[] {
  const nodes = root.walk();
  const imported = nodes
    .filter(({ type, text }) => /^import/.test(type) && !HARMLESS_MODULE.test(text))
    .flatMap(declaredBy);
  const tainted = new Set(imported.map(({ text }) => text));
  const reaching = new Set<Node>();
  for (let size = -1; size < reaching.size + tainted.size;) {
    size = reaching.size + tainted.size;
    for (const name of nodes) {
      if (name.kind !== 'name' || !(REACHES_OUT.test(name.text) || tainted.has(name.text)))
        continue;
      const statement = name.ancestors().find(isStatement);
      if (!statement || reaching.has(statement)) continue;
      reaching.add(statement);
      // What it yields, and the function that holds it, lead to the same place.
      const fn = statement.enclosing('function');
      const holder = fn?.parent?.kind === 'declarator' ? fn.parent.parent! : fn;
      for (const node of [...statement.ownNodes(), ...(holder ? [holder] : [])])
        for (const { text } of declaredBy(node)) tainted.add(text);
    }
  }

  const inputs = new Set(
    [...reaching]
      .flatMap((one) => one.walk())
      .filter(({ kind }) => kind === 'name')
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
