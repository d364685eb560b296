import type { Dialect } from '../../languages/dialect.js';
import {
  boundBy,
  declaredBy,
  holderOf,
  isVariable,
  namesChanged,
  targetsOf,
} from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import type { Variable, Variables } from '../../syntax/variables.js';
import { asMember } from '../../syntax/views.js';

/** A place where a traced copy makes a note of its variables. */
export interface Probe {
  readonly kind:
    | 'enter' // At the start of a function.
    | 'turn' // At the start of a loop's body.
    | 'branch' // In the body of an `if` that declares something.
    | 'handler' // In the body of a `catch`. What was caught is noted too.
    | 'statement' // After a statement.
    | 'condition' // Around an expression, as are the next three. Its value is noted too.
    | 'operand' // What a condition compares.
    | 'value' // What a `switch` goes by, or a comprehension's item.
    | 'return'
    | 'leave'; // Where a function ends with no value to note.
  readonly node: Node;
  readonly fn: Node;
  /** Every variable that may have changed, in the order of the note's values. */
  readonly reads: readonly Variable[];
  /** Those that its code names. */
  readonly uses: readonly Variable[];
  /** Those that its code gives a value by name. */
  readonly sets: readonly Variable[];
  /** The views in its sight that it does not read, so that nothing is known of them there. */
  readonly unread: readonly Variable[];
}

type ProbeKind = Probe['kind'];

/** The body that a probe stands at the start of, if it is of such a kind. */
export function bodyEntered({ kind, node }: Pick<Probe, 'kind' | 'node'>): Node | undefined {
  const isAtStart = kind === 'enter' || kind === 'turn' || kind === 'branch' || kind === 'handler';
  return isAtStart ? node.get('body', 'consequence') : undefined;
}

/** Makes the probes of one function, each with the variables that it is about. */
export class ProbeMaker {
  /** Of the variables outside the function, only those that it names can be read in every language. */
  private readonly named: Set<Variable>;
  /** `this.x` and `self.x`, which no declaration in the function shows. */
  private readonly members = new Map<string, Variable>();

  constructor(
    private readonly fn: Node,
    private readonly variables: Variables,
    private readonly dialect: Dialect,
    /** A member of such a name may be a getter, which reading would run. */
    functionNames: ReadonlySet<string>,
  ) {
    this.named = new Set(variables.usedIn(fn));
    // Where a class declares `count`, that and `this.count` are one variable.
    const declared = [...this.named].filter(({ scope }) => scope.kind === 'class');
    for (const at of fn.ownNodes()) {
      const member = asMember(at);
      if (!member?.object.means('self') || at.field === 'function') continue;
      const { text } = member.property;
      const isKnown = this.members.has(at.text) || declared.some(({ name }) => name === text);
      if (isKnown || functionNames.has(text)) continue;
      this.members.set(at.text, { name: at.text, type: '', at, scope: fn, fn, hasValue: false });
    }
  }

  make(kind: ProbeKind, node: Node): Probe {
    const code = codeRunBy(kind, node);
    const isHead = kind === 'turn' || kind === 'branch';
    const targets = kind === 'turn' ? [] : code.flatMap(targetsOf);
    const declared = this.meantBy((isHead ? [node] : code).flatMap(declaredBy));
    const assigned = this.meantBy(targets.filter((target) => target.hasKind('name', 'member')));
    const named = this.meantBy(code.filter((part) => isVariable(part) || part.kind === 'member'));

    // `int n;` names `n`, but there is nothing in it to use.
    const isOnlyDeclared = (variable: Variable): boolean =>
      !variable.hasValue && declared.includes(variable) && !assigned.includes(variable);
    const uses = [...new Set(named)].filter((variable) => !isOnlyDeclared(variable));
    const hasValue = (variable: Variable): boolean =>
      variable.hasValue || (kind !== 'turn' && uses.includes(variable));
    const readable = this.inSight(kind, node)
      .filter((variable) => this.dialect.readsUnset || hasValue(variable))
      .filter((variable) => !this.dialect.isComputed(variable));
    const pointees = kind === 'statement' ? targets.flatMap((at) => this.asPointee(at)) : [];
    const sets = [...declared.filter(({ hasValue }) => hasValue), ...assigned, ...pointees];

    const safe = [...sets, ...this.viewsInUse(kind, node, uses)];
    const unread = readable.filter(
      (variable) => kind !== 'enter' && this.dialect.isView(variable) && !safe.includes(variable),
    );
    const reads = readable.filter((variable) => !unread.includes(variable));
    return { kind, node, fn: this.fn, reads: [...reads, ...pointees], uses, sets, unread };
  }

  /**
   * A view is read only where the code has just used it. After `list.push_back(last)`, `last` may be
   * gone, so a statement that changes something counts only for what it changes.
   */
  private viewsInUse(kind: ProbeKind, node: Node, uses: readonly Variable[]): readonly Variable[] {
    const [changed] = kind === 'statement' ? namesChanged(node) : [];
    return changed === undefined ? uses : uses.filter(({ name }) => name === changed);
  }

  private meantBy(names: readonly Node[]): Variable[] {
    return names.flatMap(
      (name) => this.members.get(name.text) ?? this.variables.meantBy(name) ?? [],
    );
  }

  /** The variables that a note can name, where it stands. */
  private inSight(kind: ProbeKind, node: Node): Variable[] {
    const body = bodyEntered({ kind, node });
    const isBeside = kind === 'statement' || kind === 'leave';
    const holder = kind === 'enter' ? node : (body ?? (isBeside ? node.parent! : node));
    const visible = this.variables.visibleAt(holder, body?.start ?? node.end);
    // Around an expression, the variable that it is about to be given to is not there yet.
    const declarators = node.ancestors().filter((outer) => outer.kind === 'declarator');
    const unfinished = declarators.flatMap(boundBy);
    return [...visible, ...this.members.values()]
      .filter((variable) => variable.fn === this.fn || this.named.has(variable))
      .filter(({ at }) => at.text !== '_' && !at.means('self') && !unfinished.includes(at));
  }

  /** What a pointer leads to cannot be read whole, so the very item that is assigned is read. */
  private asPointee(at: Node): Variable[] {
    const name = holderOf(at);
    const holder = name && name !== at ? this.variables.meantBy(name) : undefined;
    const hasEffect = at.walk().some((part) => part.hasKind('call', 'update', 'assignment'));
    if (!holder || !this.dialect.isPointer(holder) || hasEffect) return [];
    return [{ name: at.text, type: '', at, scope: at, fn: this.fn, hasValue: true }];
  }
}

/** The nodes that have just run when a probe makes its note. */
function codeRunBy(kind: ProbeKind, node: Node): Node[] {
  if (kind === 'enter' || kind === 'leave') return [];
  const body = bodyEntered({ kind, node });
  const parts = body
    ? node.children.filter((part) => part !== body && part.field !== 'alternative')
    : [node];
  return parts.flatMap((part) => part.walk((inner) => !inner.hasKind('function', 'block')));
}
