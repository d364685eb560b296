import { addTo, entryOf } from '../text/collections.js';
import { declaredBy, namesChanged, namesRead } from './names.js';
import type { Routine, Source } from './syntax.js';
import { contains, hasLine, type Node } from './tree.js';

/**
 * A file's top-level statements, and how they depend on each other by name. This can only guess.
 * docs/architecture.md lists what the guess is allowed to decide.
 */
export class Outline {
  readonly statements: readonly Node[];
  readonly routines: readonly Routine[];
  private readonly reads = new Map<Node, ReadonlySet<string>>();
  private readonly needs = new Map<Routine, ReadonlySet<Node>>();
  private readonly definers = new Map<string, Node[]>();
  /** The same for functions and classes alone. */
  private readonly definitions = new Map<string, Node[]>();

  constructor(readonly source: Source) {
    this.statements = source.syntax.statements(source.root);
    this.routines = source.syntax.routines(source.root);
    for (const statement of this.statements) {
      for (const name of namesDeclared(statement)) {
        addTo(this.definers, name, statement);
        if (isDefinition(statement)) addTo(this.definitions, name, statement);
      }
    }
  }

  /** The statements that define the names that a node uses, directly or through each other. */
  reachedFrom(start: Node, without: readonly Node[] = []): Set<Node> {
    return this.follow(start, this.definers, new Set(without));
  }

  /** Like `reachedFrom`, with the set-up that changes those names, but no try-out of the target. */
  neededBy(target: Routine): ReadonlySet<Node> {
    return entryOf(this.needs, target, () => this.findNeeds(target));
  }

  /** The statements at these lines that the target does not need. */
  unneededAt(lines: readonly number[], target: Routine | null): Node[] {
    const needed = target ? this.neededBy(target) : new Set<Node>();
    return this.statements
      .filter((statement) => !needed.has(statement))
      .filter((statement) => lines.some((line) => hasLine(statement, line)));
  }

  /** Whether a node refers to a routine, itself or through a function that it refers to. */
  leadsTo(node: Node, { name }: Routine): boolean {
    return [...this.follow(node, this.definitions)].some((reached) => this.mentions(reached, name));
  }

  /** Whether a table that one routine needs holds another, as `{ S: single }` does. */
  hasInTable(caller: Routine, callee: Routine): boolean {
    return [...this.neededBy(caller)]
      .filter((statement) => isSetUp(statement) && !contains(statement, caller.node))
      .some((table) => contains(table, callee.node) || this.mentions(table, callee.name));
  }

  mentions(node: Node, name: string): boolean {
    const names = this.namesIn(node);
    return names.has(name) || names.has(`.${name}`);
  }

  statementOf(node: Node): Node {
    return this.statements.find((statement) => contains(statement, node)) ?? node;
  }

  private findNeeds(target: Routine): Set<Node> {
    const tryOuts = this.tryOutsOf(target);
    const setters = new Map<string, Node[]>();
    for (const statement of this.statements.filter((node) => !tryOuts.has(node))) {
      const names = new Set([...namesDeclared(statement), ...this.changedBy(statement)]);
      for (const name of names) addTo(setters, name, statement);
    }
    return this.follow(this.statementOf(target.node), setters);
  }

  /** The statements that call the target, or use a result that only such a call gives. */
  private tryOutsOf(target: Routine): Set<Node> {
    const tryOuts = new Set<Node>();
    const results = new Set<string>();
    for (const statement of this.statements) {
      if (contains(statement, target.node) || isDefinition(statement)) continue;
      const usesResult = [...this.namesIn(statement)].some((name) => results.has(name));
      if (!usesResult && !this.leadsTo(statement, target)) continue;
      tryOuts.add(statement);
      for (const name of namesDeclared(statement)) {
        if (this.definers.get(name)!.length === 1) results.add(name);
      }
    }
    return tryOuts;
  }

  private changedBy(statement: Node): string[] {
    if (!isSetUp(statement)) return [];
    return [...this.follow(statement, this.definitions)].flatMap((node) => [...namesChanged(node)]);
  }

  private follow(
    start: Node,
    sources: ReadonlyMap<string, Node[]>,
    without?: ReadonlySet<Node>,
  ): Set<Node> {
    const found = new Set([start]);
    const names = new Set<string>();
    for (const node of found) {
      for (const name of this.namesIn(node)) {
        if (names.has(name)) continue;
        names.add(name);
        for (const statement of sources.get(name) ?? []) {
          if (!without?.has(statement)) found.add(statement);
        }
      }
    }
    return found;
  }

  private namesIn(node: Node): ReadonlySet<string> {
    // In `import re, sys`, a need for one name is no need for the other.
    return entryOf(this.reads, node, () => (node.kind === 'import' ? new Set() : namesRead(node)));
  }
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

/** Whether running a statement may fill something in. A decorator may. */
function isSetUp(statement: Node): boolean {
  return !isDefinition(statement) || statement.text.startsWith('@');
}

/** Whether a statement only gives a function or a class its name. */
export function isDefinition(statement: Node): boolean {
  const inner = statement.get('definition', 'declaration') ?? statement;
  if (inner.hasKind('function', 'class')) return true;
  const value = inner.children[0]?.get('value', 'right');
  return inner.children.length === 1 && value?.kind === 'function';
}
