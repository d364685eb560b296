import type { Dialect } from '../../languages/dialect.js';
import { isStatement, type Node } from '../../syntax/tree.js';
import { literalOf } from '../../syntax/views.js';
import type { Scope } from './scope.js';
import type { Patch, Writer } from './writer.js';

/** A mutation operator: one kind of small change. docs/architecture.md says how to add a rule. */
export interface Rule {
  readonly name: string;
  /** From 1 to 4. The lower, the sooner it is tried, and the more like what a teacher would write. */
  readonly cost: number;
  /** It is asked about every node that may be edited, and yields nothing for most. */
  changesAt(node: Node, context: Context): Iterable<Change>;
  /** It would try too much, so where there is a lead, it keeps to the lead's lines. */
  readonly keepsToLead?: boolean;
  /** Its change is also tried at once on code that differs in its numbers: `n * 2` and `n * 3`. */
  readonly repeatsLoosely?: boolean;
  /**
   * A change is an accident if making its condition one of these does as well. `false` also stands
   * for making its statement do nothing. The default is both.
   */
  readonly controls?: readonly boolean[];
}

export interface Context {
  readonly scope: Scope;
  readonly writer: Writer;
  readonly dialect: Dialect;
}

/** A value to put in the node's place, or else all the edits of the change. */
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
