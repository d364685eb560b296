import { replace } from '../../syntax/edit.js';
import { statementAround } from '../../syntax/tree.js';
import { asBinding, asCall } from '../../syntax/views.js';
import type { Rule } from './rule.js';

/** `tokens = game.split('')`, and what mends its 10s → `tokens = game.match(/\d+|\D/g)` */
export const standardSplit: Rule = {
  name: 'standardSplit',
  cost: 3,
  controls: [],
  *changesAt(node, { scope, writer, dialect }) {
    const variable = node.kind === 'name' ? scope.variables.meantBy(node) : undefined;
    const list = variable?.at === node && scope.listOf(node);
    const declaration = list && statementAround(node);
    if (!declaration || declaration.kind === 'loop') return;
    const game = scope.gamesAt(declaration).find(({ holds }) => holds === 'text');
    if (!game) return;
    // In `deque(game)`, only `game` gives way, so that the list keeps its type.
    const given = asBinding(node.parent)?.value;
    const value = asCall(given, 'wrapsList')?.args[0] ?? given;
    const later = declaration.parent?.children.filter(({ start }) => start > declaration.start);
    const fillers = later?.filter((statement) => scope.changes(statement, variable)) ?? [];
    const { text } = writer.source;

    for (const pieces of scope.observed.piecesMeantFor(variable)) {
      const splitter = dialect.splitter(pieces, list, game.name, text);
      // What the standard code makes needless goes too, so the larger change is tried first.
      for (let count = Math.min(2, fillers.length); splitter && count >= 0; count--) {
        const [first] = fillers.slice(0, count);
        const removals = fillers.slice(0, count).map((filler) => writer.removing(filler));
        if ('statements' in splitter) {
          if (first) yield [writer.replacing([first], splitter.statements), ...removals.slice(1)];
        } else if (value) {
          yield [replace(value, splitter.value), ...removals];
        }
      }
    }
  },
};
