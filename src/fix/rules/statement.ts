import { insert, replace } from '../../syntax/edit.js';
import { declaratorsOf } from '../../syntax/names.js';
import { isStatement, type Node } from '../../syntax/tree.js';
import { conditionOf } from '../../syntax/views.js';
import { isSimple, partsOfPush, type Change, type Kit } from './rule.js';
import { hasOwnLine } from './writer.js';

// A statement that is missing, is one too many, or stands in the wrong place.

function hasCompany({ parent }: Node): boolean {
  return parent!.kind === 'block' && parent!.children.filter(isStatement).length > 1;
}

export function withoutStatement(node: Node, { writer }: Kit): Change[] {
  // The only statement of a branch goes with its branch.
  if (isSimple(node)) return hasCompany(node) ? [[writer.removing(node)]] : [];
  const body = node.kind === 'if' ? node.get('consequence') : undefined;
  if (!body || node.get('alternative') || !hasOwnLine(node)) return [];
  // The condition may be wrong to have at all.
  return [[writer.removing(node)], [writer.unwrapping(node, body)]];
}

/** The end of a loop or a branch was meant to come after it, as a `return` often is. */
export function outOfBlock(node: Node, { writer }: Kit): Change[] {
  const block = node.parent!;
  const isLast = hasOwnLine(node) && block.children.at(-1) === node && hasCompany(node);
  const outer = isLast && isStatement(node) ? block.ancestors().find(hasOwnLine) : undefined;
  if (!outer?.hasKind('loop', 'if') || node.kind === 'jump') return [];
  const next = outer.parent!.children[outer.parent!.children.indexOf(outer) + 1];
  const code = writer.lifted(node);
  if (node.kind === 'return' && next?.kind === 'return')
    return [[writer.removing(node), writer.replacing([next], code)]];
  // Without braces the statement ends its block, and only its indentation changes.
  if (outer.end === node.end)
    return [
      [
        replace(
          { start: node.start - node.column, end: node.end },
          outer.indent + writer.laidOut(code, outer),
        ),
      ],
    ];
  return [[writer.removing(node), writer.after(outer, code)]];
}

/** A variable goes back to its first value, at the end of one block or of each that takes a bonus. */
export function resetVariable(node: Node, { writer }: Kit): Change[] {
  const fn = node.enclosing('function');
  const declarators =
    node.kind === 'declaration' ? declaratorsOf(node) : node.declares.length > 0 ? [node] : [];
  if (!fn || node.enclosing('block') !== fn.get('body')) return [];
  const lastStatements = fn
    .walk()
    .filter((block) => block.kind === 'block' && block !== fn.get('body') && block.start > node.end)
    .flatMap(
      ({ children }) =>
        children.findLast((one) => isStatement(one) && !one.hasKind('jump', 'return')) ?? [],
    );
  const forBonus = lastStatements.filter(({ parent }) => {
    const head = parent!.get('value') ?? conditionOf(parent!.parent!) ?? parent!.children[0]!;
    return /["'][SDT]["']/.test(head.text) && !isStatement(head);
  });

  return declarators.flatMap((declarator) => {
    const value = declarator.get('value', 'right');
    if (!value || !/^(-?\d+|false|False|""|'')$/.test(value.text)) return [];
    const reset = `${declarator.children[0]!.text} = ${value.text}${writer.end}`;
    const places = [
      ...lastStatements.map((one) => [one]),
      ...(forBonus.length > 1 ? [forBonus] : []),
    ];
    return places.map((anchors) => anchors.map((anchor) => writer.after(anchor, reset)));
  });
}

/** `else if` where both may hold, or `if` where only one should. */
export function otherBranching(node: Node, { writer }: Kit): Change[] {
  if (node.kind === 'elif') return [[replace(node.tokens[0]!, 'if')]];
  if (node.kind !== 'if') return [];
  const before = node.parent!.tokens[node.parent!.tokens.indexOf(node) - 1];
  if (before?.text === 'else') {
    const start = writer.source.text.slice(0, before.start).replace(/[ \t]+$/, '').length;
    const isOnItsLine = before.startsLine;
    return [
      [
        replace(
          { start: isOnItsLine ? before.start : start, end: node.start },
          isOnItsLine ? '' : `\n${node.indent}`,
        ),
      ],
    ];
  }
  return before?.kind === 'if'
    ? [[insert(node.start, writer.dialect.hasBraces ? 'else ' : 'el')]]
    : [];
}

/** What follows an `if` was meant as its `else`. The node is the condition, which twin branches share. */
export function missingElse(node: Node, { writer, idioms }: Kit): Change[] {
  const branch = node.field === 'condition' ? node.parent! : undefined;
  if (branch?.kind !== 'if' || branch.get('alternative')) return [];
  const siblings = branch.parent!.children;
  const next = siblings[siblings.indexOf(branch) + 1];
  if (!next || !isSimple(next) || !hasOwnLine(next) || next.text.includes('\n')) return [];
  return [[writer.replacing([next], idioms.otherwise(next.text))]];
}

/** The last item is set, rather than another added. */
export function setLastItem(node: Node, kit: Kit): Change[] {
  const { writer } = kit;
  const push = partsOfPush(node, kit);
  if (!push) return [];
  return [
    [
      replace(
        node.children[0]!,
        writer.setItem(push.list, writer.fromEnd(push.list, 1), push.item.text),
      ),
    ],
  ];
}
