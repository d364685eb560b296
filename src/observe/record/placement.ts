import type { Dialect } from '../../languages/dialect.js';
import { asJoin, partsOfCondition } from '../../syntax/conditions.js';
import { isVariable, nameOfFunction } from '../../syntax/names.js';
import { contains, isStatement, withoutParentheses, type Node } from '../../syntax/tree.js';
import { Variables } from '../../syntax/variables.js';
import { asCall, asLoop, asMember } from '../../syntax/views.js';
import { ProbeMaker, bodyEntered, type Probe } from './probe.js';

/** More than anyone's solution has. The rest of a huge file is not traced. */
const MOST_PROBES = 3000;

/** Where a probe goes. */
type Spot = [Probe['kind'], Node];

/** The probes of every function in a file, the outer before the inner. */
export function probesIn(root: Node, dialect: Dialect): Probe[] {
  const variables = new Variables(root);
  const probes: Probe[] = [];
  const functions = root.walk().filter(({ kind }) => kind === 'function');
  const names = new Set(functions.flatMap((fn) => fn.get('name')?.text ?? []));
  for (const fn of functions) {
    const body = fn.get('body');
    if (!body) continue;
    if (probes.length > MOST_PROBES) break;
    const maker = new ProbeMaker(fn, variables, dialect, names);
    for (const [kind, node] of spotsInFunction(fn, body, dialect)) {
      const probe = maker.make(kind, node);
      // An operand is noted for its own value alone, and a constant one tells nothing.
      if (kind !== 'operand') probes.push(probe);
      else if (variables.usedIn(node).length > 0) probes.push({ ...probe, reads: [] });
    }
  }
  return probes;
}

/** Leaves out the probes where the tree could not follow the code, as at a macro without braces. */
export function placeable(probes: readonly Probe[], dialect: Dialect): (Probe | null)[] {
  const isUnclear = (probe: Probe): boolean => {
    const body = bodyEntered(probe);
    if (body) return body.kind !== 'block' && body.hasError;
    // What follows a statement that has no end may be the body of a macro.
    const before = probe.node.parent?.children.findLast(({ end }) => end <= probe.node.start);
    const isCutShort = before?.hasError && !/[;}]$/.test(before.text);
    return probe.node.hasError || (probe.kind === 'statement' && !!isCutShort);
  };
  return probes.map((probe) => (dialect.canTrace(probe.fn) && !isUnclear(probe) ? probe : null));
}

function spotsInFunction(fn: Node, body: Node, dialect: Dialect): Spot[] {
  const lone = loneExpression(body, dialect);
  const spots: Spot[] = [['enter', fn]];
  if (lone && dialect.dropsValue(fn)) spots.push(['statement', lone]);
  else if (lone && canWrap(lone.kind === 'simple' ? lone.children[0] : lone))
    spots.push(['return', lone]);
  for (const node of fn.ownNodes().slice(1)) {
    if (!contains(body, node)) continue;
    if (node !== lone) spots.push(...spotsOfStatement(node));
    spots.push(...spotsOfExpressions(node));
  }
  // A function that calls itself must say when it ends, or its calls could not be told apart.
  const last = body.children.at(-1);
  const givesValue = spots.some(([kind]) => kind === 'return');
  if (last && !givesValue && last.kind !== 'return' && callsItself(fn)) spots.push(['leave', last]);
  return spots;
}

function spotsOfStatement(node: Node): Spot[] {
  if (asLoop(node)) return [['turn', node]];
  if (node.kind === 'handler' && node.get('body')) return [['handler', node]];
  if (node.kind === 'if' && node.get('consequence') && node.declares.length > 0)
    return [['branch', node]];
  if (node.kind === 'return') {
    const [value, other] = node.children;
    return [value && !other && canWrap(value) ? ['return', value] : ['leave', node]];
  }
  const isPlain = node.hasKind('simple', 'declaration', 'update') || node.declares.length > 0;
  const isMember = node.parent?.isIn('class');
  return isPlain && isStatement(node) && !isMember ? [['statement', node]] : [];
}

function spotsOfExpressions(node: Node): Spot[] {
  const conditions = node.all('condition').map(withoutParentheses).filter(canWrap);
  if (node.kind === 'switch') return conditions.map((subject) => ['value', subject]);
  const item = node.children.some(({ kind }) => kind === 'generator') && node.get('body');
  if (item) return [['value', (item.get('key') && item.get('value')) ?? item]];

  const spots: Spot[] = [];
  for (const condition of conditions.flatMap(partsOfCondition)) {
    if (!canWrap(condition) || asJoin(condition)) continue;
    spots.push(['condition', condition]);
    // A variable's value is in the condition's own note.
    for (const operand of operandsOf(condition))
      if (canWrap(operand) && !isVariable(operand)) spots.push(['operand', operand]);
  }
  return spots;
}

/** The expression that is a function's whole body, if it has no more. */
export function loneExpression(body: Node, dialect: Dialect): Node | undefined {
  if (body.kind !== 'block') return body;
  const [only, other] = body.children;
  const isValue = only?.kind === 'simple' && only.children[0]?.kind !== 'assignment';
  return dialect.returnsLoneExpression && isValue && !other ? only : undefined;
}

export function callsItself(fn: Node): boolean {
  const name = nameOfFunction(fn)?.text;
  return name !== undefined && fn.walk().some((node) => asCall(node)?.name.text === name);
}

/** Whether a note can go around an expression without changing its meaning. */
function canWrap(node: Node | undefined): boolean {
  if (node?.hasKind('name', 'call', 'member', 'element', 'assignment', 'update')) return true;
  return node?.hasKind('binary', 'unary', 'ternary', 'parentheses', 'cast') ?? false;
}

/** The values that a condition is about, such as `text[k]` in `text[k] === '*'`. */
export function operandsOf(condition: Node): Node[] {
  const inner = withoutParentheses(condition);
  const isNegation = inner.kind === 'unary' && (inner.hasToken('!') || inner.hasToken('not'));
  if (isNegation) return inner.children.slice(-1).flatMap(operandsOf);
  if (inner.kind === 'binary') return inner.children.map(withoutParentheses);
  const member = asMember(inner);
  if (member?.property.means('asks')) return [member.object];
  const call = asCall(inner);
  if (!call) return [inner];
  return call.receiver ? [withoutParentheses(call.receiver), ...call.args] : [...call.args];
}
