import { asEquality } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { isPrint, namesChanged, namesRead } from '../../syntax/names.js';
import { isStatement, type Node } from '../../syntax/tree.js';
import { asCall, asIf, asOperation } from '../../syntax/views.js';
import type { Rule } from './rule.js';
import type { Patch, Writer } from './writer.js';

// Rules for things that are done in the wrong order.

/** `push(a); push(b);` → `push(b); push(a);`. The same for two chained calls, and two branches. */
export const swapNeighbours: Rule = {
  name: 'swapNeighbours',
  cost: 1.5,
  controls: [false],
  *changesAt(node, { writer }) {
    const edits = swapStatements(node, writer) ?? swapCalls(node);
    if (edits) yield edits;
    const branches = swapBranches(node);
    if (branches) yield branches;
  },
};

/** Only where one changes what the other uses can their order matter. */
function swapStatements(first: Node, writer: Writer): Patch[] | undefined {
  const second = first.next;
  const canMove = (node: Node): boolean =>
    isStatement(node) && node.isIn('block') && !node.hasKind('jump', 'return') && !isPrint(node);
  if (!second || !canMove(first) || !canMove(second) || first.kind === 'declaration') return;
  const affects = (one: Node, other: Node): boolean =>
    [...namesChanged(one)].some((name) => namesRead(other).has(name));
  if (!affects(first, second) && !affects(second, first)) return;
  const [above, below] = [writer.withComment(first), writer.withComment(second)];
  return [replace(above, below.text), replace(below, above.text)];
}

/** `pieces.map(Number).filter(Boolean)` → `pieces.filter(Boolean).map(Number)`, which keeps 0. */
function swapCalls(node: Node): Patch[] | undefined {
  const second = asCall(node);
  const first = asCall(second?.receiver);
  if (!second || !first?.receiver) return;
  const isAlike = first.name.text === second.name.text;
  if (!isAlike && ![first, second].every(({ name }) => name.means('passesIndex'))) return;
  const { text } = node.file;
  const [middle, start] = [first.node.end, first.receiver.end];
  return [
    replace({ start, end: node.end }, text.slice(middle, node.end) + text.slice(start, middle)),
  ];
}

/** The wider of two tests takes every case, if it comes first. */
function swapBranches(node: Node): Patch[] | undefined {
  const first = node.hasKind('if', 'elif') ? asIf(node) : undefined;
  const next = node.kind === 'elif' ? node.next : first?.otherwise;
  const second = next?.hasKind('if', 'elif') ? asIf(next) : undefined;
  if (!first?.condition || !second?.condition) return;
  const [test, nextTest] = [asEquality(first.condition), asEquality(second.condition)];
  if (test?.isEqual && nextTest?.isEqual && test.left.text === nextTest.left.text) return;
  return [
    replace(first.condition, second.condition.text),
    replace(first.body, second.body.text),
    replace(second.condition, first.condition.text),
    replace(second.body, first.body.text),
  ];
}

const ARITHMETIC = ['+', '-', '*', '/', '//', '%', '**', '<<'];
const LOGIC = ['&&', '||', 'and', 'or'];

/** `10 if c == 'X' else n ** 2` → `(10 if c == 'X' else n) ** 2`: parentheses that are missing. */
export const regroup: Rule = {
  name: 'regroup',
  cost: 2,
  repeatsLoosely: true,
  *changesAt(node) {
    const family = [ARITHMETIC, LOGIC].find((operators) => asOperation(node, ...operators));
    const operators = node.kind === 'ternary' ? ARITHMETIC : family;
    if (!operators) return;
    const own = asOperation(node)?.operator.text;
    const others = operators.filter((operator) => operator !== own || own === '-');
    const grouped = (start: number, end: number): string => {
      const { text } = node.file;
      return `${text.slice(node.start, start)}(${text.slice(start, end)})${text.slice(end, node.end)}`;
    };
    for (const part of leftmostIn(node.children[0])) {
      const last =
        asOperation(part, ...others) || part.kind === 'cast' ? part.children.at(-1) : null;
      if (last) yield grouped(last.start, node.end);
    }
    for (const part of leftmostIn(node.children.at(-1))) {
      const first = asOperation(part, ...others)?.left;
      if (first) yield grouped(node.start, first.end);
    }
  },
};

/** An expression, its left operand, that one's left operand, and so on. */
function leftmostIn(node: Node | undefined): Node[] {
  return node ? [node, ...leftmostIn(asOperation(node)?.left)] : [];
}
