import { withoutParentheses, type Node } from './tree.js';

// The names that a piece of syntax reads and sets. A member's name is given with its dot.

/** Methods that change what they are called on. */
const CHANGES_RECEIVER = new Set(
  `add addAll addFirst addLast append appendleft clear delete deleteCharAt emplace emplace_back erase
  extend fill insert next nextToken offer offerFirst offerLast poll pollFirst pollLast pop popleft
  pop_back pop_front push push_back push_front put remove removeAll removeFirst removeLast resize
  reverse set setCharAt setLength setdefault shift sort splice unshift update`.split(/\s+/),
);
/** Functions that change their first argument. */
const CHANGES_ARGUMENT = new Set(
  'assign defineProperty fill heappop heappush reverse setattr sort swap'.split(' '),
);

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

function isMemberName({ parent, role, type }: Node): boolean {
  if (type === 'property_identifier' || parent?.type === 'navigation_suffix') return true;
  if (parent?.kind === 'member') return role === 'attribute' || role === 'field';
  return parent?.type === 'method_invocation' && role === 'name' && !!parent.get('object');
}

/** Whether it is a name that stands for a value. */
export function isVariable(node: Node): boolean {
  const { type, role, parent } = node;
  const isCalled = role === 'function' || parent?.type === 'method_invocation';
  return (
    type === 'identifier' &&
    !isMemberName(node) &&
    !(isCalled && role !== 'object') &&
    !(parent?.type === 'keyword_argument' && role === 'name')
  );
}

/** The names that a pattern, parameter or declarator brings in. */
export function boundBy(pattern: Node | undefined): Node[] {
  if (!pattern || pattern.kind === 'member' || pattern.kind === 'element') return [];
  if (pattern.kind === 'name') return [pattern];
  const inner = pattern.get('declarator', 'pattern', 'left', 'name');
  if (pattern.type === 'pair_pattern') return boundBy(pattern.get('value'));
  if (pattern.type === 'parameter') return boundBy(pattern.all('name')[0]);
  if (inner) return boundBy(inner);
  return pattern.children.filter(({ role }) => role !== 'type').flatMap(boundBy);
}

export function parametersOf(fn: Node): Node[] {
  const holder =
    fn
      .get('declarator')
      ?.walk()
      .find((node) => node.get('parameters')) ?? fn;
  const list = holder.get('parameters', 'parameter');
  if (!list) return fn.children.filter(({ type }) => type === 'parameter');
  return list.kind === 'name' ? [list] : list.children;
}

/** The variables that a loop over a collection sets. */
export function loopVariables(loop: Node): Node[] {
  return boundBy(loop.get('left', 'name', 'declarator', 'item'));
}

export function declaratorsOf(declaration: Node): Node[] {
  return declaration.children.filter(
    ({ kind, role }) => kind === 'declarator' || role === 'declarator' || role === 'name',
  );
}

/** The names that this very node declares. In Python, to assign is to declare. */
export function declaredBy(node: Node): Node[] {
  if (node.kind === 'declaration') return declaratorsOf(node).flatMap(boundBy);
  if (node.kind === 'loop' || node.type === 'for_in_clause') return loopVariables(node);
  if (node.type === 'assignment') return boundBy(node.get('left'));
  if (node.kind === 'function') return boundBy(node.get('name', 'declarator'));
  if (node.kind === 'class') return boundBy(node.get('name'));
  if (node.type === 'import_clause') return node.walk().filter(({ kind }) => kind === 'name');
  if (node.type === 'as_pattern_target') return boundBy(node);
  if (node.type !== 'import_statement' && node.type !== 'import_from_statement') return [];
  return node.all('name').map((name) => name.get('alias') ?? name.children[0]!);
}

/** The parameters and variables of a function. */
export function localsOf(fn: Node): Set<string> {
  const nodes = fn.ownNodes().slice(1);
  const locals = new Set(
    [...parametersOf(fn).flatMap(boundBy), ...nodes.flatMap(declaredBy)].map(({ text }) => text),
  );
  for (const { type, children } of nodes) {
    if (type !== 'global_statement' && type !== 'nonlocal_statement') continue;
    for (const { text } of children) locals.delete(text);
  }
  return locals;
}

/** What this very node assigns or changes, such as `a[i].b` in `a[i].b += 1`. */
export function targetsOf(node: Node): Node[] {
  if (node.kind === 'assignment') return splitTarget(node.get('left', 'name', 'target')!);
  if (node.type === 'update_expression' || node.type === 'delete_statement')
    return node.children.flatMap(splitTarget);
  if (node.kind !== 'call') return [];
  const { receiver, name, args } = partsOfCall(node);
  const isOnLibrary = !receiver || /^(Object|Arrays|Collections|heapq)$/.test(receiver.text);
  if (isOnLibrary) return CHANGES_ARGUMENT.has(name) ? args.slice(0, 1) : [];
  return CHANGES_RECEIVER.has(name) ? [receiver] : [];
}

function splitTarget(target: Node): Node[] {
  const isSeveral = /^(pattern_list|expression_list|\w+_pattern)$/.test(target.type);
  return isSeveral && target.kind !== 'name' ? target.children.flatMap(splitTarget) : [target];
}

/** The variable or own field that a target is a part of: `a` for `a[i].b`, `this.a` for `this.a[i]`. */
export function holderOf(target: Node): Node | undefined {
  const node = withoutParentheses(target);
  if (node.kind === 'name') return node;
  const inner = node.kind === 'call' ? partsOfCall(node).receiver : node.children[0];
  if (node.kind === 'member' && /^(this|self)$/.test(inner?.text ?? '')) return node;
  return inner && holderOf(inner);
}

function spelling(name: Node): string {
  return isMemberName(name) ? `.${name.text}` : name.text;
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
  return gather(node, (inner) => (inner.kind === 'name' ? [spelling(inner)] : []));
}

/** The names from outside that running it may assign or change. */
export function namesChanged(node: Node): Set<string> {
  const namesOf = (target: Node): string[] => {
    const holder = holderOf(target);
    // As in `Array.prototype.sum = …`, which any `.sum` may mean.
    const member = target.kind === 'member' ? [`.${target.children.at(-1)!.text}`] : [];
    return holder ? [holder.text, ...member] : member;
  };
  return gather(node, (inner) => targetsOf(inner).flatMap(namesOf));
}
