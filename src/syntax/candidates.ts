import { isDefinition, type Outline } from './outline.js';
import type { Routine } from './syntax.js';
import { contains, type Node } from './tree.js';
import { asCall, asOperation } from './views.js';

// Which of a file's routines could be a solution.

/** A file with more functions than this is not searched for one of another name. */
const MOST_CANDIDATES = 200;

export function prefer(
  all: readonly Routine[],
  test: (routine: Routine) => boolean,
): readonly Routine[] {
  return all.some(test) ? all.filter(test) : all;
}

export function canRun({ node, takesGame, gives }: Routine, outline: Outline): boolean {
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
export function entryPoints(outline: Outline): readonly Routine[] {
  const takers = outline.routines.filter(
    ({ node, name, takesGame }) => node.kind === 'function' && takesGame && name !== 'main',
  );
  if (takers.length > MOST_CANDIDATES) return [];
  const calls = (caller: Routine, callee: Routine): boolean =>
    caller.name !== callee.name &&
    (outline.leadsTo(caller.node, callee) || outline.hasInTable(caller, callee));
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
