import { addTo } from '../text/collections.js';
import { solutionsIn } from './attempts.js';
import { declaredBy, namesChanged, parametersOf, targetsOf } from './names.js';
import { isDefinition, type Outline } from './outline.js';
import type { Routine } from './syntax.js';
import { definitionOf, type Node } from './tree.js';

/** One of several definitions of a name. */
export interface Definition {
  readonly name: string;
  readonly line: number;
}

/** How one attempt is judged in a file of several. */
export interface Isolation {
  /** What must go: the other definitions of its name, and of its helpers' names. */
  readonly rivals: readonly Node[];
  /** The definitions that it was given, where there was a choice. */
  readonly chosen: readonly Definition[];
}

/** A name, and the statements that define it. */
interface Helper {
  readonly name: string;
  readonly statements: Node[];
}

export const AS_IT_STANDS: Isolation = { rivals: [], chosen: [] };

/** The last attempt gets the last definitions. It loses only what would keep the file from running. */
export function isolate(attempt: Routine, outline: Outline): Isolation {
  const solutions = solutionsIn(outline);
  const namesakes = solutions.filter(
    ({ name, owner }) => name === attempt.name && owner === attempt.owner,
  );
  const own = holderBeside(attempt, namesakes) ?? holderBeside(attempt, solutions);
  if (!own) return AS_IT_STANDS;
  const [all, sameName] = [holdersBeside(own, solutions), holdersBeside(own, namesakes)];
  const isSubmitted = attempt.name === 'solution' && own === sameName.at(-1);
  const isLast = isSubmitted || own === all.at(-1);

  const mayStay = isLast && !clash(sameName, outline);
  const rivals = mayStay ? [] : sameName.filter((other) => other !== own);
  const others = own.parent!.children.filter((statement) => !all.includes(statement));
  const given = new Map<Helper, Node>();
  const needs = new Map(all.map((holder) => [holder, outline.reachedFrom(holder, sameName)]));
  for (const helper of repeatedHelpers(others, outline)) {
    const users = all.filter(
      (holder) => holder === own || uses(needs.get(holder)!, helper, outline),
    );
    const kept = isLast ? helper.statements.at(-1)! : definitionFor(own, users, helper.statements);
    rivals.push(...settersApartFrom(kept, helper, others, outline));
    if (!isLast) given.set(helper, kept);
  }

  const needed = outline.reachedFrom(own, rivals);
  const chosen = [...given]
    .filter(([helper]) => uses(needed, helper, outline))
    .map(([{ name }, { line }]) => ({ name, line }));
  return { rivals: [...new Set(rivals)], chosen };
}

/**
 * An earlier attempt gets the nearest definition above it, or the next one below it if it has none
 * above to itself and the later attempts can spare one.
 */
function definitionFor(attempt: Node, users: readonly Node[], definitions: readonly Node[]): Node {
  let given: Node | undefined;
  for (const [index, user] of users.entries()) {
    const above = definitions.findLast(({ start }) => start < user.start);
    const below = definitions.filter(({ start }) => start > user.start);
    const laterUsers = users.length - index - 1;
    const isTaken = above === given && below.length > laterUsers;
    given = above === undefined || isTaken ? below[0] : above;
    if (user === attempt) break;
  }
  return given!;
}

/** What would undo a definition: the later ones, those that clash with it, and what fills them in. */
function settersApartFrom(
  kept: Node,
  { name, statements }: Helper,
  others: readonly Node[],
  outline: Outline,
): Node[] {
  const declarations = statements.filter(declarationIn);
  const declared = declarations.findLast(({ start }) => start <= kept.start);
  const from = declared && clash(declarations, outline) ? declared.start : 0;
  const until = statements.find(({ start }) => start > kept.start)?.start ?? Infinity;
  const sets = (statement: Node): boolean =>
    statements.includes(statement) ||
    (!isDefinition(statement) && namesChanged(statement).has(name));
  return others.filter(({ start }) => start < from || start >= until).filter(sets);
}

function uses(code: ReadonlySet<Node>, { name }: Helper, outline: Outline): boolean {
  return [...code].some((statement) => outline.mentions(statement, name));
}

/** Attempts stand side by side as functions, or else the classes around them do. */
function holdersOf({ node }: Routine): Node[] {
  return [node, ...node.ancestors().filter(({ kind }) => kind === 'class')].map(definitionOf);
}

function holdersBeside(holder: Node, routines: readonly Routine[]): Node[] {
  return [...new Set(routines.flatMap(holdersOf))].filter(({ parent }) => parent === holder.parent);
}

function holderBeside(attempt: Routine, routines: readonly Routine[]): Node | undefined {
  return holdersOf(attempt).find((holder) => holdersBeside(holder, routines).length > 1);
}

/** Whether the language refuses these definitions of one name, as it does two of `const`. */
function clash(statements: readonly Node[], { source }: Outline): boolean {
  const declarations = statements.flatMap((statement) => declarationIn(statement) ?? []);
  const mayRepeat = ({ kind, isFunctionWide }: Node): boolean =>
    source.syntax.isScript && (kind === 'function' || isFunctionWide);
  return declarations.length > 1 && !declarations.every(mayRepeat);
}

export function declarationIn(statement: Node): Node | undefined {
  const declaration = statement.ownNodes().find((node) => declaredBy(node).length > 0);
  return declaration?.enclosing('block') === statement.enclosing('block') ? declaration : undefined;
}

/** Where a language has types, overloads are not the same name. */
function repeatedHelpers(statements: readonly Node[], { source }: Outline): Helper[] {
  const groups = new Map<string, Node[]>();
  for (const statement of statements.filter((node) => !node.hasKind('import', 'loop', 'if'))) {
    const declaration = declarationIn(statement);
    const isOverloadable = declaration?.kind === 'function' && !source.syntax.isScript;
    const types = isOverloadable
      ? parametersOf(declaration).map((parameter) => parameter.get('type')?.text)
      : [];
    for (const { text } of declaration ? declaredBy(declaration) : namesAssigned(statement))
      addTo(groups, [text, ...types].join(), statement);
  }
  return [...groups]
    .filter(([, group]) => group.length > 1)
    .map(([key, group]) => ({ name: key.split(',')[0]!, statements: group }));
}

/** `table = …` defines it anew, with or without a declaration. */
function namesAssigned({ kind, children: [expression] }: Node): Node[] {
  const isPlain = kind === 'simple' && expression?.hasToken('=');
  return isPlain ? targetsOf(expression!).filter((target) => target.kind === 'name') : [];
}
