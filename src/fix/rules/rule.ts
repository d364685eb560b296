import type { Dialect } from '../../languages/dialect.js';
import { isStatement, type Node } from '../../syntax/tree.js';
import { literalOf } from '../../syntax/views.js';
import type { Scope } from './scope.js';
import type { Patch, Writer } from './writer.js';

/** A mutation operator: one kind of small change. docs/architecture.md says how to add a rule. */
export interface Rule {
  readonly name: string;
  /** The cheapest is tried first: 1 for a known remedy, 2 for a slip, 3 for new code, 4 for a guess. */
  readonly cost: number;
  /** It is asked about every node that may be edited, and yields nothing for most. */
  changesAt(node: Node, context: Context): Iterable<Change>;
  /** Set this if it yields at most nodes. Where there are suspects, only those lines are then tried. */
  readonly keepsToLead?: boolean;
  /** Set this to also change, all at once, code that differs only in its numbers: `n * 2`, `n * 3`. */
  readonly repeatsLoosely?: boolean;
  /**
   * A change is dropped if `if (true)` or `if (false)` in its place does as well, or, for `false`,
   * an empty statement. Name fewer than both where the rule is meant to do that, as a removal is.
   */
  readonly controls?: readonly boolean[];
}

export interface Context {
  readonly scope: Scope;
  readonly writer: Writer;
  readonly dialect: Dialect;
}

/** A value to put in the node's place, or else all the edits. */
export type Change = string | readonly Patch[];

/** Whether it is a statement with no other inside it, and no declaration or `return`. */
export function isSimple(node: Node): boolean {
  return isStatement(node) && node.hasKind('simple', 'update', 'jump');
}

/** The nodes of its function that are like this node. None, unless it is the first of them. */
export function repeatsOf(node: Node, isAlike: (other: Node) => boolean): Node[] {
  const outer = node.ancestors().findLast(({ kind }) => kind === 'function');
  const repeats = outer?.walk().filter((other) => other.kind === node.kind && isAlike(other)) ?? [];
  return repeats[0] === node ? repeats : [];
}

/** Whether code has one of these numbers or texts written out in it. */
export function hasLiteral(node: Node | undefined, ...literals: string[]): boolean {
  return node?.walk().some((part) => literals.some((text) => text === literalOf(part))) ?? false;
}
