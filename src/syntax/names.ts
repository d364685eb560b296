import { withoutParentheses, type Node } from './tree.js';

// The names that a piece of syntax reads and sets. A member's name is given with its dot.

export interface CallParts {
  readonly receiver: Node | undefined;
  readonly name: string;
  readonly nameNode: Node;
  readonly args: readonly Node[];
}

export function partsOfCall(call: Node): CallParts {
  const callee = call.get('function', 'name') ?? call.children[0]!;
  const isMember = callee.kind === 'member';
  const nameNode = isMember ? callee.children.at(-1)! : callee;
  return {
    receiver: isMember ? callee.children[0] : call.get('object'),
    name: nameNode.text.replace(/^.*(\.|::)/s, ''),
    nameNode,
    args: call.get('arguments')?.children ?? [],
  };
}

export function isPrint({ text }: Node): boolean {
  return /^(console\.\w+|print|printf|System\.(out|err)|(std::)?(cout|cerr))\b/.test(text);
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
  const holder =
    fn
      .get('declarator')
      ?.walk()
      .find((node) => node.get('parameters')) ?? fn;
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

/** A method that is called for no result is called to change its object, or else its first argument. */
function mayChange(node: Node): Node[] {
  if (node.kind !== 'call') return targetsOf(node);
  const { receiver, args } = partsOfCall(node);
  const isResultUsed =
    node.parent!.kind !== undefined && !node.parent!.hasKind('simple', 'function');
  if (!receiver || isResultUsed || isPrint(node)) return [];
  return [receiver, ...args.slice(0, 1).filter((one) => one.hasKind('name', 'member'))];
}

function splitTarget(target: Node): Node[] {
  return target.hasKind('unpacking', 'pair') ? target.children.flatMap(splitTarget) : [target];
}

/** The variable or own field that a target is a part of: `a` for `a[i].b`, `this.a` for `this.a[i]`. */
export function holderOf(target: Node): Node | undefined {
  const node = withoutParentheses(target);
  if (isName(node)) return node;
  const inner = node.kind === 'call' ? partsOfCall(node).receiver : node.children[0];
  if (node.kind === 'member' && /^(this|self)$/.test(inner?.text ?? '')) return node;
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
    const member = target.kind === 'member' ? [`.${target.children.at(-1)!.text}`] : [];
    return holder ? [holder.text, ...member] : member;
  };
  return gather(node, (inner) => mayChange(inner).flatMap(namesOf));
}
