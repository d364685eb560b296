import type { Host } from '../../run/host.js';
import { attemptsIn } from '../../syntax/attempts.js';
import { isFenced } from '../../syntax/damage.js';
import { Outline } from '../../syntax/outline.js';
import type { Routine } from '../../syntax/syntax.js';
import { definitionOf } from '../../syntax/tree.js';
import type { Settings } from '../options.js';
import { Copy, type Submission } from './copy.js';
import { solutionBlocks } from './post.js';

/** One of a file's solutions. */
export interface Attempt {
  readonly name: string;
  readonly line: number;
  /** The lines that pick it: its definition, or the whole block of a post. */
  readonly first: number;
  readonly last: number;
  /** Another attempt calls it, so it may be only a helper with a name like a solution's. */
  readonly isCalled: boolean;
}

/** Nothing is run to find them. */
export async function listAttempts(
  submission: Submission,
  settings: Settings,
  { readGrammar }: Host,
): Promise<Attempt[]> {
  const copyAt = (line?: number): Copy => new Copy(submission, { ...settings, line }, readGrammar);
  const isPost = submission.language === 'post' || isFenced(await copyAt().read());
  if (!isPost) return attemptsOf(copyAt());

  const attempts: Attempt[] = [];
  for (const block of await solutionBlocks(submission.text, undefined, readGrammar)) {
    const found = await attemptsOf(copyAt(block.line));
    const whole = found.length === 1 ? { first: block.line, last: block.lastLine } : {};
    attempts.push(...found.map((attempt) => ({ ...attempt, ...whole })));
  }
  return attempts;
}

async function attemptsOf(copy: Copy): Promise<Attempt[]> {
  let source = await copy.read();
  if ((source.root.hasError || isFenced(source)) && (await copy.mend())) source = await copy.read();
  const outline = new Outline(source);
  const routines = attemptsIn(outline);
  const calls = (caller: Routine, callee: Routine): boolean =>
    caller.name !== callee.name &&
    (outline.mentions(caller.node, callee.name) || outline.hasInTable(caller, callee));
  return routines.map((routine) => {
    const { line: first, lastLine: last } = definitionOf(routine.node);
    const { name, node } = routine;
    const isCalled = routines.some((caller) => calls(caller, routine));
    return { name, line: node.line, first, last, isCalled };
  });
}
