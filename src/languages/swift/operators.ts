import type { Field } from '../../syntax/kinds.js';
import { Node } from '../../syntax/tree.js';

// The grammar ignores precedence: it reads `a == b && c` as `a == (b && c)`, and `a + f(x)` as
// `(a + f)(x)`. A chain of operators is therefore laid flat, and built again.

/** The loosest first. */
const PRECEDENCE = [
  '||',
  '&&',
  '== != < > <= >= === !== ~=',
  '??',
  '... ..<',
  '+ - | ^',
  '* / % &',
  '<< >>',
].map((level) => level.split(' '));

export function isOperation(node: Node): boolean {
  if (node.hasError) return false;
  return (
    node.hasKind('binary', 'unary', 'ternary') || (isPostfix(node) && isOperation(node.tokens[0]!))
  );
}

export function withPrecedence(node: Node): Node {
  const { field } = node;
  const built = build(flatten(node));
  built.field = field;
  return built;
}

function isPostfix(node: Node): boolean {
  return node.hasKind('call', 'member', 'unwrap');
}

/** Operands and operators, in the order of the text. */
function flatten(node: Node): Node[] {
  if (!isOperation(node)) return [node];
  if (!isPostfix(node)) return node.tokens.flatMap(flatten);
  const [head, ...suffixes] = node.tokens;
  const parts = flatten(head!);
  return parts.with(-1, Node.holding([parts.at(-1)!, ...suffixes], node.kind));
}

function isOperator(part: Node): boolean {
  return !part.isNamed ? !/^\w/.test(part.text) : part.is('bang', 'custom_operator');
}

function build(parts: Node[]): Node {
  if (parts.length === 1) return parts[0]!;
  const inField = (field: Field, some: Node[]): Node => Object.assign(build(some), { field });
  const question = parts.findIndex(({ text }) => text === '?');
  const colon = parts.findIndex(({ text }) => text === ':');
  if (question > 0 && colon > question) {
    const condition = inField('condition', parts.slice(0, question));
    const ifTrue = inField('consequence', parts.slice(question + 1, colon));
    const ifFalse = inField('alternative', parts.slice(colon + 1));
    return Node.holding([condition, parts[question]!, ifTrue, parts[colon]!, ifFalse], 'ternary');
  }

  const isBetween = (at: number): boolean =>
    at > 0 && at < parts.length - 1 && !isOperator(parts[at - 1]!);
  for (const level of PRECEDENCE) {
    const at = parts.findLastIndex((part, index) => level.includes(part.text) && isBetween(index));
    if (at < 0) continue;
    const left = inField('left', parts.slice(0, at));
    const right = inField('right', parts.slice(at + 1));
    // The grammar takes some operators, such as `>=`, for custom ones, and those are named.
    const operator = Object.assign(parts[at]!, { isNamed: false });
    return Node.holding([left, operator, right], 'binary');
  }
  return Node.holding(parts, parts.length === 2 ? 'unary' : undefined);
}
