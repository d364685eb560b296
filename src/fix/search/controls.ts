import type { Dialect } from '../../languages/dialect.js';
import { asEquality, deciderOf, isCondition } from '../../syntax/conditions.js';
import { replace, type Edit } from '../../syntax/edit.js';
import { contains, statementAround, type Node } from '../../syntax/tree.js';
import { asOperation } from '../../syntax/views.js';
import type { Rule } from '../rules/rule.js';

/**
 * Each control is a change with one edited condition made constant, or with the edited statement
 * made to do nothing. If it does as well as the change, the change only works by accident.
 */
export function controlsFor(
  node: Node,
  edits: readonly Edit[],
  { controls = [true, false] }: Rule,
  dialect: Dialect,
): Edit[][] {
  const instead = (part: Node, code: string): Edit[] => [
    ...edits.filter((edit) => !contains(part, edit)),
    replace(part, code),
  ];
  const root = node.ancestors().at(-1) ?? node;
  const conditions = new Set(edits.flatMap((edit) => conditionAt(edit, root) ?? []));
  const constant = [...conditions].flatMap((condition) =>
    controls
      .filter((outcome) => !outcome || !isLastOfChain(condition))
      .map((outcome) => instead(condition, dialect.truth(outcome))),
  );
  const statement = statementAround(node);
  const isReplaced = (part: Node): boolean => edits.some((edit) => contains(edit, part));
  const pair = statement?.next ? [statement, statement.next] : [];
  // To swap two statements may only put one of them where it has no effect.
  const idle = pair.every(isReplaced) ? pair.map((part) => [replace(part, dialect.nothing)]) : [];
  if (idle.length > 0 && controls.includes(false)) return [...constant, ...idle];

  const canIdle = statement?.kind === 'simple' && controls.includes(false);
  const isEdited = canIdle && edits.some((edit) => contains(statement, edit));
  return isEdited ? [...constant, instead(statement, dialect.nothing)] : constant;
}

/** The smallest condition, part of one, or comparison that an edit lies in. */
function conditionAt(edit: Edit, root: Node): Node | undefined {
  const around = root.walk((node) => contains(node, edit)).filter((node) => contains(node, edit));
  return around.findLast(
    (node) => isCondition(node) || asEquality(node) || asOperation(node, '<', '<=', '>', '>='),
  );
}

/** The test of a last `else if` often holds whenever it is reached, and that is no accident. */
function isLastOfChain(condition: Node): boolean {
  const branch = deciderOf(condition);
  if (branch?.kind === 'elif') return !branch.next;
  const isChained = branch?.field === 'alternative' || !!branch?.isIn('else');
  return branch?.kind === 'if' && isChained && !branch.get('alternative');
}
