import { attemptAt, ofOtherProblems } from './attempts.js';
import { canRun, entryPoints, prefer } from './candidates.js';
import { SOLUTION_HEAD } from './likeness.js';
import type { Outline } from './outline.js';
import { CannotRun } from './reason.js';
import type { Routine, Source } from './syntax.js';
import { lineAt } from './tree.js';

export interface Chosen {
  readonly target: Routine;
  /** An earlier definition has the same name. */
  readonly isRedefined: boolean;
}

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
  const foreign = ofOtherProblems(best, outline);
  best = prefer(best, (routine) => !foreign.includes(routine));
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

/** The shortest names that tell the routines apart. */
function labels(routines: readonly Routine[]): string[] {
  const isShared = (routine: Routine): boolean =>
    routines.some(({ name, owner }) => name === routine.name && owner !== routine.owner);
  return [
    ...new Set(routines.map((routine) => (isShared(routine) ? fullName(routine) : routine.name))),
  ];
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
