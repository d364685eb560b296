import { conditionAround, operatorOf } from '../source/conditions.js';
import { isName, isVariable, partsOfCall } from '../source/names.js';
import type { Node } from '../source/tree.js';
import type { Scope } from './scope.js';

// Each of these gives the texts that might stand in the place of a node.

const OPERATORS = new Map([
  ['<', ['<=', '>', '==']],
  ['<=', ['<', '==']],
  ['>', ['>=', '<', '==']],
  ['>=', ['>', '==']],
  ['==', ['>=', '<=', '!=']],
  ['!=', ['==', '>', '<']],
  ['===', ['==', '>=', '<=', '!==']],
  ['!==', ['===', '!=', '>', '<']],
  ['&&', ['||']],
  ['||', ['&&']],
  ['and', ['or']],
  ['or', ['and']],
  ['+', ['-', '*']],
  ['-', ['+']],
  ['*', ['+']],
  ['=', ['+=', '*=']],
  ['+=', ['=', '-=', '*=']],
  ['-=', ['+=', '*=']],
  ['*=', ['=', '+=']],
]);
const METHODS = new Map([
  ['replace', ['replaceAll']],
  ['replaceFirst', ['replaceAll']],
  ['indexOf', ['lastIndexOf']],
  ['find', ['rfind']],
  ['index', ['rindex']],
  ['shift', ['pop']],
  ['pop', ['shift']],
  ['front', ['back']],
  ['startsWith', ['endsWith', 'includes']],
  ['substr', ['substring']],
  ['substring', ['substr']],
]);
const CONSTANTS = [0, 1, 2, 3, -1, 10];

export function otherOperator(node: Node): string[] {
  const operator = operatorOf(node);
  if (!operator) return [];
  const before = node.text.slice(0, operator.start - node.start);
  const after = node.text.slice(operator.end - node.start);
  return (OPERATORS.get(operator.text) ?? []).map((other) => before + other + after);
}

/** `n ^ 2` and `n * 2` were often meant as powers. */
export function asPower(node: Node, { dialect }: Scope): string[] {
  const [base, exponent] = node.children;
  const isLikely = node.kind === 'binary' && /^[*^]$/.test(operatorOf(node)?.text ?? '');
  return isLikely ? [dialect.power(base!.text, exponent!.text)] : [];
}

export function otherConstant(node: Node, { source }: Scope): string[] {
  const isNegated = node.kind === 'unary' && /^-\s*\d+$/.test(node.text);
  if (!isNegated && (node.kind !== 'number' || /^-/.test(node.parent!.text))) return [];
  const value = Number(node.text.replace(/\s/g, ''));
  if (!Number.isInteger(value) || isSentinel(node, source.root)) return [];
  const powersOfTen = Math.abs(value) >= 10 ? [100, 1000] : [];
  const others = new Set([value + 1, value - 1, ...CONSTANTS, ...powersOfTen]);
  return [...others].filter((other) => other !== value).map(String);
}

/** A number that a variable is both set to and tested for. Moving it only hides the fault. */
function isSentinel(constant: Node, root: Node): boolean {
  const variable = constant.parent!.children.find((one) => one !== constant)?.text;
  const uses = root
    .walk()
    .filter(({ children }) => children.length === 2 && children[0]!.text === variable)
    .filter(({ children }) => children[1]!.text === constant.text);
  const isSet = uses.some((use) => use.kind === 'declarator' || operatorOf(use)?.text === '=');
  const isTested = uses.some((use) => /^[=!]==?$/.test(operatorOf(use)?.text ?? ''));
  const isUsual = constant.text === '0' || constant.text === '1';
  return isSet && isTested && (!isUsual || constant.parent!.kind !== 'binary');
}

export function otherMethod(node: Node): string[] {
  const jump = node.hasToken('break') ? 'continue' : 'break';
  if (node.kind === 'jump') return [node.text.replace(/\w+/, jump)];
  const call = isName(node) ? node.enclosing('call') : undefined;
  return call && partsOfCall(call).nameNode === node ? (METHODS.get(node.text) ?? []) : [];
}

/** One more or less, or the last place in the list. */
export function otherIndex(node: Node, scope: Scope): string[] {
  const list = listIndexedBy(node);
  if (!list || node.hasKind('text', 'slice', 'arguments')) return [];
  const variable = scope.variablesAt(node).find(({ name }) => name === list.text);
  const length = scope.dialect.length(variable ?? { name: list.text, type: 'String' });
  const last = [1, 2].map((place) => scope.dialect.fromEnd?.(place) ?? `${length} - ${place}`);
  return [...last, ...(node.kind === 'name' ? [`${node.text} - 1`, `${node.text} + 1`] : [])];
}

function listIndexedBy(node: Node): Node | undefined {
  const parent = node.parent?.role === 'indices' ? node.parent.parent : node.parent;
  if (parent?.kind === 'element')
    return parent.children[0] === node ? undefined : parent.children[0];
  const call = parent?.role === 'arguments' ? partsOfCall(parent.parent!) : undefined;
  return call && /^(charAt|get|set|at|substring|substr|slice)$/.test(call.name)
    ? call.receiver
    : undefined;
}

export function otherVariable(node: Node, scope: Scope): string[] {
  const isDeclared =
    /^(name|declarator|pattern)$/.test(node.role ?? '') || node.parent!.role === 'parameters';
  const isVisible = (): boolean => scope.variablesAt(node).some(({ name }) => name === node.text);
  if (!isVariable(node) || isDeclared || !isVisible()) return [];
  const lists = scope.listsAt(node);
  const isList = lists.some(({ name }) => name === node.text);
  const alike = isList ? lists : scope.scalarsAt(node);
  return alike.map(({ name }) => name).filter((name) => name !== node.text);
}

/** A place that is worked out, or was noted earlier, may be known already or have changed since. */
export function countOrLength(node: Node, scope: Scope): string[] {
  const isSum = node.kind === 'binary' && /^([-+/%]|\/\/)$/.test(operatorOf(node)?.text ?? '');
  const isBound =
    isVariable(node) && node.parent!.kind === 'binary' && conditionAround(node) !== undefined;
  if (!isSum && !isBound) return [];
  const lengths = scope.listsAt(node).map((list) => scope.dialect.length(list));
  if (!isSum) return lengths;
  const counts = [...scope.indexesAt(node).map(({ name }) => name), ...lengths];
  return counts.flatMap((count) => [count, `${count} - 1`]);
}

/** A place that is looked up by value, which finds the first of two equal ones, may be known already. */
export function knownPosition(node: Node, scope: Scope): string[] {
  const isLookUp = node.kind === 'call' && /^(index|indexOf|find)$/.test(partsOfCall(node).name);
  return isLookUp ? scope.indexesAt(node).map(({ name }) => name) : [];
}

/** Text where a number was meant. */
export function asNumber(node: Node, { dialect }: Scope): string[] {
  const isValue = isVariable(node) || node.kind === 'element' || node.kind === 'call';
  const isUsed =
    /^(right|value|consequence|alternative)$/.test(node.role ?? '') ||
    node.parent!.hasKind('arguments', 'return') ||
    (node.role === 'left' && node.parent!.kind === 'binary');
  return isValue && isUsed && node.parent!.kind !== 'loop' ? [dialect.toNumber(node.text)] : [];
}
