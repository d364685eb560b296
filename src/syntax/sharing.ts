import { addTo } from '../text/collections.js';
import { solutionsIn } from './attempts.js';
import { declaredBy } from './names.js';
import type { Outline } from './outline.js';
import { declarationIn, isolate } from './rivals.js';
import type { Routine } from './syntax.js';
import { contains, type Node } from './tree.js';

/** What the other solutions of a file need. */
export interface Sharing {
  readonly ofOthers: readonly Node[];
  /** Those of them that this solution needs too. */
  readonly shared: readonly Node[];
}

/** A solution that calls this one, or that this one calls, is a part of it and no other. */
export function sharingOf(own: Node, outline: Outline): Sharing {
  const solutions = solutionsIn(outline);
  const target = solutions.find(({ node }) => node.start === own.start);
  if (!target) return { ofOthers: [], shared: [] };
  const calls = (caller: Routine, callee: Routine): boolean =>
    caller.name !== callee.name && outline.leadsTo(caller.node, callee);
  const ofOthers = solutions
    .filter((other) => other !== target && !calls(other, target) && !calls(target, other))
    .flatMap((other) => needsOf(other, solutions, outline));
  if (ofOthers.length === 0) return { ofOthers, shared: [] };
  const shared = needsOf(target, solutions, outline).filter((node) => ofOthers.includes(node));
  return { ofOthers, shared: shared.filter(({ kind }) => kind !== 'import') };
}

/** An attempt's statement, and the definitions that it gets when it is judged. */
function needsOf(attempt: Routine, solutions: readonly Routine[], outline: Outline): Node[] {
  const { rivals } = isolate(attempt, outline);
  const left = outline.statements.filter((node) => !rivals.some((gone) => contains(gone, node)));
  const namesakes = new Map<string, Node[]>();
  for (const node of left)
    addTo(namesakes, declaredBy(declarationIn(node) ?? node)[0]?.text ?? '', node);
  namesakes.delete('');
  const hidden = [...namesakes.values()].flatMap((group) =>
    group.filter((node) => group.some((rival) => hides(rival, node, attempt, outline))),
  );
  const lost = [...outline.statements.filter((node) => !left.includes(node)), ...hidden];
  const holders = solutions.map(({ node }) => outline.statementOf(node));
  return [...outline.reachedFrom(outline.statementOf(attempt.node), [...holders, ...lost])];
}

/** Of two definitions of a name, an attempt gets that of its own class or, in a script, the later. */
function hides(rival: Node, statement: Node, attempt: Routine, { source }: Outline): boolean {
  const [owner, rivalOwner] = [statement.enclosing('class'), rival.enclosing('class')];
  if (owner !== rivalOwner) return rivalOwner === attempt.node.enclosing('class');
  return source.syntax.isScript && rival.start > statement.start;
}
