import { addTo } from '../text/collections.js';
import { attemptsIn } from './attempts.js';
import { declaredBy, parametersOf } from './names.js';
import { isDefinition, type Outline } from './outline.js';
import type { Routine } from './syntax.js';
import { definitionOf, type Node } from './tree.js';

/**
 * What must go so that one attempt can be judged: the other definitions of its name, and theirs of
 * the helpers that stand more than once. Nothing, if no other attempt takes its place.
 */
export function rivalsOf(attempt: Routine, outline: Outline): Node[] {
  const holders = ({ node }: Routine): Node[] =>
    [node, ...node.ancestors().filter(({ kind }) => kind === 'class')].map(definitionOf);
  const namesakes = attemptsIn(outline).filter(
    ({ name, owner }) => name === attempt.name && owner === attempt.owner,
  );
  // The attempts stand side by side as functions, or else the classes around them do.
  const definitions = [...new Set(namesakes.flatMap(holders))];
  const beside = (mine: Node): Node[] => definitions.filter(({ parent }) => parent === mine.parent);
  const own = holders(attempt).find((mine) => beside(mine).length > 1);
  if (!own) return [];
  const all = beside(own);

  const others = own.parent!.children.filter((child) => !all.includes(child));
  const helpers = groupedByName(others, outline).flatMap((group) => {
    // As many as there are attempts: each has its own. Otherwise it is the last one above.
    const isPaired = group.length === all.length;
    if (!isPaired && !group.every(isDefinition)) return [];
    const above = group.findLast((helper) => helper.start < own.start) ?? group[0];
    const kept = isPaired ? group[all.indexOf(own)] : above;
    return group.filter((helper) => helper !== kept);
  });
  return [...all.filter((rival) => rival !== own), ...helpers];
}

/** Where a language has types, overloads are not the same name. */
function groupedByName(statements: readonly Node[], { source }: Outline): Node[][] {
  const groups = new Map<string, Node[]>();
  for (const statement of statements.filter((node) => !node.hasKind('import', 'loop', 'if'))) {
    const definition = statement.ownNodes().find((node) => declaredBy(node).length > 0);
    if (!definition || definition.enclosing('block') !== statement.enclosing('block')) continue;
    const isOverloadable = definition.kind === 'function' && !source.syntax.isScript;
    const types = isOverloadable
      ? parametersOf(definition).map((parameter) => parameter.get('type')?.text)
      : [];
    const key = [...declaredBy(definition).map(({ text }) => text), ...types].join();
    addTo(groups, key, statement);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
