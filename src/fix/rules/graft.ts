import type { PIECES } from '../../languages/idioms.js';
import { insert, replace } from '../../syntax/edit.js';
import { partsOfCall } from '../../syntax/names.js';
import { isStatement, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import type { Execution } from '../../trace/lead/execution.js';
import { truthOf, type RoleName } from '../../trace/lead/roles.js';
import { spells } from '../../trace/lead/spelling.js';
import { readValue } from '../../trace/record/values.js';
import type { Change, Kit } from './rule.js';

const ROLES: Record<keyof typeof PIECES, RoleName> = {
  tokens: 'tokens',
  throws: 'throws',
  points: 'all-points',
  marks: 'all-marks',
};
/** A list was meant to hold some pieces if it did on this share of the games that pass. */
const MOST_GAMES = 0.9;

function heldOn({ events, throws }: Execution, { at }: Variable, role: RoleName): boolean {
  const truth = truthOf(role, throws);
  const changes = events.flatMap((moment) => moment.writes);
  return changes.some(
    ({ variable, value }) => variable.at === at && spells(readValue(value), truth, 0),
  );
}

/** The lines that cut the game into a list give way to the standard ones. */
export function graft(node: Node, { scope, writer, idioms }: Kit): Change[] {
  const variable = node.kind === 'name' ? scope.variables.meantBy(node) : undefined;
  const list = variable?.at === node ? scope.asList(variable) : undefined;
  const declaration = node.ancestors().find(isStatement);
  const [failing, ...passing] = scope.plays;
  if (!list || !declaration || declaration.kind === 'loop' || passing.length === 0) return [];
  const [game] = scope.gamesAt(declaration).filter(({ holds }) => holds === 'text');
  const given = node.parent!.get('value', 'right');
  // A deque stays one.
  const value = given?.text.includes('deque(') ? partsOfCall(given).args[0] : given;
  const later = declaration.parent!.children.filter(({ start }) => start > declaration.start);
  const writers = scope.writersOf(variable!, later);

  return (Object.keys(ROLES) as (keyof typeof ROLES)[]).flatMap((pieces) => {
    const held = passing.filter((play) => heldOn(play, variable!, ROLES[pieces]));
    // A list that was right, and was then read wrongly, is not at fault.
    const isInnocent =
      heldOn(failing!, variable!, ROLES[pieces]) && failing!.events.at(-1)?.probe.kind === 'return';
    if (!game || isInnocent || held.length < MOST_GAMES * passing.length) return [];
    const splitter = idioms.splitter(pieces, list, game.name, writer.source.text);
    if (!splitter) return [];
    // What the standard line makes needless goes too, so the larger graft is tried first.
    return [2, 1, 0].flatMap((count): Change[] => {
      const replaced = writers.slice(0, count);
      if (replaced.length < count) return [];
      const removals = replaced.map((one) => writer.removing(one));
      if ('statements' in splitter)
        return count > 0
          ? [[writer.replacing([replaced[0]!], splitter.statements), ...removals.slice(1)]]
          : [];
      const imports = splitter.needs
        ? [insert(writer.source.root.children[0]!.start, `${splitter.needs}\n`)]
        : [];
      return value
        ? [[...imports, { ...replace(value, splitter.value), isValue: count === 0 }, ...removals]]
        : [];
    });
  });
}
