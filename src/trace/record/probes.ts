import type { Dialect } from '../../languages/dialect.js';
import { operatorOf, partsOfCondition } from '../../syntax/conditions.js';
import {
  boundBy,
  declaredBy,
  holderOf,
  isVariable,
  partsOfCall,
  targetsOf,
} from '../../syntax/names.js';
import { nameOf } from '../../syntax/syntax.js';
import { contains, isStatement, withoutParentheses, type Node } from '../../syntax/tree.js';
import { Variables, type Variable } from '../../syntax/variables.js';

/** A place where a traced copy reports its variables. */
export interface Site {
  /**
   * - `enter` and `turn`: at the start of a function, and of a loop's body
   * - `statement`: after one; `branch`: in the body of an `if` that declares something
   * - `condition`, `operand` and `value`: around an expression, whose value is reported too
   * - `return`: around what a function gives; `leave`: where it ends without that
   */
  readonly kind:
    | 'enter'
    | 'turn'
    | 'statement'
    | 'branch'
    | 'condition'
    | 'operand'
    | 'value'
    | 'return'
    | 'leave';
  readonly node: Node;
  readonly fn: Node;
  /** Every variable that may have changed, in the order of the note's values. */
  readonly reads: readonly Variable[];
  /** Those that it names, and those that it assigns by name. */
  readonly uses: readonly Variable[];
  readonly sets: readonly Variable[];
}

/** More than anyone's solution has. The rest of a huge file is not traced. */
const MOST_SITES = 3000;

/** The sites of every function in a file, the outer before the inner. */
export function sitesIn(root: Node, dialect: Dialect): Site[] {
  const variables = new Variables(root);
  const sites: Site[] = [];
  for (const fn of root
    .walk()
    .filter((node) => node.kind === 'function' && canTrace(node, dialect))) {
    if (sites.length > MOST_SITES) break;
    sites.push(...new FunctionSites(fn, variables, dialect).all());
  }
  return sites;
}

function canTrace(fn: Node, dialect: Dialect): boolean {
  const statements = fn.get('body')?.children;
  if (!statements || fn.hasError || /^(constexpr|consteval)\b/.test(fn.text)) return false;
  // A lone `if` or `switch` may be the function's value, which a note beside it would undo.
  const isLone = statements.length === 1 && statements[0]!.hasKind('if', 'switch');
  return !(
    dialect.returnsLoneExpression &&
    isLone &&
    fn.hasToken('->') &&
    !/\breturn\b/.test(fn.text)
  );
}

/** The one expression that is a function's whole body, if it has no more. */
export function loneExpression(fn: Node, dialect: Dialect): Node | undefined {
  const body = fn.get('body')!;
  if (body.kind !== 'block') return body;
  const [only, other] = body.children;
  const isValue = only?.kind === 'simple' && only.children[0]!.kind !== 'assignment';
  return dialect.returnsLoneExpression && isValue && !other ? only : undefined;
}

export function callsItself(fn: Node): boolean {
  const name = (declaredBy(fn)[0] ?? fn.parent!.get('name', 'left'))?.text ?? nameOf(fn);
  return fn.walk().some((node) => node.kind === 'call' && partsOfCall(node).name === name);
}

/** An expression that a note can go around without changing its meaning. */
function canWrap(node: Node): boolean {
  const isOperation = node.hasKind(
    'binary',
    'unary',
    'ternary',
    'parentheses',
    'assignment',
    'update',
  );
  return (
    isOperation || node.hasKind('name', 'call', 'member', 'element') || /^\(\w+\)/.test(node.text)
  );
}

/** The values that a condition is about, such as `text[k]` in `text[k] === '*'`. */
export function operandsOf(condition: Node): Node[] {
  const inner = withoutParentheses(condition);
  if (inner.kind === 'unary' && /^(!|not\b)/.test(inner.text))
    return operandsOf(inner.children.at(-1)!);
  if (inner.kind === 'binary') return inner.children.map(withoutParentheses);
  if (inner.kind === 'member' && /[Ee]mpty$|\.is[A-Z]\w+$/.test(inner.text))
    return [inner.children[0]!];
  if (inner.kind !== 'call') return [inner];
  const { receiver, args } = partsOfCall(inner);
  return [...(receiver ? [withoutParentheses(receiver)] : []), ...args];
}

class FunctionSites {
  private readonly nodes: Node[];
  /** What the function names. Only those can be read from outside it, in every language. */
  private readonly used: Set<Variable>;
  /** `this.x` and `self.x`, which no declaration in the function shows. */
  private readonly members = new Map<string, Variable>();

  constructor(
    private readonly fn: Node,
    private readonly variables: Variables,
    private readonly dialect: Dialect,
  ) {
    this.nodes = fn.ownNodes().slice(1);
    this.used = new Set(variables.usedIn(fn));
    for (const at of this.nodes) {
      const isOwn = at.kind === 'member' && holderOf(at) === at && at.field !== 'function';
      const member = { name: at.text, type: '', at, scope: fn, fn, hasValue: false };
      // In Java and C++, `count` and `this.count` are one variable.
      const isNamedBare = [...this.used].some(
        ({ name, scope }) => scope.kind === 'class' && name === at.children.at(-1)?.text,
      );
      if (isOwn && !isNamedBare && !this.members.has(at.text)) this.members.set(at.text, member);
    }
  }

  all(): Site[] {
    const { fn } = this;
    const body = fn.get('body')!;
    const lone = loneExpression(fn, this.dialect);
    const sites = [this.site('enter', fn, [], body.start)];
    if (lone && canWrap(lone.kind === 'simple' ? lone.children[0]! : lone))
      sites.push(this.site('return', lone));
    for (const node of this.nodes.filter((one) => contains(body, one))) {
      if (node !== lone) sites.push(...this.ofStatement(node));
      sites.push(...this.ofExpressions(node));
    }
    const last = body.children.at(-1);
    const givesValue = sites.some(({ kind }) => kind === 'return');
    if (last && !givesValue && last.kind !== 'return' && callsItself(fn))
      sites.push(this.site('leave', last, []));
    return sites;
  }

  private ofStatement(node: Node): Site[] {
    const body = node.get('body', 'consequence');
    const head = node.children.filter(
      ({ field }) => !/^(body|consequence|alternative)$/.test(field ?? ''),
    );
    if (node.kind === 'loop' && body) return [this.site('turn', node, head, body.start)];
    if (node.kind === 'if' && body && node.declares.length > 0)
      return [this.site('branch', node, head, body.start)];
    if (node.kind === 'return') {
      const [value, other] = node.children;
      return [
        value && !other && canWrap(value)
          ? this.site('return', value)
          : this.site('leave', node, []),
      ];
    }
    const isPlain = node.hasKind('simple', 'declaration', 'update') || node.declares.length > 0;
    const isMember = node.parent!.parent?.kind === 'class';
    return isPlain && isStatement(node) && !isMember ? [this.site('statement', node)] : [];
  }

  private ofExpressions(node: Node): Site[] {
    const conditions = node.all('condition').map(withoutParentheses).filter(canWrap);
    if (node.kind === 'switch') return conditions.map((one) => this.site('value', one));
    if (node.children.some(({ kind }) => kind === 'generator')) {
      const item = node.get('body')!;
      return [this.site('value', item.get('key') ? item.get('value')! : item)];
    }
    const isJoined = (one: Node): boolean => /^(&&|\|\||and|or)$/.test(operatorOf(one)?.text ?? '');
    const single = conditions
      .flatMap(partsOfCondition)
      .filter((one) => canWrap(one) && !isJoined(one));
    return single.flatMap((condition) => [
      this.site('condition', condition),
      ...operandsOf(condition)
        .filter((one) => canWrap(one) && !isVariable(one) && this.variables.usedIn(one).length > 0)
        .map((one): Site => ({ ...this.site('operand', one), reads: [] })),
    ]);
  }

  /** `parts` is the code that has run when the note is made, which stands at `offset`. */
  private site(
    kind: Site['kind'],
    node: Node,
    parts: Node[] = [node],
    offset: number = node.end,
  ): Site {
    const { fn, variables, dialect } = this;
    const inside = parts.flatMap((part) => part.walk((one) => !one.hasKind('function', 'block')));
    const isHead = kind === 'turn' || kind === 'branch';
    const variableOf = (name: Node): Variable | undefined =>
      this.members.get(name.text) ?? variables.meantBy(name);
    const declared = (isHead ? [node] : inside)
      .flatMap(declaredBy)
      .flatMap((name) => variableOf(name) ?? []);
    const targets = kind === 'turn' ? [] : inside.flatMap(targetsOf);
    const assigned = targets.flatMap(
      (name) => (name.hasKind('name', 'member') && variableOf(name)) || [],
    );
    const named = inside.flatMap(
      (one) => ((isVariable(one) || one.kind === 'member') && variableOf(one)) || [],
    );
    const uses = named.filter(
      (one) => one.hasValue || !declared.includes(one) || assigned.includes(one),
    );

    // Around an expression, the variable that it is about to be given to is not there yet.
    const unfinished = node
      .ancestors()
      .filter((outer) => outer.kind === 'declarator')
      .flatMap(boundBy);
    const place =
      kind === 'enter'
        ? fn
        : isHead
          ? node.get('body', 'consequence')!
          : kind === 'statement' || kind === 'leave'
            ? node.parent!
            : node;
    const reads = [...variables.visibleAt(place, offset), ...this.members.values()]
      .filter((one) => (one.fn === fn || this.used.has(one)) && !/^(self|cls|_)$/.test(one.name))
      .filter(
        (one) => one.hasValue || dialect.readsUnset || (kind !== 'turn' && uses.includes(one)),
      )
      .filter((one) => !unfinished.includes(one.at));
    const sets = [...declared.filter(({ hasValue }) => hasValue), ...assigned];
    const pointed = dialect.showing && kind === 'statement' ? this.throughPointers(targets) : [];
    return {
      kind,
      node,
      fn,
      reads: [...reads, ...pointed],
      uses: [...new Set(uses)],
      sets: [...sets, ...pointed],
    };
  }

  /** What a pointer leads to cannot be read whole, so the very place that is assigned is read. */
  private throughPointers(targets: readonly Node[]): Variable[] {
    return targets.flatMap((at) => {
      const name = holderOf(at);
      const holder = name && name !== at ? this.variables.meantBy(name) : undefined;
      const isParameter = holder?.at.ancestors().some(({ field }) => field === 'parameters');
      const isPointer =
        holder?.at.parent!.text.startsWith('*') || (isParameter && holder!.type.includes('['));
      const isHarmless = at.walk().every((one) => !one.hasKind('call', 'update', 'assignment'));
      return isPointer && isHarmless
        ? { name: at.text, type: '', at, scope: at, fn: this.fn, hasValue: true }
        : [];
    });
  }
}
