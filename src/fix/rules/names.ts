import { conditionAround, deciderOf } from '../../syntax/conditions.js';
import { isVariable } from '../../syntax/names.js';
import { asBinding, asCall, asOperation, integerOf } from '../../syntax/views.js';
import type { Rule } from './rule.js';

const SHORTEST_GAME = '1S1S1S'.length;

/** `game.replace('10', 'X')` → `game.replaceAll('10', 'X')` */
export const otherMethod: Rule = {
  name: 'otherMethod',
  cost: 1,
  *changesAt(node) {
    const { mixedUp } = node.file.library;
    if (asCall(node.enclosing('call'))?.name === node && Object.hasOwn(mixedUp, node.text))
      yield* mixedUp[node.text]?.split(' ') ?? [];
  },
};

/** `scores[i]` → `scores[count]`: another variable that holds the same kind of thing. */
export const otherVariable: Rule = {
  name: 'otherVariable',
  cost: 4,
  keepsToLead: true,
  *changesAt(node, { scope }) {
    if (!isVariable(node) || scope.variables.meantBy(node)?.at === node) return;
    const kinds = [
      scope.indexesAt(node),
      scope.amountsAt(node),
      scope.piecesAt(node),
      scope.scoresAt(node),
    ];
    const alike = kinds.find((kind) => kind.some(({ name }) => name === node.text));
    for (const { name } of alike ?? []) if (name !== node.text) yield name;
  },
};

/** `size = len(items)`, and later `i < size` → `i < len(items)`, as the list may have changed. So may `i < 9`. */
export const freshLength: Rule = {
  name: 'freshLength',
  cost: 1,
  *changesAt(node, { scope, dialect }) {
    const isBound = node.field === 'right' && asOperation(node.parent, '<');
    if (isBound && deciderOf(node)?.kind === 'loop' && (integerOf(node) ?? 0) >= SHORTEST_GAME)
      yield* scope.gamesAt(node).map((game) => dialect.length(game));
    if (!isVariable(node) || !conditionAround(node)) return;
    const value = asBinding(scope.variables.meantBy(node)?.at.parent)?.value;
    if (value?.walk().some((part) => part.means('measures'))) yield value.text;
  },
};
