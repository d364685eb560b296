import { asEquality, asJoin, isCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { holderOf } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { asCall, asOperation, integerOf } from '../../syntax/views.js';
import type { Rule } from './rule.js';

/** `if (last != 0)` → `if (count > 0)`, and `if (Number(c))` → `if (!isNaN(c))`. A throw may be worth 0. */
export const zeroCounts: Rule = {
  name: 'zeroCounts',
  cost: 2.4,
  controls: [false],
  *changesAt(node, { scope, dialect }) {
    if (!isCondition(node) || asJoin(node)) return;
    const [character] = asCall(node, 'makesNumber')?.args ?? [];
    const isDigit = character && dialect.isDigit(character.text);
    if (isDigit) yield isDigit;

    const { value, isZero } = testForZero(node);
    const name = holderOf(value)?.text;
    const scores = scope.scoresAt(node);
    const holders = value.kind === 'name' ? scope.amountsAt(node) : scores;
    if (!value.hasKind('name', 'element') || !holders.some((own) => own.name === name)) return;
    const rest = asJoin(node.parent) && node.parent?.children.find((part) => part !== node);
    if (node.parent && rest) yield [replace(node.parent, rest.text)];
    const lengths = scores.map((list) => dialect.length(list));
    for (const count of [...lengths, ...scope.indexesAt(node).map((index) => index.name)])
      yield `${count} ${isZero ? dialect.equals : '>'} 0`;
  },
};

/** What a condition compares with 0, in so many words or not, and whether it holds for 0. */
function testForZero(condition: Node): { value: Node; isZero: boolean } {
  const comparison = asEquality(condition) ?? asOperation(condition, '>');
  if (comparison && integerOf(comparison.right) === 0)
    return { value: comparison.left, isZero: asEquality(condition)?.isEqual ?? false };
  const negated = condition.kind === 'unary' ? condition.children.at(-1) : undefined;
  return { value: negated ?? condition, isZero: negated !== undefined };
}
