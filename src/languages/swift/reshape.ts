import type { Field } from '../../syntax/kinds.js';
import { boundBy } from '../../syntax/names.js';
import { Node, isStatement } from '../../syntax/tree.js';
import { isOperation, withPrecedence } from './operators.js';

// Swift's grammar is unlike the others. This gives its tree the shape that shared code knows.

export function reshape(node: Node): void {
  if (node.parent === null) tidy(node, false);
}

function tidy(node: Node, isInChain: boolean): void {
  if (!isInChain)
    node.setTokens(
      node.tokens.map((token) => (isOperation(token) ? withPrecedence(token) : token)),
    );
  for (const child of node.children) tidy(child, child.hasKind('binary', 'unary', 'ternary'));

  if (node.is('navigation_suffix')) node.children.forEach((name) => (name.kind = 'property'));
  if (node.is('value_argument') && node.get('name')) node.kind = 'pair';
  if (node.is('pattern') && node.children.length > 1) node.kind = 'unpacking';
  if (node.is('tuple_expression'))
    node.kind = node.children.length === 1 ? 'parentheses' : 'unpacking';
  if (node.is('control_transfer_statement'))
    node.kind = node.hasToken('return') ? 'return' : 'jump';
  if (node.is('lambda_literal')) tidyClosure(node);
  if (!node.hasKind('block', 'function')) groupBraces(node);
  node.setTokens(node.tokens.flatMap(unwrapped));

  if (node.kind === 'block') node.setTokens(node.tokens.map(asStatement));
  if (node.kind === 'call') tidyCall(node);
  if (node.kind === 'declaration') groupDeclarators(node);
  if (node.kind === 'parameter') for (const type of node.all('name').slice(1)) type.field = 'type';
  if (node.kind === 'assignment') {
    node.renameField('target', 'left');
    node.renameField('result', 'right');
  }
  if (node.kind === 'loop') node.renameField('collection', 'right');
  if (node.kind === 'switch') node.renameField('expr', 'condition');
  if (node.get('bound_identifier') && node.get('condition')) tidyBindings(node);
}

/** Some nodes only stand between a parent and its real parts. */
function unwrapped(node: Node): Node[] {
  const isSuffix = node.is('navigation_suffix', 'call_suffix');
  const isWrapper = isSuffix || node.is('directly_assignable_expression', 'statements');
  const isPlain = node.is('pattern', 'value_argument') && node.tokens.length === 1;
  if (!isWrapper && !isPlain) return [node];
  if (node.tokens.length === 1) node.tokens[0]!.field = node.field;
  return node.tokens;
}

function asStatement(node: Node): Node {
  const isOther = !node.isNamed || node.hasKind('function', 'class', 'label') || isStatement(node);
  const isExpression = node.kind !== undefined || node.is('try_expression');
  return isOther || !isExpression ? node : Node.holding([node], 'simple');
}

function blockOf(tokens: Node[], field: Field): Node {
  const block = Node.holding(tokens.flatMap(unwrapped), 'block', field);
  return block.setTokens(block.tokens.map(asStatement));
}

function groupBraces(node: Node): void {
  if (!node.hasKind('if', 'loop', 'statement', 'handler')) return;
  const tokens = [...node.tokens];
  const fields: Field[] = node.kind === 'if' ? ['consequence', 'alternative'] : ['body'];
  for (const field of fields) {
    const start = tokens.findIndex(({ text }) => text === '{');
    const end = tokens.findIndex(({ text }) => text === '}') + 1;
    if (start >= 0 && end > start)
      tokens.splice(start, end - start, blockOf(tokens.slice(start, end), field));
  }
  const last = tokens.at(-1);
  if (last?.kind === 'if') last.field = 'alternative';
  node.setTokens(tokens);
}

function tidyClosure(node: Node): void {
  const signature = node.get('type')?.walk() ?? [];
  const parameters = signature.filter(({ kind }) => kind === 'parameter');
  node.setTokens(
    node.tokens.flatMap((token) => {
      if (token.field === 'type') return parameters;
      return token.is('statements') ? blockOf([token], 'body') : token;
    }),
  );
}

function tidyCall(node: Node): void {
  const [callee, list] = node.children;
  const isSubscript = list?.text.startsWith('[');
  if (isSubscript) node.kind = 'element';
  else callee!.field = 'function';
  if (list?.kind === 'arguments') list.field = isSubscript ? 'indices' : 'arguments';
}

function groupDeclarators(node: Node): void {
  const head: Node[] = [];
  const groups: Node[][] = [];
  for (const token of node.tokens) {
    if (token.field === 'name') groups.push([]);
    if (token.is('type_annotation')) token.field = 'type';
    if (token.text !== ',') (groups.at(-1) ?? head).push(token);
  }
  node.setTokens([...head, ...groups.map((tokens) => Node.holding(tokens, 'declarator'))]);
}

/** In `if let points = Int(text)`, neither side of the `=` is a condition. */
function tidyBindings(node: Node): void {
  node.declares = node.all('bound_identifier').flatMap(boundBy);
  node.tokens.forEach((token, index) => {
    const isPart = token.text === '=' || node.tokens[index - 1]?.text === '=';
    if (isPart || token.is('value_binding_pattern')) token.field = null;
  });
}
