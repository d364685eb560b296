import { insert, replace, type Edit } from '../source/edit.js';
import { declaratorsOf, parametersOf, partsOfCall } from '../source/names.js';
import { contains, isStatement, type Node } from '../source/tree.js';
import { conditionOf } from '../source/conditions.js';
import type { Scope } from './scope.js';
import { countConditions } from './condition-edits.js';

// Each of these gives the lists of edits that might be made for a node. They keep the layout.

function isSimple(node: Node): boolean {
  return isStatement(node) && node.hasKind('simple', 'update', 'jump');
}

function startsLine(node: Node): boolean {
  return node.startsLine && node.parent?.kind === 'block';
}

function lineEndAfter(node: Node, { source }: Scope): number {
  return `${source.text}\n`.indexOf('\n', node.end);
}

/** Takes a statement away, with its line if nothing but a comment is left there. */
function removal(node: Node, scope: Scope): Edit {
  const end = lineEndAfter(node, scope);
  const isAlone = startsLine(node) && /^\s*($|\/\/|#)/.test(scope.source.text.slice(node.end, end));
  if (isAlone) return replace({ start: node.start - node.column, end: end + 1 }, '');
  return replace(node, '');
}

function lineAfter(anchor: Node, text: string, scope: Scope): Edit {
  if (!startsLine(anchor)) return insert(anchor.end, `${scope.dialect.end ? '' : ';'} ${text}`);
  return insert(lineEndAfter(anchor, scope), `\n${anchor.indent}${text}`);
}

export function withoutStatement(node: Node, scope: Scope): Edit[][] {
  // The only statement of a branch goes with its branch.
  const hasCompany = node.parent!.kind === 'block' && node.parent!.children.length > 1;
  if (isSimple(node)) return hasCompany ? [[removal(node, scope)]] : [];
  const body = node.kind === 'if' ? node.get('consequence') : undefined;
  if (!body || node.get('alternative') || !startsLine(node)) return [];
  // The condition may be wrong to have at all.
  const inner = body.kind === 'block' ? body.children : [body];
  const unguarded = inner.map(({ text }) => text).join(`\n${node.indent}`);
  return [[removal(node, scope)], [replace(node, unguarded)]];
}

/** Before or after a neighbour, out of its branch or loop, or into the branch beside it. */
export function movedStatement(node: Node, scope: Scope): Edit[][] {
  const fn = node.enclosing('function');
  const isMovable = isSimple(node) || node.kind === 'declaration';
  if (!fn || !isMovable || !startsLine(node) || node.text.includes('\n')) return [];
  const isNear = ({ parent }: Node): boolean =>
    contains(parent!, node) || parent!.enclosing('block') === node.parent;
  return fn
    .ownNodes()
    .filter(
      (anchor) => isStatement(anchor) && anchor !== node && startsLine(anchor) && isNear(anchor),
    )
    .flatMap((anchor) => {
      const below = lineAfter(anchor, node.text, scope);
      const above = insert(anchor.start, `${node.text}\n${anchor.indent}`);
      const isFirst = anchor.parent!.children.find(isStatement) === anchor;
      return (isFirst ? [above, below] : [below]).map((added) => [removal(node, scope), added]);
    });
}

/** A look back at the throw before, made only if there is one. */
export function guardedStatement(node: Node, scope: Scope): Edit[][] {
  if (!isSimple(node) || !/-\s*[12]\b|pop|top|peek|back/.test(node.text)) return [];
  return countConditions(node, scope)
    .filter((condition) => condition.includes('>'))
    .map((condition) => [
      insert(
        node.start,
        headOf(scope.dialect.hasBraces ? `if (${condition})` : `if ${condition}`, node, scope),
      ),
    ]);
}

/** A variable goes back to its first value, after one statement or in each branch for a bonus. */
export function resetVariable(node: Node, scope: Scope): Edit[][] {
  const fn = node.enclosing('function');
  const declarators =
    node.kind === 'declaration' ? declaratorsOf(node) : node.declares.length > 0 ? [node] : [];
  if (!fn || node.enclosing('block') !== fn.get('body')) return [];
  const lastStatements = fn
    .walk()
    .filter((block) => block.kind === 'block' && block !== fn.get('body') && block.start > node.end)
    .flatMap(
      ({ children }) =>
        children.findLast(
          (one) => isStatement(one) && !/^(break|continue|return)/.test(one.text),
        ) ?? [],
    );
  const forBonus = lastStatements.filter(({ parent }) => {
    const head = parent!.get('value') ?? conditionOf(parent!.parent!) ?? parent!.children[0]!;
    return /["'][SDT]["']/.test(head.text) && !isStatement(head);
  });

  return declarators.flatMap((declarator) => {
    const value = declarator.get('value', 'right');
    if (!value || !/^(-?\d+|false|False|""|'')$/.test(value.text)) return [];
    const reset = `${declarator.children[0]!.text} = ${value.text}${scope.dialect.end}`;
    const places = [
      ...lastStatements.map((one) => [one]),
      ...(forBonus.length > 1 ? [forBonus] : []),
    ];
    return places.map((anchors) => anchors.map((anchor) => lineAfter(anchor, reset, scope)));
  });
}

/** `else if` where both may hold, or `if` where only one should. */
export function otherBranching(node: Node, scope: Scope): Edit[][] {
  if (node.kind === 'elif') return [[replace(node.tokens[0]!, 'if')]];
  if (node.kind !== 'if') return [];
  const before = node.parent!.tokens[node.parent!.tokens.indexOf(node) - 1];
  if (before?.text === 'else') return [[replace({ start: before.start, end: node.start }, '')]];
  return before?.kind === 'if'
    ? [[insert(node.start, scope.dialect.hasBraces ? 'else ' : 'el')]]
    : [];
}

/** What follows an `if` was meant as its `else`. The node is the condition, which parallel branches share. */
export function missingElse(node: Node, scope: Scope): Edit[][] {
  const branch = node.role === 'condition' ? node.parent! : undefined;
  if (branch?.kind !== 'if' || branch.get('alternative')) return [];
  const siblings = branch.parent!.children;
  const next = siblings[siblings.indexOf(branch) + 1];
  if (!next || !isSimple(next) || !startsLine(next)) return [];
  return [[insert(next.start, headOf('else', next, scope))]];
}

/** The text that puts a statement under `if (…)` or `else`. */
function headOf(head: string, statement: Node, { source, dialect }: Scope): string {
  const step = /^([ \t]+)\S/m.exec(source.text)?.[1] ?? '    ';
  return dialect.hasBraces ? `${head} ` : `${head}:\n${statement.indent}${step}`;
}

/** The last item is set, rather than another added. */
export function setLastItem(node: Node, scope: Scope): Edit[][] {
  if (node.kind !== 'call' || !isSimple(node.parent!)) return [];
  const { receiver, name, args } = partsOfCall(node);
  if (!receiver || args.length !== 1 || !/^(append|push|push_back)$/.test(name)) return [];
  const list = { name: receiver.text, type: '' };
  const last = scope.dialect.fromEnd?.(1) ?? `${scope.dialect.length(list)} - 1`;
  return [[replace(node, `${scope.dialect.item(list, last)} = ${args[0]!.text}`)]];
}

/** A throw is looked up by its value, which finds the first of two equal ones. The loop knows where it is. */
export function positionFromLoop(node: Node, scope: Scope): Edit[][] {
  const isCallback = node.kind === 'function' && node.parent!.role === 'arguments';
  const parameters = isCallback ? parametersOf(node) : [];
  const item = node.kind === 'loop' ? node.get('left') : parameters[0];
  const list = isCallback ? partsOfCall(node.parent!.parent!).receiver : node.get('right');
  if (!item || !list || (node.kind !== 'loop' && !isCallback)) return [];
  const lookUps = node
    .walk()
    .filter((call) => {
      const parts = call.kind === 'call' ? partsOfCall(call) : undefined;
      return /^index(Of)?$/.test(parts?.name ?? '') && parts!.receiver?.text === list.text;
    })
    .filter((call) => partsOfCall(call).args[0]?.text === item.text.split(':')[0]);
  if (lookUps.length === 0) return [];

  const taken = new Set(
    node
      .enclosing('function')
      ?.walk()
      .map(({ text }) => text),
  );
  const unused = ['i', 'index', 'position'].find((name) => !taken.has(name)) ?? 'place';
  const index = parameters[1]?.text ?? unused;
  const uses = lookUps.map((call) => replace(call, index));
  if (parameters.length > 1) return [uses];
  if (isCallback) {
    const both = `${item.text}, ${index}`;
    return [[replace(item, item.parent === node ? `(${both})` : both), ...uses]];
  }
  const [sets, over] = scope.dialect.numbered!(index, item.text, list.text);
  return [[replace(item, sets), replace(list, over), ...uses]];
}
