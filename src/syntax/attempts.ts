import { canRun, entryPoints, prefer } from './candidates.js';
import { mayScoreDarts } from './likeness.js';
import { boundBy, isName, parametersOf } from './names.js';
import type { Outline } from './outline.js';
import type { Routine } from './syntax.js';
import { definitionOf, hasLine } from './tree.js';

/** Each function whose name says that it is a solution or, without any, each that might be one. */
export function solutionsIn(outline: Outline): readonly Routine[] {
  const named = outline.routines.filter((routine) => {
    const fits = routine.name === 'solution' || routine.gives === 'number';
    return /^solution/i.test(routine.name) && fits && canRun(routine, outline);
  });
  return named.length > 0
    ? prefer(named, ({ node }) => node.kind === 'function')
    : entryPoints(outline);
}

/** The solutions that are for this problem. */
export function attemptsIn(outline: Outline): readonly Routine[] {
  const solutions = solutionsIn(outline);
  const foreign = ofOtherProblems(solutions, outline);
  return solutions.filter((solution) => !foreign.includes(solution));
}

export function attemptAt(outline: Outline, line: number, wanted?: string): Routine | undefined {
  const all = wanted ? outline.routines.filter(({ name }) => name === wanted) : attemptsIn(outline);
  return all.findLast(({ node }) => hasLine(definitionOf(node), line));
}

/**
 * Those that show no sign of this game, beside one that does. An attempt may be too unfinished to
 * show any, but then it takes the same parameter as the others, or has not even read its own.
 */
export function ofOtherProblems(solutions: readonly Routine[], outline: Outline): Routine[] {
  if (solutions.length < 2) return [];
  const darts = solutions.filter((solution) => mayScoreDarts(codeOf(solution, solutions, outline)));
  if (darts.length === 0) return [];
  const parameters = new Set(darts.map(parameterNames));
  return solutions.filter(
    (solution) =>
      solution.node.kind === 'function' &&
      !parameters.has(parameterNames(solution)) &&
      !isStub(solution),
  );
}

function isStub(routine: Routine): boolean {
  const parameter = parameterNames(routine);
  const mentions = routine.node.walk().filter((node) => isName(node) && node.text === parameter);
  return mentions.length === 1;
}

/** Its text, and that of the helpers and tables that it names. */
function codeOf(routine: Routine, solutions: readonly Routine[], outline: Outline): string {
  const namesakes = solutions
    .filter(({ name }) => name === routine.name)
    .map(({ node }) => outline.statementOf(node));
  return [...outline.reachedFrom(routine.node, namesakes)].map(({ text }) => text).join('\n');
}

function parameterNames({ node }: Routine): string {
  const names = node.kind === 'function' ? parametersOf(node).flatMap(boundBy) : [];
  return names.map(({ text }) => text).join();
}
