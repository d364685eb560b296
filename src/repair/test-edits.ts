import { withoutParentheses, type Node } from '../source/tree.js';
import { operatorOf, partsOfTest, testOf } from './expression-edits.js';
import type { Scope } from './scope.js';

// Edits of the tests in `if`, loops and `?:`, drawn from the questions that this problem raises.

export function isTest(node: Node): boolean {
  return node.ancestors().some((outer) => {
    const test = testOf(outer);
    return test !== undefined && partsOfTest(test).includes(node);
  });
}

/** Whether a throw came before. */
export function countTests(place: Node, scope: Scope): string[] {
  const { dialect } = scope;
  const lengths = scope.listsAt(place).map((list) => dialect.length(list));
  const tests = ['> 0', '> 1', `${dialect.equals} 0`, `${dialect.equals} 1`];
  return [...lengths, ...scope.indexesAt(place).map(({ name }) => name)].flatMap((count) =>
    tests.map((test) => `${count} ${test}`),
  );
}

/** Whether a digit is a part of 10. */
function neighbourTests(place: Node, scope: Scope): string[] {
  const { dialect, source } = scope;
  const { equals, differs } = dialect;
  const prefersDouble = /script|python/.test(source.language) && /"[SDT*#]"/.test(source.text);
  const quote = prefersDouble ? '"' : dialect.quote;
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
      // Only Java and C++ mind an index before the start.
      const guarded = /java$|cpp/.test(source.language) ? `${index} > 0 && ${isOne}` : isOne;
      return [
        guarded,
        `${before} ${differs} ${quote}1${quote}`,
        `${next} ${equals} ${quote}0${quote}`,
        `${next} ${differs} ${quote}0${quote}`,
      ];
    }),
  );
}

/** A test that names the marks of a throw is what the branch is for, and stays. */
function namesMarks(test: Node): boolean {
  return test.walk().some(({ kind, text }) => kind === 'text' && /[SDT*#]/.test(text));
}

export function countTest(node: Node, scope: Scope): string[] {
  return isTest(node) && !namesMarks(node) ? countTests(node, scope) : [];
}

export function neighbourTest(node: Node, scope: Scope): string[] {
  return isTest(node) && !namesMarks(node) ? neighbourTests(node, scope) : [];
}

export function furtherTest(node: Node, scope: Scope): string[] {
  const owner = node.ancestors().find((outer) => testOf(outer) === node);
  if (!owner || namesMarks(node) || owner.kind === 'loop') return [];
  const { and } = scope.dialect;
  const isEither = /^(\|\||or)$/.test(operatorOf(node)?.text ?? '');
  const own = isEither ? `(${node.text})` : node.text;
  return [
    ...countTests(node, scope).map((test) => `${test} ${and} ${own}`),
    ...neighbourTests(node, scope).map((test) => `${own} ${and} ${test}`),
  ];
}

export function halfOfTest(node: Node): string[] {
  const isJoined = isTest(node) && partsOfTest(node).length > 1;
  return isJoined ? node.children.map((half) => withoutParentheses(half).text) : [];
}
