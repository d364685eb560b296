import { conditionAround, operatorOf } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { isName, isVariable, partsOfCall } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { listIndexedBy, operatorText, type Change, type Kit } from './rule.js';
import { rewrite, shifted } from './writer.js';

// Small slips in one expression.

const OPERATORS = new Map([
  ['<', ['<=', '>']],
  ['<=', ['<']],
  ['>', ['>=', '<']],
  ['>=', ['>']],
  ['==', ['>=', '<=', '!=']],
  ['!=', ['==', '>', '<']],
  ['===', ['==', '>=', '<=', '!==']],
  ['!==', ['===', '!=', '>', '<']],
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
  ['shift', ['pop']],
  ['pop', ['shift']],
  ['front', ['back']],
  ['startsWith', ['endsWith', 'includes']],
  ['substr', ['substring']],
  ['substring', ['substr']],
]);
const CONSTANTS = [0, 1, 2, 3, -1, 10];

export function otherOperator(node: Node): Change[] {
  const operator = operatorOf(node);
  const edit = node.kind === 'assignment' ? replace : rewrite;
  return (OPERATORS.get(operator?.text ?? '') ?? []).map((other) => [edit(operator!, other)]);
}

/** `n ^ 2` and `n * 2` were often meant as powers. */
export function asPower(node: Node, { idioms }: Kit): Change[] {
  const [base, exponent] = node.children;
  const operator = operatorText(node);
  if (!/^[*^]=?$/.test(operator) || (exponent!.kind === 'number' && !/^[23]$/.test(exponent!.text)))
    return [];
  const power = idioms.power(base!.text, exponent!.text);
  return node.kind === 'binary' ? [power] : [[replace(node, `${base!.text} = ${power}`)]];
}

function isOffset(node: Node): boolean {
  return /^[-+]$/.test(operatorText(node)) && node.children[1]!.kind === 'number';
}

export function otherConstant(node: Node, { writer }: Kit): Change[] {
  const isNegated = node.kind === 'unary' && /^-\s*\d+$/.test(node.text);
  if (!isNegated && (node.kind !== 'number' || /^-/.test(node.parent!.text))) return [];
  const value = Number(node.text.replace(/\s/g, ''));
  if (!Number.isInteger(value) || isOffset(node.parent!) || isSentinel(node, writer.source.root))
    return [];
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
  const isSet = uses.some((use) => use.kind === 'declarator' || operatorText(use) === '=');
  const isTested = uses.some((use) => /^[=!]==?$/.test(operatorText(use)));
  const isUsual = constant.text === '0' || constant.text === '1';
  return isSet && isTested && (!isUsual || constant.parent!.kind !== 'binary');
}

export function offByOne(node: Node): Change[] {
  const isIndex = node.kind === 'name' && listIndexedBy(node) !== undefined;
  return isIndex || isOffset(node) ? [-1, 1].map((by) => shifted(node.text, by)) : [];
}

export function otherMethod(node: Node): Change[] {
  if (node.kind === 'jump')
    return [
      [replace(node, node.text.replace(/\w+/, node.hasToken('break') ? 'continue' : 'break'))],
    ];
  const call = isName(node) ? node.enclosing('call') : undefined;
  return call && partsOfCall(call).nameNode === node ? (METHODS.get(node.text) ?? []) : [];
}

/** Another variable that holds the same kind of thing. */
export function otherVariable(node: Node, { scope }: Kit): Change[] {
  if (!isVariable(node) || scope.variables.meantBy(node)?.at === node) return [];
  const indexes = scope.indexesAt(node);
  const values = scope.numbersAt(node).filter((one) => !indexes.includes(one));
  const kinds = [indexes, values, scope.piecesAt(node), scope.scoresAt(node)];
  const alike = kinds
    .map((kind) => kind.map(({ name }) => name))
    .find((names) => names.includes(node.text));
  return alike?.filter((name) => name !== node.text) ?? [];
}

/** A length that was noted earlier may have changed since. */
export function freshLength(node: Node, { scope }: Kit): Change[] {
  const at =
    isVariable(node) && conditionAround(node) ? scope.variables.meantBy(node)?.at : undefined;
  const value = at?.parent!.get('value', 'right');
  return value && /\b(len|length|size|count)\b/.test(value.text) ? [value.text] : [];
}

/** Text where a number was meant. */
export function asNumber(node: Node, { scope, idioms }: Kit): Change[] {
  const isPiece = isVariable(node) && scope.piecesAt(node).some(({ name }) => name === node.text);
  const isItem =
    node.kind === 'element' ||
    (node.kind === 'call' &&
      /^(charAt|at|slice|substr\w*|pop|shift)$/.test(partsOfCall(node).name));
  const isUsed =
    /^(right|value|consequence|alternative)$/.test(node.field ?? '') ||
    node.parent!.hasKind('arguments', 'return') ||
    (node.field === 'left' && node.parent!.kind === 'binary');
  if (!(isPiece || isItem) || !isUsed || node.parent!.kind === 'loop' || conditionAround(node))
    return [];
  const number = idioms.toNumber(node.text);
  return [node.parent!.kind === 'binary' ? number : number.replace(/^\((.*)\)$/, '$1')];
}
