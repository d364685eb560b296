import { withoutParentheses, type Node } from '../source/tree.js';
import { conditionOf, isCondition, operatorOf, partsOfCondition } from '../source/conditions.js';
import type { Scope } from './scope.js';

// Edits of the conditions in `if`, loops and `?:`, drawn from the questions that this problem raises.

/** Whether a throw came before. */
export function countConditions(place: Node, scope: Scope): string[] {
  const { dialect } = scope;
  const lengths = scope.listsAt(place).map((list) => dialect.length(list));
  const conditions = ['> 0', '> 1', `${dialect.equals} 0`, `${dialect.equals} 1`];
  return [...lengths, ...scope.indexesAt(place).map(({ name }) => name)].flatMap((count) =>
    conditions.map((condition) => `${count} ${condition}`),
  );
}

/** Whether a digit is a part of 10. */
function neighbourConditions(place: Node, scope: Scope): string[] {
  const { dialect, source } = scope;
  const { equals, differs } = dialect;
  const quote = [...dialect.quotes].findLast((one) => source.text.includes(`${one}*${one}`)) ?? "'";
  const indexes = scope.indexesAt(place).map(({ name }) => name);
  const texts = scope
    .listsAt(place)
    .filter(({ type }) => !/\b(int|Integer|long|double)\b/.test(type));

  return texts.flatMap((text) =>
    indexes.flatMap((index) => {
      const [before, next] = [
        dialect.item(text, `${index} - 1`),
        dialect.item(text, `${index} + 1`),
      ];
      const isOne = `${before} ${equals} ${quote}1${quote}`;
      const guarded = dialect.mindsBounds ? `${index} > 0 && ${isOne}` : isOne;
      return [
        guarded,
        `${before} ${differs} ${quote}1${quote}`,
        `${next} ${equals} ${quote}0${quote}`,
        `${next} ${differs} ${quote}0${quote}`,
      ];
    }),
  );
}

/** A condition that names the marks of a throw is what the branch is for, and stays. */
function namesMarks(condition: Node): boolean {
  return condition.walk().some(({ kind, text }) => kind === 'text' && /[SDT*#]/.test(text));
}

export function countCondition(node: Node, scope: Scope): string[] {
  return isCondition(node) && !namesMarks(node) ? countConditions(node, scope) : [];
}

export function neighbourCondition(node: Node, scope: Scope): string[] {
  return isCondition(node) && !namesMarks(node) ? neighbourConditions(node, scope) : [];
}

export function furtherCondition(node: Node, scope: Scope): string[] {
  const owner = node.ancestors().find((outer) => conditionOf(outer) === node);
  if (!owner || namesMarks(node) || owner.kind === 'loop') return [];
  const { and } = scope.dialect;
  const isEither = /^(\|\||or)$/.test(operatorOf(node)?.text ?? '');
  const own = isEither ? `(${node.text})` : node.text;
  return [
    ...countConditions(node, scope).map((condition) => `${condition} ${and} ${own}`),
    ...neighbourConditions(node, scope).map((condition) => `${own} ${and} ${condition}`),
  ];
}

export function halfOfCondition(node: Node): string[] {
  const isJoined = isCondition(node) && partsOfCondition(node).length > 1;
  return isJoined ? node.children.map((half) => withoutParentheses(half).text) : [];
}
