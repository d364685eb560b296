import { Obstacle } from '../trial/obstacle.js';
import type { Warning } from '../trial/report.js';

/** Something in a file that has a name, and might be the function to judge. */
export interface Routine {
  readonly name: string;
  /** The class or object around it, if any. */
  readonly owner: string | null;
  readonly line: number;
  /** False where its types show that it cannot be called with a game. */
  readonly takesGame?: boolean;
  /** It takes one text and gives a value, as far as its language lets us see. */
  readonly fits: boolean;
  /** The names that it refers to. */
  readonly uses: readonly string[];
}

export interface Choice<R extends Routine> {
  readonly target: R;
  readonly warnings: readonly Warning[];
  /** Other solutions in the same file. */
  readonly rivals: readonly R[];
}

const fullName = ({ owner, name }: Routine): string => (owner === null ? name : `${owner}.${name}`);

/** Picks the wanted function, or `solution`, or else the only one that fits. */
export function choose<R extends Routine>(
  routines: readonly R[],
  wanted: string | undefined,
): Choice<R> {
  const name = wanted ?? 'solution';
  const entries = entryPoints(routines);
  const named = routines.filter(
    (one) => one.takesGame !== false && (one.name === name || fullName(one) === name),
  );
  const pool = named.length === 0 && wanted === undefined ? entries : named;
  const best = prefer(
    prefer(pool, ({ owner }) => named.length > 0 && owner === null),
    ({ owner }) => named.length > 0 && owner === 'Solution',
  );

  const target = best.at(-1);
  if (target === undefined) {
    throw new Obstacle({
      code: 'no-function',
      wanted: wanted ?? null,
      candidates: labels(entries),
    });
  }
  if (labels(best).length > 1)
    throw new Obstacle({ code: 'several-functions', candidates: labels(best) });
  return {
    target,
    warnings:
      best.filter(({ fits }) => fits).length > 1 ? [{ code: 'redefined', line: target.line }] : [],
    rivals: entries.filter(
      (entry) => !reachedFrom([target], routines).has(entry.name) && entry.name !== target.name,
    ),
  };
}

function prefer<R>(all: readonly R[], test: (one: R) => boolean): readonly R[] {
  return all.some(test) ? all.filter(test) : all;
}

/** The shortest names that tell the routines apart. */
function labels(routines: readonly Routine[]): string[] {
  const isShared = (one: Routine): boolean =>
    routines.some(({ name, owner }) => name === one.name && owner !== one.owner);
  return [
    ...new Set(routines.map((routine) => (isShared(routine) ? fullName(routine) : routine.name))),
  ];
}

/** A function that fits, but serves another that fits, is only a helper. */
function entryPoints<R extends Routine>(routines: readonly R[]): readonly R[] {
  const fitting = routines.filter(({ fits, name }) => fits && name !== 'main');
  const helpers = reachedFrom(fitting, routines);
  return prefer(fitting, ({ name }) => !helpers.has(name));
}

/** The names that these routines refer to, directly or not. Calling oneself does not count. */
function reachedFrom(starts: readonly Routine[], routines: readonly Routine[]): Set<string> {
  const others = ({ name, uses }: Routine): string[] => uses.filter((use) => use !== name);
  const usesOf = new Map<string, string[]>();
  for (const routine of routines)
    usesOf.set(routine.name, [...(usesOf.get(routine.name) ?? []), ...others(routine)]);
  const reached = new Set(starts.flatMap(others));
  for (const name of reached) for (const use of usesOf.get(name) ?? []) reached.add(use);
  return reached;
}
