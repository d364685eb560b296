import type { Language } from './language.js';
import { cpp } from './languages/cpp.js';
import { java } from './languages/java.js';
import { javascript } from './languages/javascript.js';
import { python } from './languages/python.js';
import { swift } from './languages/swift.js';
import { declaredBy, namesChanged, namesRead } from './names.js';
import type { Routine, Syntax } from './syntax.js';
import { contains, type Node, type Source } from './tree.js';

const SYNTAXES: Readonly<Record<Language, Syntax>> = {
  javascript,
  typescript: javascript,
  python,
  java,
  cpp,
  swift,
};

/**
 * A file's top-level statements, and how they depend on each other by name. This can only guess,
 * so it never decides what a script runs: it finds functions, and says where a fault may lie.
 */
export class Outline {
  readonly statements: readonly Node[];
  readonly routines: readonly Routine[];
  private readonly reads = new Map<Node, ReadonlySet<string>>();
  private readonly definers = new Map<string, Node[]>();
  /** The same for functions and classes alone. */
  private readonly definitions = new Map<string, Node[]>();

  constructor(readonly source: Source) {
    const syntax = SYNTAXES[source.language];
    this.statements = syntax.statements(source.root);
    this.routines = syntax.routines(source.root);
    for (const statement of this.statements) {
      for (const name of namesDeclared(statement)) {
        addTo(this.definers, name, statement);
        if (isDefinition(statement)) addTo(this.definitions, name, statement);
      }
    }
  }

  /** The statements that define the names that a node uses, directly or through each other. */
  reachedFrom(start: Node): Set<Node> {
    return this.follow(start, this.definers);
  }

  /** Like `reachedFrom`, with the set-up that changes those names, but no try-out of the target. */
  neededBy(target: Routine): Set<Node> {
    const sources = new Map<string, Node[]>();
    // What only a try-out declares is never there, so whatever uses it is a try-out too.
    const unset = new Set<string>();
    for (const statement of this.statements) {
      const isTryOut =
        !contains(statement, target.node) &&
        !isDefinition(statement) &&
        (this.leadsTo(statement, target) ||
          [...this.namesIn(statement)].some((name) => unset.has(name)));
      for (const name of namesDeclared(statement)) {
        if (isTryOut && this.definers.get(name)!.length === 1) unset.add(name);
      }
      const names = isTryOut ? [] : [...namesDeclared(statement), ...this.changedBy(statement)];
      for (const name of new Set(names)) addTo(sources, name, statement);
    }
    return this.follow(this.statementOf(target.node), sources);
  }

  /** Whether a node refers to a routine, itself or through a function that it refers to. */
  leadsTo(node: Node, { name }: Routine): boolean {
    return [...this.follow(node, this.definitions)].some((one) => this.mentions(one, name));
  }

  mentions(node: Node, name: string): boolean {
    const names = this.namesIn(node);
    return names.has(name) || names.has(`.${name}`);
  }

  statementOf(node: Node): Node {
    return this.statements.find((statement) => contains(statement, node)) ?? node;
  }

  private changedBy(statement: Node): string[] {
    if (isDefinition(statement) && !statement.text.startsWith('@')) return [];
    return [...this.follow(statement, this.definitions)].flatMap((node) => [...namesChanged(node)]);
  }

  private follow(start: Node, sources: ReadonlyMap<string, Node[]>): Set<Node> {
    const found = new Set([start]);
    const names = new Set<string>();
    for (const node of found) {
      for (const name of this.namesIn(node)) {
        if (names.has(name)) continue;
        names.add(name);
        for (const statement of sources.get(name) ?? []) found.add(statement);
      }
    }
    return found;
  }

  private namesIn(node: Node): ReadonlySet<string> {
    // In `import re, sys`, a need for one name is no need for the other.
    if (!this.reads.has(node))
      this.reads.set(node, node.type.startsWith('import') ? new Set() : namesRead(node));
    return this.reads.get(node)!;
  }
}

function addTo(lists: Map<string, Node[]>, name: string, node: Node): void {
  if (!lists.has(name)) lists.set(name, []);
  lists.get(name)!.push(node);
}

/** A member is known by its name both with a dot and without. */
function namesDeclared(statement: Node): string[] {
  const nodes = statement.kind === 'function' ? [statement] : statement.ownNodes();
  const owner = statement.enclosing('class')?.get('name')?.text;
  return nodes.flatMap(declaredBy).flatMap((name) => {
    const isMember = !!name.enclosing('class') || !!name.enclosing('function')?.text.includes('::');
    // A class's fields and constructors come with it.
    const withOwner = owner && statement.kind !== 'function' ? [owner] : [];
    return isMember ? [name.text, `.${name.text}`, ...withOwner] : [name.text];
  });
}

/** Whether a statement only gives a function or a class its name. */
export function isDefinition(statement: Node): boolean {
  const inner = statement.get('definition', 'declaration') ?? statement;
  if (inner.kind === 'function' || inner.kind === 'class') return true;
  const value = inner.children[0]?.get('value', 'right');
  return inner.children.length === 1 && value?.kind === 'function';
}
