import { conditionAround, isCondition, partsOfCondition } from '../../syntax/conditions.js';
import { isVariable, partsOfCall } from '../../syntax/names.js';
import { contains, withoutParentheses, type Node } from '../../syntax/tree.js';
import {
  countsAt,
  indexesAt,
  listIndexedBy,
  loopAround,
  operatorText,
  twinsOf,
  type Change,
  type Kit,
} from './rule.js';
import { rewrite, shifted } from './writer.js';

// Remedies for the second trap: an option belongs to a throw, and no position in the text says which.

const LOOK_UP =
  /^[\w.]+\.(index|indexOf|firstIndex|find)\(.*\w.*\)$|^(std::)?find\(.*\)\s*-\s*\w+\.begin\(\)$/;
/** Where the three options stand in a game without a 10, and where the three bonuses do. */
const USUAL_POSITIONS = [
  [2, 5, 8],
  [1, 4, 7],
];

/** A throw is looked up by its value, which finds the first of two equal ones. The loop knows where it is. */
export function positionFromLoop(node: Node, kit: Kit): Change[] {
  if (!node.hasKind('call', 'binary') || !LOOK_UP.test(node.text) || /["']/.test(node.text))
    return [];
  const loop = loopAround(node) ?? node;
  const twins = twinsOf(
    node,
    (other) => other.kind === node.kind && other.text === node.text && contains(loop, other),
  );
  // Swift forces the result open with a `!`.
  const rangeOf = ({ start, end }: Node): { start: number; end: number } => ({
    start,
    end: end + Number(/^![^=]/.test(kit.writer.source.text.slice(end, end + 2))),
  });
  const list = node.kind === 'call' ? kit.scope.listOf(partsOfCall(node).receiver) : undefined;
  const latest = list ? [{ text: `${kit.idioms.length(list)} - 1`, edits: [] }] : [];
  return (twins.length > 0 ? [...indexesAt(node, kit), ...latest] : []).map(({ text, edits }) => [
    ...twins.map((twin) => rewrite(rangeOf(twin), text)),
    ...edits,
  ]);
}

/** A division with its rounding, and with what is added to it. */
function withRounding(division: Node): { whole: Node; offset: number } {
  let whole = division;
  for (;;) {
    const outer = whole.parent!.kind === 'arguments' ? whole.parent!.parent! : whole.parent!;
    const rounds =
      outer.kind === 'call' &&
      /^(floor|trunc|ceil|round|int|Int|parseInt)$/.test(partsOfCall(outer).name);
    const isBare = outer.kind === 'parentheses' && outer.field !== 'condition';
    if (!rounds && !isBare && !/^\(int\)/.test(outer.text)) break;
    whole = outer;
  }
  const sum = whole.parent!;
  const isSum = /^[-+]$/.test(operatorText(sum)) && sum.children[1]!.kind === 'number';
  return isSum
    ? { whole: sum, offset: Number(operatorText(sum) + sum.children[1]!.text) }
    : { whole, offset: 0 };
}

/** "Placement ÷ 3" becomes a count of the throws that have been read. */
export function ownerFromCount(node: Node, kit: Kit): Change[] {
  const isDivision = (one: Node): boolean =>
    /^\/\/?$/.test(operatorText(one)) && /^[23]$/.test(one.children[1]!.text);
  if (!isDivision(node)) return [];
  const twins = twinsOf(node, (other) => isDivision(other) && other.text === node.text).map(
    withRounding,
  );
  return (twins.length > 0 ? countsAt(node, kit) : []).flatMap(({ text, edits }) =>
    [-1, 0, -2, 1].map((shift) => [
      ...twins.map(({ whole, offset }) => rewrite(whole, shifted(text, shift + offset))),
      ...edits,
    ]),
  );
}

/** What a condition that only compares a position with numbers gives there. Else undefined. */
function outcomeAt(condition: Node, name: string, position: number): boolean | undefined {
  const operator = operatorText(condition);
  const [left, right] = condition.children.map(withoutParentheses);
  if (partsOfCondition(condition).length > 1) {
    const [one, other] = [outcomeAt(left!, name, position), outcomeAt(right!, name, position)];
    if (one === undefined || other === undefined) return undefined;
    return /^(&&|and)$/.test(operator) ? one && other : one || other;
  }
  if (left?.text !== name || right?.kind !== 'number' || !/^[<>=!]=*$/.test(operator))
    return undefined;
  const number = Number(right.text);
  if (position === number) return operator.includes('=') && !operator.startsWith('!');
  return operator.startsWith('!') || operator.startsWith(position < number ? '<' : '>');
}

/** Tests such as `i == 2`, which know a throw by its position, ask for its number instead. */
export function throwFromCount(node: Node, kit: Kit): Change[] {
  const { scope, idioms } = kit;
  const name = isCondition(node) ? node.walk().find(isVariable)?.text : undefined;
  if (!name || !scope.positionsAt(node).some((position) => position.name === name)) return [];
  const isTest = (one: Node): boolean => isCondition(one) && outcomeAt(one, name, 0) !== undefined;
  const isWhole = (one: Node): boolean => isTest(one) && !one.ancestors().some(isTest);
  // A test against 0 or the loop's own end is about the text, and stays.
  const isOurs = (one: Node): boolean =>
    isWhole(one) &&
    /[1-9]/.test(one.text) &&
    loopAround(one) === loopAround(node) &&
    conditionAround(one)!.parent!.kind !== 'loop';
  const twins = isOurs(node) ? twinsOf(node, isOurs) : [];
  const groups = twins.length > 1 ? [twins, [node]] : isOurs(node) ? [[node]] : [];

  const spell = (outcomes: readonly boolean[], count: string, shift: number): string => {
    const [first, second, third] = outcomes;
    if (first === third) return `${count} ${second ? idioms.equals : idioms.differs} ${2 + shift}`;
    if (first) return second ? `${count} < ${3 + shift}` : `${count} ${idioms.equals} ${1 + shift}`;
    return second ? `${count} > ${1 + shift}` : `${count} ${idioms.equals} ${3 + shift}`;
  };
  return groups.flatMap((tests) =>
    USUAL_POSITIONS.flatMap((positions) => {
      const outcomes = tests.map((test) =>
        positions.map((position) => outcomeAt(test, name, position)!),
      );
      if (outcomes.some((own) => new Set(own).size === 1)) return [];
      return countsAt(node, kit).flatMap(({ text, edits }) =>
        [0, -1, 1].map((shift) => [
          ...tests.map((test, at) => rewrite(test, spell(outcomes[at]!, text, shift))),
          ...edits,
        ]),
      );
    }),
  );
}

function isAssigned({ field, parent }: Node): boolean {
  return field === 'left' && parent!.kind === 'assignment';
}

/** An index that belongs to one copy of the game is used on another. */
export function otherList(node: Node, { scope, idioms }: Kit): Change[] {
  const [holder, slice] = node.kind === 'element' ? node.children : [];
  if (slice?.kind === 'slice' && scope.listOf(holder)?.holds === 'text') {
    const lists = scope.gamesAt(node).filter(({ holds }) => holds !== 'text');
    return lists.flatMap(({ name }) => idioms.joined?.(`${name}[${slice.text}]`) ?? []);
  }
  const games = isVariable(node) && node.parent!.children[0] === node ? scope.gamesAt(node) : [];
  const isRead = node.parent!.hasKind('element', 'member', 'call') && !isAssigned(node.parent!);
  const names = games.map(({ name }) => name);
  return isRead && names.includes(node.text) ? names.filter((name) => name !== node.text) : [];
}

/** An option is the last character of its throw, and the one after its bonus. */
export function placeOfOption(node: Node, { scope, writer }: Kit): Change[] {
  const holder = listIndexedBy(node);
  if (!holder) return [];
  const list = scope.listOf(holder) ?? { name: holder.text, type: '', holds: 'text' };
  if (node.kind === 'number')
    return list.holds === 'numbers' ? [] : [1, 2].map((place) => writer.fromEnd(list, place));
  if (!/^[-+]$/.test(operatorText(node))) return [];
  const others = scope.positionsAt(node).filter(({ name }) => name !== node.children[0]!.text);
  return others.map(({ name }) => `${name} + 1`);
}
