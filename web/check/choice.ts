import type { Attempt } from '../../src/check/load/attempts.js';
import type { Code } from './code.js';

/** Which of a text's functions or attempts to judge. With neither, the judge decides. */
export interface Target {
  readonly function?: string;
  readonly line?: number;
}

/** A target, and the code that the user chose it in. */
export interface Choice extends Target {
  readonly code: Code;
}

/** What has become of a choice, in code that may have been edited since. */
export async function targetIn(
  code: Code,
  choice: Choice | null,
  attemptsIn: (code: Code) => Promise<readonly Attempt[]>,
): Promise<Target> {
  if (choice === null) return {};
  if (choice.function !== undefined) {
    const ownName = choice.function.split('.').at(-1)!;
    const isThere = code.text.split(/[^\p{L}\d_$]/u).includes(ownName);
    return isThere ? { function: choice.function } : {};
  }
  const [before, now] = [await attemptsIn(choice.code), await attemptsIn(code)];
  const place = before.findIndex(({ line }) => line === choice.line);
  if (before.length === now.length) return { line: now[place]?.line };
  const [namesake, another] = now.filter(({ name }) => name === before[place]?.name);
  return another ? {} : { line: namesake?.line };
}
