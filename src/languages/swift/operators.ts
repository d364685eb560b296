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
    node.hasKind('binary', 'unary', 'choice') || (isPostfix(node) && isOperation(node.tokens[0]!))
  );
}

export function withPrecedence(node: Node): Node {
  const { role } = node;
  const built = build(flatten(node));
  built.role = role;
  return built;
}

function isPostfix(node: Node): boolean {
  return node.hasKind('call', 'member') || node.is('postfix_expression');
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
  const inRole = (role: string, some: Node[]): Node => Object.assign(build(some), { role });
  const question = parts.findIndex(({ text }) => text === '?');
  const colon = parts.findIndex(({ text }) => text === ':');
  if (question > 0 && colon > question) {
    const condition = inRole('condition', parts.slice(0, question));
    const ifTrue = inRole('consequence', parts.slice(question + 1, colon));
    const ifFalse = inRole('alternative', parts.slice(colon + 1));
    return Node.holding([condition, parts[question]!, ifTrue, parts[colon]!, ifFalse], 'choice');
  }

  const isBetween = (at: number): boolean =>
    at > 0 && at < parts.length - 1 && !isOperator(parts[at - 1]!);
  for (const level of PRECEDENCE) {
    const at = parts.findLastIndex((part, index) => level.includes(part.text) && isBetween(index));
    if (at < 0) continue;
    const [left, right] = [
      inRole('left', parts.slice(0, at)),
      inRole('right', parts.slice(at + 1)),
    ];
    return Node.holding([left, parts[at]!, right], 'binary');
  }
  return Node.holding(parts, parts.length === 2 ? 'unary' : undefined);
}
