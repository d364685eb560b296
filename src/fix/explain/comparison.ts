import type { Dialect } from '../../languages/dialect.js';
import { isCondition } from '../../syntax/conditions.js';
import { applyEdits, replace, wrap, type Edit } from '../../syntax/edit.js';
import { boundBy, declaredBy, isAssigned, parametersOf } from '../../syntax/names.js';
import { contains, withoutParentheses, type Node } from '../../syntax/tree.js';
import { loopAround } from '../rules/loops.js';
import type { Patch } from '../rules/writer.js';

/** An expression that a fix changes. */
export interface Watched {
  readonly node: Node;
  /** Its text after the fix. */
  readonly code: string;
  /** The variable of the loop around it, which tells one time that it runs from another. */
  readonly variable: string | undefined;
}

/** Two copies that note the values that a fix changes: the first without the fix, the second with it. */
export interface Comparison {
  /** A note names its expression by the index in this list. */
  readonly watched: readonly Watched[];
  /** Empty if the fix changes no value. */
  readonly copies: readonly Edit[][];
}

export function comparisonOf(root: Node, edits: readonly Patch[], dialect: Dialect): Comparison {
  const rewrites = edits.filter(({ isValue }) => isValue);
  const nodes = [...new Set(rewrites.flatMap((edit) => expressionAround(edit, root) ?? []))];
  const outermost = nodes.filter(
    (node) => !nodes.some((other) => other !== node && contains(other, node)),
  );

  const watched: Watched[] = [];
  const before: Edit[] = [];
  const after: Edit[] = [];
  for (const [index, node] of outermost.entries()) {
    const own = rewrites.filter((edit) => contains(node, edit));
    const code = applyEdits(root.file.text.slice(0, node.end), own).slice(node.start);
    const variable = loopVariableAt(node);
    watched.push({ node, code, variable });
    let [open, close] = dialect.note(index, variable ? [variable] : []);
    if (isCondition(node)) [open, close] = [`${open}${dialect.asTruth}(`, `)${close}`];
    before.push(...wrap(node, ` ${open}`, close));
    after.push(replace(node, ` ${open}${code}${close}`));
  }
  const isWatched = (edit: Patch): boolean =>
    !!edit.isValue && outermost.some((node) => contains(node, edit));
  const rest = edits.filter((edit) => !isWatched(edit));
  return { watched, copies: watched.length > 0 ? [before, [...after, ...rest]] : [] };
}

/** The expression that shows what an edit does: `text[k]` for a change to `text`. */
function expressionAround(edit: Edit, root: Node): Node | undefined {
  const holdsEdit = (node: Node): boolean => contains(node, edit);
  const edited = root.walk(holdsEdit).findLast(holdsEdit) ?? root;
  // A name or a number tells little, so it is shown with the call, item or sum that it is a part of.
  let node = edited;
  while (node.parent && !node.hasKind('call', 'element') && isMerePart(node)) {
    node = node.parent;
    if (!isRead(node)) break;
    if (node.hasKind('call', 'element', 'binary')) return node;
  }
  const own = withoutParentheses(edited);
  const isValue = own.hasKind('name', 'call', 'element', 'member', 'binary', 'unary', 'ternary');
  return isValue && isRead(own) ? own : undefined;
}

function isMerePart(node: Node): boolean {
  if (node.isIn('element', 'member', 'arguments', 'call')) return true;
  const isWord = node.hasKind('number', 'text', 'name', 'unary');
  return isWord && node.isIn('binary', 'unary', 'slice') && !isCondition(node);
}

/** A note can go only around what is read for its value. */
function isRead(node: Node): boolean {
  return !isAssigned(node) && !node.isIn('simple', 'update');
}

function loopVariableAt(node: Node): string | undefined {
  const loop = loopAround(node);
  const body = loop?.get('body');
  if (!loop || !body || !contains(body, node)) return undefined;
  if (loop.kind === 'function') return parametersOf(loop).flatMap(boundBy).at(-1)?.text;
  // A `while` declares nothing, so it goes by what its condition compares.
  const head = loop.children.filter((part) => part !== body);
  const [declared] = [loop, ...head].flatMap(declaredBy);
  const isCompared = ({ kind, field }: Node): boolean => kind === 'name' && field === 'left';
  return (declared ?? head.flatMap((part) => part.walk()).find(isCompared))?.text;
}
