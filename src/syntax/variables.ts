import { entryOf } from '../text/collections.js';
import { boundBy, declaredBy, isVariable, localsOf, parametersOf, targetsOf } from './names.js';
import { contains, type Node } from './tree.js';

export interface Variable {
  readonly name: string;
  /** As it was declared, in a language that has types. */
  readonly type: string;
  /** Its name, where it is first declared. */
  readonly at: Node;
  /** Where it can be used. */
  readonly scope: Node;
  /** The function that it belongs to, unless it is a global or a field. */
  readonly fn: Node | undefined;
  /** It has a value from its declaration on. */
  readonly hasValue: boolean;
}

/** A file's variables, and which of them a name means at each place. */
export class Variables {
  private readonly byScope = new Map<Node, Map<string, Variable>>();

  constructor(private readonly root: Node) {
    const nodes = root.walk();
    for (const node of nodes) this.declareIn(node);
    // A script may assign to a name that it never declared.
    for (const name of nodes.flatMap(targetsOf).filter(isVariable)) {
      if (!this.meantBy(name)) this.declare(name, name, root);
    }
  }

  meantBy(name: Node): Variable | undefined {
    const all = name.ancestors().flatMap((scope) => this.byScope.get(scope)?.get(name.text) ?? []);
    return all.find((variable) => isThere(variable, name.end)) ?? all[0];
  }

  usedIn(node: Node): Variable[] {
    const names = node.walk().filter(isVariable);
    return [...new Set(names.flatMap((name) => this.meantBy(name) ?? []))];
  }

  /** Those that a name would mean inside this node, once the code has come to `offset`. */
  visibleAt(place: Node, offset: number = place.start): Variable[] {
    const visible = new Map<string, Variable>();
    for (const scope of [place, ...place.ancestors()].reverse()) {
      for (const variable of this.byScope.get(scope)?.values() ?? []) {
        if (isThere(variable, offset)) visible.set(variable.name, variable);
      }
    }
    return [...visible.values()];
  }

  private declareIn(node: Node): void {
    if (node.kind === 'function') {
      for (const parameter of parametersOf(node))
        for (const name of boundBy(parameter)) this.declare(name, parameter, node);
    }
    if (node.hasKind('function', 'class', 'import')) return;
    for (const name of declaredBy(node)) {
      const isFunction = name.parent!.get('value', 'right')?.kind === 'function';
      if (!isFunction) this.declare(name, node, this.scopeOf(name, node));
    }
  }

  private scopeOf(name: Node, declaration: Node): Node {
    if (declaration.kind === 'generator') return declaration.parent!;
    if (declaration.isFunctionWide) {
      const functions = declaration.ancestors().filter(({ kind }) => kind === 'function');
      const owner = functions.find((fn) => localsOf(fn).has(name.text));
      return owner ?? declaration.enclosing('class') ?? this.root;
    }
    if (declaration.kind === 'loop') return declaration;
    if (declaration.kind === 'if') return declaration.get('consequence') ?? declaration;
    const isScope = (outer: Node): boolean =>
      outer.hasKind('block', 'loop', 'if', 'switch', 'class');
    return declaration.ancestors().find(isScope) ?? this.root;
  }

  private declare(at: Node, declaration: Node, scope: Node): void {
    const variables = entryOf(this.byScope, scope, () => new Map());
    if (variables.has(at.text)) return;
    const declarator = declaration.children.find((child) => contains(child, at)) ?? declaration;
    const written =
      (declarator.get('type') ?? declaration.get('type'))?.text.replace(/^:\s*/, '') ?? '';
    const isArray = /^\S+\s*\[/.test(at.parent!.text) && !written.includes('[');
    const fn = scope.kind === 'function' ? scope : scope.enclosing('function');
    const hasValue = declaration.kind !== 'declaration' || !fn || !!declarator.get('value');
    const type = isArray ? `${written}[]` : written;
    variables.set(at.text, { name: at.text, type, at, scope, fn, hasValue });
  }
}

/** A global is there from the start, and a comprehension's variable before its `for`. */
function isThere(variable: Variable, offset: number): boolean {
  return variable.at.end <= offset || !variable.fn || isOfComprehension(variable);
}

export function isOfComprehension({ scope }: Variable): boolean {
  return scope.children.some(({ kind }) => kind === 'generator');
}
