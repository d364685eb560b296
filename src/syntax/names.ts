import { withoutParentheses, type Node } from './tree.js';
import { asCall, asMember } from './views.js';

// The names that a piece of syntax reads and sets. A member's name is given with its dot.

/** Whether code begins with one of the library's ways to print. */
export function isPrint(node: Node): boolean {
  const [first] = node.children;
  return node.means('prints') || (first?.start === node.start && isPrint(first));
}

export function isName(node: Node): boolean {
  return node.hasKind('name', 'property', 'type');
}

/** Whether it is a name that stands for a value. */
export function isVariable(node: Node): boolean {
  const { kind, field, parent } = node;
  const isCalled = parent?.kind === 'call' && field !== 'object';
  const isKey = parent?.kind === 'pair' && field !== 'value';
  return kind === 'name' && !isCalled && !isKey;
}

/** The names that a pattern, parameter or declarator brings in. */
export function boundBy(pattern: Node | undefined): Node[] {
  if (!pattern || pattern.hasKind('member', 'element')) return [];
  if (isName(pattern)) return [pattern];
  if (pattern.kind === 'pair') return boundBy(pattern.get('value'));
  const inner = pattern.get('declarator', 'pattern', 'left', 'name');
  if (inner) return boundBy(inner);
  return pattern.children.filter(({ field }) => field !== 'type').flatMap(boundBy);
}

export function parametersOf(fn: Node): Node[] {
  const inDeclarator = fn.get('declarator')?.walk() ?? [];
  const holder = inDeclarator.find((node) => node.get('parameters')) ?? fn;
  const list = holder.get('parameters', 'parameter');
  if (!list) return fn.children.filter(({ kind }) => kind === 'parameter');
  return list.kind === 'name' ? [list] : list.children;
}

/** The variables that a loop over a collection sets. */
export function loopVariables(loop: Node): Node[] {
  return boundBy(loop.get('left', 'name', 'declarator', 'item'));
}

export function declaratorsOf(declaration: Node): Node[] {
  return declaration.children.filter(
    ({ kind, field }) => kind === 'declarator' || field === 'declarator' || field === 'name',
  );
}

/** The names that this very node declares. */
export function declaredBy(node: Node): Node[] {
  if (node.kind === 'declaration') return declaratorsOf(node).flatMap(boundBy);
  if (node.hasKind('loop', 'generator')) return [...loopVariables(node), ...node.declares];
  if (node.hasKind('function', 'class')) return boundBy(node.get('name', 'declarator'));
  return node.declares;
}

/** The name that a function is declared by, or of the variable that it is given to. */
export function nameOfFunction(fn: Node): Node | undefined {
  return declaredBy(fn)[0] ?? fn.parent?.get('name', 'left');
}

/** The parameters and variables of a function. */
export function localsOf(fn: Node): Set<string> {
  const nodes = fn.ownNodes().slice(1);
  const locals = new Set(
    [...parametersOf(fn).flatMap(boundBy), ...nodes.flatMap(declaredBy)].map(({ text }) => text),
  );
  const outer = nodes.filter(({ kind }) => kind === 'global').flatMap(({ children }) => children);
  for (const { text } of outer) locals.delete(text);
  return locals;
}

/** What this very node assigns, such as `a[i].b` in `a[i].b += 1`. */
export function targetsOf(node: Node): Node[] {
  if (node.kind === 'assignment') return splitTarget(node.get('left', 'name') ?? node.children[0]!);
  return node.kind === 'update' ? node.children.flatMap(splitTarget) : [];
}

/** Whether code assigns to a variable of this name, or to a part of it. */
export function assigns(code: Node, name: string): boolean {
  return code.walk().some((node) => targetsOf(node).some((part) => holderOf(part)?.text === name));
}

export function isAssigned(node: Node): boolean {
  return node.field === 'left' && node.isIn('assignment');
}

/** A method that is called for no result is called to change its object, or else its first argument. */
function mayChange(node: Node): Node[] {
  const call = asCall(node);
  if (!call) return targetsOf(node);
  const isResultUsed = node.parent?.kind !== undefined && !node.isIn('simple', 'function');
  if (!call.receiver || isResultUsed || isPrint(node)) return [];
  const [first] = call.args;
  return first?.hasKind('name', 'member') ? [call.receiver, first] : [call.receiver];
}

function splitTarget(target: Node): Node[] {
  return target.hasKind('unpacking', 'pair') ? target.children.flatMap(splitTarget) : [target];
}

/** The variable or own field that a target is a part of: `a` for `a[i].b`, `this.a` for `this.a[i]`. */
export function holderOf(target: Node): Node | undefined {
  const node = withoutParentheses(target);
  if (isName(node)) return node;
  if (asMember(node)?.object.means('self')) return node;
  const inner = node.kind === 'call' ? asCall(node)?.receiver : node.children[0];
  return inner && holderOf(inner);
}

function spelling(name: Node): string {
  return name.kind === 'property' ? `.${name.text}` : name.text;
}

/** Gathers names from a node and all below it, but for the locals of each function. */
function gather(node: Node, namesAt: (node: Node) => string[]): Set<string> {
  const names = new Set<string>();
  for (const inner of node.ownNodes()) {
    const isNested = inner !== node && inner.kind === 'function';
    for (const name of isNested ? gather(inner, namesAt) : namesAt(inner)) names.add(name);
  }
  if (node.kind === 'function') for (const local of localsOf(node)) names.delete(local);
  return names;
}

/** The names from outside that it refers to. */
export function namesRead(node: Node): Set<string> {
  return gather(node, (inner) => (isName(inner) ? [spelling(inner)] : []));
}

/** The names from outside that running it may assign or change. */
export function namesChanged(node: Node): Set<string> {
  const namesOf = (target: Node): string[] => {
    const holder = holderOf(target);
    // As in `Array.prototype.sum = …`, which any `.sum` may mean.
    const member = asMember(target);
    return [...(holder ? [holder.text] : []), ...(member ? [`.${member.property.text}`] : [])];
  };
  return gather(node, (inner) => mayChange(inner).flatMap(namesOf));
}
