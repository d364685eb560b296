import { BONUSES } from '../../game/throw.js';
import { testsOfBranch } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { isStatement, statementAround, type Node, type Range } from '../../syntax/tree.js';
import { asBinding, asCall, asIf, integerOf, literalOf } from '../../syntax/views.js';
import { hasLiteral, isSimple, type Rule } from './rule.js';
import { hasOwnLine, type Patch } from './writer.js';

// Rules for a statement that is missing, is one too many, or stands in the wrong place.

/** `a(); b();` → `a();`. An `if` without an `else` goes whole or leaves its body, and an `else if` goes. */
export const withoutStatement: Rule = {
  name: 'withoutStatement',
  cost: 3,
  controls: [],
  *changesAt(node, { writer }) {
    if (isSimple(node) && hasCompany(node)) yield [writer.removing(node)];
    const chained = node.hasKind('if', 'elif') && !node.isIn('block') && chainedBranch(node);
    if (chained) yield [replace(chained, '')];
    const branch = node.kind === 'if' && hasOwnLine(node) && asIf(node);
    if (!branch || branch.otherwise) return;
    yield [writer.removing(node)];
    yield [writer.unwrapping(node, branch.body)];
  },
};

/** For an `else if`: from the end of the branch before it to the end of its own. */
function chainedBranch(node: Node): Range | undefined {
  const clause = node.parent?.kind === 'else' ? node.parent : node;
  const siblings = clause.parent?.children ?? [];
  const before = siblings[siblings.indexOf(clause) - 1];
  const body = asIf(node)?.body;
  if (clause.field !== 'alternative' || !before || !body) return undefined;
  // A comment at the end of a line goes with that line.
  const lineEnd = ({ end, file }: Node): number =>
    end + (/^[ \t]*(\/\/|#).*/.exec(file.text.slice(end))?.[0].length ?? 0);
  return { start: lineEnd(before), end: lineEnd(body) };
}

/** Taking away the only statement of a block would leave an empty branch. */
function hasCompany({ parent }: Node): boolean {
  return parent?.kind === 'block' && parent.children.filter(isStatement).length > 1;
}

/** `for (…) { add(); return total; }` → `for (…) { add(); } return total;` */
export const outOfBlock: Rule = {
  name: 'outOfBlock',
  cost: 1.5,
  controls: [],
  *changesAt(node, { writer }) {
    const isLast = isStatement(node) && hasOwnLine(node) && !node.next && hasCompany(node);
    const outer = isLast && node.parent?.ancestors().find(hasOwnLine);
    if (!outer || !outer.hasKind('loop', 'if') || node.kind === 'jump') return;
    const code = writer.lifted(node);
    if (node.kind === 'return' && outer.next?.kind === 'return') {
      yield [writer.removing(node), writer.replacing([outer.next], code)];
    } else if (outer.end === node.end) {
      // Without braces the statement ends its block, and only its indentation changes.
      const lines = { start: node.start - node.column, end: node.end };
      yield [replace(lines, outer.indent + writer.laidOut(code, outer))];
    } else {
      yield [writer.removing(node), writer.after(outer, code)];
    }
  },
};

/** `digits = ''` at the top → `digits = ''` again, at the end of a block or of each bonus's. */
export const resetVariable: Rule = {
  name: 'resetVariable',
  cost: 1,
  *changesAt(node, { writer, dialect }) {
    const isDeclarator = node.kind === 'declarator' && node.parent === statementAround(node);
    const { name, value } = ((isDeclarator || node.declares.length > 0) && asBinding(node)) || {};
    const body = node.enclosing('function')?.get('body');
    if (!name || !value || !body || node.enclosing('block') !== body) return;
    const isEmpty = literalOf(value) === '' || value.text === dialect.truth(false);
    if (!isEmpty && integerOf(value) === undefined) return;

    const resetIn = (block: Node): Patch[] => {
      const steps = block.children.filter(isStatement);
      const isIdle = steps.every(({ kind }) => kind === 'return');
      return isIdle ? [] : [writer.atEndOf(steps, `${name.text} = ${value.text}${writer.end}`)];
    };
    const blocks = body.walk().filter(({ kind, start }) => kind === 'block' && start > node.end);
    yield* blocks.map(resetIn).filter((edits) => edits.length > 0);
    const forBonuses = blocks
      .filter((block) => testsOfBranch(block).some((test) => hasLiteral(test, ...BONUSES)))
      .flatMap(resetIn);
    if (forBonuses.length > 1) yield forBonuses;
  },
};

/** `scores.append(10)` → `scores[-1] = 10` */
export const setLastItem: Rule = {
  name: 'setLastItem',
  cost: 2,
  keepsToLead: true,
  *changesAt(node, { scope, writer }) {
    const push = node.kind === 'simple' ? asCall(node.children[0], 'pushes') : undefined;
    const list = scope.listOf(push?.receiver);
    const [item, other] = push?.args ?? [];
    if (push && list && item && !other)
      yield [replace(push.node, writer.setItem(list, writer.fromEnd(list, 1), item.text))];
  },
};
