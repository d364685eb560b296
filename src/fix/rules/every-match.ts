import { atStartOf } from '../../observe/record/statements.js';
import { replace } from '../../syntax/edit.js';
import type { Node } from '../../syntax/tree.js';
import { asBinding, asCall, asIf } from '../../syntax/views.js';
import { hasLiteral, type Rule } from './rule.js';
import { statementsOf } from './writer.js';

/** `if '10' in game:` → `while '10' in game:`. What was done for the first 10 or `#` is done for each. */
export const everyMatch: Rule = {
  name: 'everyMatch',
  cost: 1,
  controls: [],
  *changesAt(node, { scope, writer, dialect }) {
    const branch = node.kind === 'if' && node.field !== 'alternative' && asIf(node);
    if (!branch || !branch.condition || branch.otherwise) return;
    const [keyword] = node.tokens;
    const last = statementsOf(branch.body).at(-1);
    if (!keyword || !last) return;
    const caps = atStartOf(dialect, branch.body, dialect.turn);
    const asLoop = [replace(keyword, 'while'), ...caps.map((cap) => ({ ...cap, isCap: true }))];
    if (hasLiteral(branch.condition, '10')) yield asLoop;

    // The place was found beforehand, and must be found again after each turn.
    for (const { name, at } of scope.variables.usedIn(branch.condition)) {
      const finding = asBinding(at.parent)?.value;
      if (!finding || !hasLiteral(finding, '10', '*', '#')) continue;
      const keywords = at.enclosing('declaration')?.tokens.slice(0, 1) ?? [];
      const constants = keywords.filter(({ text }) => dialect.asVariable(text) !== text);
      for (const again of findingsAfter(finding, name))
        yield [
          ...asLoop,
          writer.after(last, `${name} = ${again}${writer.end}`),
          ...constants.map((constant) => replace(constant, dialect.asVariable(constant.text))),
        ];
    }
  },
};

/** A 10 may be gone once it has been seen to. Otherwise the search must go on behind its last find. */
function findingsAfter(finding: Node, place: string): string[] {
  const same = hasLiteral(finding, '10') ? [finding.text] : [];
  if (asCall(finding, 'finds')?.args.length !== 1) return same;
  return [...same, `${finding.text.slice(0, -1)}, ${place} + 1)`];
}
