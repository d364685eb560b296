import { SOLUTION_HEAD } from './likeness.js';
import { isDefinition, type Outline } from './outline.js';
import { CannotRun } from './reason.js';
import type { Routine, Source } from './syntax.js';
import { contains, definitionOf, lineAt, type Node } from './tree.js';
import { asCall, asOperation } from './views.js';

export interface Chosen {
  readonly target: Routine;
  /** An earlier definition has the same name. */
  readonly isRedefined: boolean;
}

/** A file with more functions than this is not searched for one of another name. */
const MOST_CANDIDATES = 200;

/** Picks the wanted function, or `solution`, or else the only one that can be a solution. */
export function choose(outline: Outline, wanted: string | undefined, line?: number): Chosen {
  const asked = line === undefined ? undefined : attemptAt(outline, line, wanted);
  if (asked?.needsArguments) throw new CannotRun({ code: 'needs-arguments', owner: asked.owner! });
  if (asked) return { target: asked, isRedefined: false };

  const name = wanted ?? 'solution';
  const named = outline.routines.filter(
    (routine) => (routine.name === name || fullName(routine) === name) && canRun(routine, outline),
  );
  let best = prefer(named, ({ node }) => node.kind === 'function');
  best = prefer(best, ({ owner }) => owner === null);
  best = prefer(best, ({ owner }) => owner === 'Solution');
  if (best.length === 0 && wanted === undefined) best = entryPoints(outline);
  best = prefer(best, ({ gives }) => gives === 'number' || outline.source.syntax.isScript);

  const target = best.at(-1) ?? unseenSolution(outline, name);
  if (!target) throw noFunction(outline, wanted);
  if (labels(best).length > 1)
    throw new CannotRun({ code: 'several-functions', candidates: labels(best) });
  if (target.needsArguments) throw new CannotRun({ code: 'needs-arguments', owner: target.owner! });
  const places = best.map(({ node }) => node.enclosing('block'));
  return {
    target,
    isRedefined: outline.source.syntax.isScript && places.slice(0, -1).includes(places.at(-1)),
  };
}

/** Each function whose name says that it is a solution or, without any, each that might be one. */
export function attemptsIn(outline: Outline): readonly Routine[] {
  const named = outline.routines.filter((routine) => {
    const fits = routine.name === 'solution' || routine.gives === 'number';
    return /^solution/i.test(routine.name) && fits && canRun(routine, outline);
  });
  return named.length > 0
    ? prefer(named, ({ node }) => node.kind === 'function')
    : entryPoints(outline);
}

export function attemptAt(outline: Outline, line: number, wanted?: string): Routine | undefined {
  const all = wanted ? outline.routines.filter(({ name }) => name === wanted) : attemptsIn(outline);
  return all.findLast(({ node }) => {
    const whole = definitionOf(node);
    return whole.line <= line && line <= whole.lastLine;
  });
}

/** The line of a `solution` that stands in a comment, or in a text that serves as one. */
function commentedSolution({ text, root, comments }: Source): number | undefined {
  const hidden = [...comments, ...root.walk().filter(({ kind }) => kind === 'text')];
  const heads = [...text.matchAll(SOLUTION_HEAD)];
  const head = heads.find(({ index }) =>
    hidden.some((range) => range.start <= index && index < range.end),
  );
  return head && lineAt(text, head.index);
}

export function noFunction(outline: Outline, wanted: string | undefined): CannotRun {
  return new CannotRun({
    code: 'no-function',
    wanted: wanted ?? null,
    candidates: labels(entryPoints(outline)),
    signature: outline.source.syntax.signature,
    commentedAt: commentedSolution(outline.source),
  });
}

function fullName({ owner, name }: Routine): string {
  return owner === null ? name : `${owner}.${name}`;
}

function prefer(all: readonly Routine[], test: (routine: Routine) => boolean): readonly Routine[] {
  return all.some(test) ? all.filter(test) : all;
}

/** The shortest names that tell the routines apart. */
function labels(routines: readonly Routine[]): string[] {
  const isShared = (routine: Routine): boolean =>
    routines.some(({ name, owner }) => name === routine.name && owner !== routine.owner);
  return [
    ...new Set(routines.map((routine) => (isShared(routine) ? fullName(routine) : routine.name))),
  ];
}

function canRun({ node, takesGame, gives }: Routine, outline: Outline): boolean {
  return takesGame && gives !== 'nothing' && mayBeFunction(node, outline);
}

/** True of `dart` and `memoize(dart)`, and not of the result `dart('1S2D*3T')`. */
function mayBeFunction(value: Node, outline: Outline): boolean {
  const definitions = outline.routines.filter(({ node }) => node.kind === 'function');
  const isFunction = (node: Node): boolean =>
    node.kind === 'function' ||
    (node.hasKind('name', 'member') &&
      definitions.some(({ name }) => name === node.text.split('.').at(-1)));
  const call = asCall(value);
  if (!call) return isFunction(value);

  const { receiver, name, args } = call;
  const holdsFunction = (node: Node): boolean =>
    node.walk().some((inner) => inner !== node && inner.kind === 'function');
  const isFactory =
    !args.some(({ kind }) => kind === 'text') &&
    definitions.some((maker) => maker.name === name.text && holdsFunction(maker.node));
  const isBound = receiver !== undefined && name.means('binds');
  return isFactory || isBound || holdsFunction(name) || args.some(isFunction);
}

/** The functions that take a game and give a number, and serve no other code that scores it. */
function entryPoints(outline: Outline): readonly Routine[] {
  const takers = outline.routines.filter(
    ({ node, name, takesGame }) => node.kind === 'function' && takesGame && name !== 'main',
  );
  if (takers.length > MOST_CANDIDATES) return [];
  const calls = (caller: Routine, callee: Routine): boolean =>
    caller.name !== callee.name && outline.leadsTo(caller.node, callee);
  // A function that gives no number may be a mere test of the solution.
  const scorers = takers.filter(({ gives, node }) => gives === 'number' || handlesMarks(node));
  const isHelper = (routine: Routine): boolean =>
    scorers.some((other) => calls(other, routine) && !calls(routine, other)) ||
    servesLooseCode(routine, outline);
  return takers.filter((routine) => routine.gives === 'number' && !isHelper(routine));
}

/** Whether the scoring is done in `main` or at top level, with this routine as a helper. */
function servesLooseCode(routine: Routine, outline: Outline): boolean {
  const ownCode = [...outline.reachedFrom(routine.node)];
  const looseScoring = outline.statements
    .filter((statement) => !contains(statement, routine.node) && !ownCode.includes(statement))
    .filter((statement) => handlesMarks(statement) && isLoose(statement, outline));
  // A routine that never looks for an option cannot score a game alone.
  const knowsOptions = ownCode.flatMap(marksIn).some(({ text }) => /[*#]/.test(text));
  if (!knowsOptions) return looseScoring.length > 0;
  return looseScoring.some((statement) => outline.mentions(statement, routine.name));
}

/** Whether code stands at top level, or in a function that gives no answer. */
function isLoose(statement: Node, { routines }: Outline): boolean {
  const inside = routines.filter(({ node }) => contains(statement, node));
  const givesNoAnswer = inside.some(({ name, gives }) => name === 'main' || gives === 'nothing');
  return givesNoAnswer || !isDefinition(statement);
}

/** Texts such as `'*'`, `"SDT"` or a pattern for a throw. A whole game is not one. */
function marksIn(node: Node): Node[] {
  const isMark = /^\w?["'`] ?[SDT*#]{1,5}["'`]$|\[[^\]]*(SDT|S\|D|A-Z|[*#])/;
  return node.walk().filter(({ kind, text }) => kind === 'text' && isMark.test(text));
}

/** A `'*'` that is printed, or repeated as a ruler, is no scoring. */
function handlesMarks(node: Node): boolean {
  return marksIn(node).some((mark) => {
    const isCase = mark.isIn('label') || (mark.field === 'value' && mark.isIn('block'));
    const isCompared = asOperation(mark.parent, '==', '===', '!=', '!==', 'in') !== undefined;
    const isSought = asCall(mark.parent?.parent, 'equals', 'contains');
    return isCase || isCompared || mark.text.includes('[') || isSought !== undefined;
  });
}

/** Where the tree could not follow the file, as past a macro, the compiler may yet find the name. */
function unseenSolution(outline: Outline, name: string): Routine | undefined {
  const { root, syntax } = outline.source;
  const isSeen = outline.routines.some(
    (routine) => routine.name === name && !routine.node.hasError,
  );
  const macros = outline.statements.filter(({ kind }) => kind === 'macro');
  const unclear = [...root.walk().filter(({ hasError }) => hasError), ...macros];
  const node = unclear.findLast(({ text }) => text.includes(name));
  if (isSeen || !node || !/^\w+$/.test(name)) return undefined;

  const owner = syntax.firstClassIn?.(root.text) ?? null;
  if (syntax.firstClassIn && owner === null) return undefined;
  const callee = owner ?? name;
  return { name, owner, node, callee, takesGame: true, gives: 'number', needsArguments: false };
}
