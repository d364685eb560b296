import {
  conditionAround,
  conditionOf,
  isCondition,
  partsOfCondition,
} from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { holderOf, isVariable, partsOfCall } from '../../syntax/names.js';
import { withoutParentheses, type Node, type Range } from '../../syntax/tree.js';
import { atStartOf } from '../../trace/record/statements.js';
import {
  indexesAt,
  listIndexedBy,
  operatorText,
  partsOfPush,
  twinsOf,
  type Change,
  type Kit,
  type Made,
} from './rule.js';
import { rewrite, shifted, statementsOf, type Patch } from './writer.js';

// Remedies for the first trap: 10 is the only points with two digits.

const ONE_OR_TEN = /^["']?10?["']?$/;
const ZERO_TEST = /(==|equals\()\s*["']?0\b|!=+\s*["']?0\b/;
const TO_NUMBER = /^(int|Int|Number|parseInt|valueOf|getNumericValue|stoi)$/;

function mentionsTen(node: Node | undefined): boolean {
  return node?.walk().some(({ text }) => /^["']?10["']?$/.test(text)) ?? false;
}

/** Tests that the character before a digit is 1, with the digit at these distances from an index. */
function followsOne(node: Node, offsets: readonly number[], holds: boolean, kit: Kit): Made[] {
  const { scope, writer, idioms } = kit;
  return scope.gamesAt(node).flatMap((game) =>
    indexesAt(node, kit).flatMap(({ text: index, edits }) =>
      offsets.map((offset) => {
        const test = writer.hasCharacter(game, shifted(index, offset - 1), '1', holds);
        if (!idioms.mindsBounds || offset > 0) return { text: test, edits };
        const guard = holds ? `> ${-offset} ${idioms.and}` : `< ${1 - offset} ${idioms.or}`;
        return { text: `${index} ${guard} ${test}`, edits };
      }),
    ),
  );
}

/** Whether a condition is true for a 10, or false. Undefined if it is about something else. */
function meansTen(node: Node): boolean | undefined {
  if (ZERO_TEST.test(node.text) || /["'][SDT*#]/.test(node.text)) return undefined;
  const isAskedAlready = /- ?[12][\])][^&|]*["']1["']/.test(node.text);
  if (isAskedAlready) return undefined;
  const operator = operatorText(node);
  if (/^[=!]==?$/.test(operator) && node.children.some(({ text }) => ONE_OR_TEN.test(text)))
    return operator.startsWith('=');
  const whole = conditionAround(node)!;
  const owner = node.ancestors().find((outer) => conditionOf(outer) === whole)!;
  const isBesideZero = ZERO_TEST.test(whole.text) && partsOfCondition(node).length === 1;
  if (owner.kind === 'loop' || (node !== whole && !isBesideZero)) return undefined;
  const [yes, no] = owner.children.filter(({ field }) => field !== 'condition');
  if (mentionsTen(yes)) return true;
  return owner.kind === 'ternary' && mentionsTen(no) ? false : undefined;
}

/** In `stack.length > 0 && stack.at(-1) === 1`, the guard is there only for the test. */
function withItsGuard(test: Node): Range {
  const holder = holderOf(test.children[0] ?? test)?.text;
  const parts = partsOfCondition(conditionAround(test)!).filter(
    (one) => partsOfCondition(one).length === 1,
  );
  const before = parts[parts.indexOf(test) - 1];
  const isGuard = before?.walk().some(({ text }) => text === holder) && !/==/.test(before.text);
  return isGuard ? { start: before!.start, end: test.end } : test;
}

/** What a throw is worth cannot tell whether its 0 belongs to a 10. The character before can. */
export function characterBefore(node: Node, kit: Kit): Change[] {
  const holds = isCondition(node) ? meansTen(node) : undefined;
  if (holds === undefined) return [];
  const needsParentheses =
    !holds && kit.idioms.mindsBounds && operatorText(node.parent!) === kit.idioms.and;
  return followsOne(node, [0, 1, -1], holds, kit).map(({ text, edits }) => [
    rewrite(withItsGuard(node), needsParentheses ? `(${text})` : text),
    ...edits,
  ]);
}

function isDigitValue(node: Node): boolean {
  if (node.kind === 'call') return TO_NUMBER.test(partsOfCall(node).name);
  return operatorText(node) === '-' && /^('0'|48)$/.test(node.children[1]!.text);
}

/** Code that reads one digit at a time learns that a digit after a 1 makes 10. */
export function readTen(node: Node, kit: Kit): Change[] {
  const { writer, idioms } = kit;
  // Code that knows of 10 needs that part mended, and no second one beside it.
  const push = partsOfPush(node, kit);
  if (!(push || isDigitValue(node)) || mentionsTen(node.enclosing('function'))) return [];
  if (push && isDigitValue(withoutParentheses(push.item))) {
    const ten = writer.setItem(push.list, writer.fromEnd(push.list, 1), '10') + writer.end;
    return followsOne(node, [0], true, kit).map(({ text, edits }) => [
      writer.replacing([node], `${idioms.guarded(text, ten)}\n${idioms.otherwise(node.text)}`),
      ...edits,
    ]);
  }
  if (!isDigitValue(node) || node.parent!.kind === 'ternary') return [];
  const twins = twinsOf(node, (other) => other.kind === node.kind && other.text === node.text);
  if (twins.length === 0) return [];
  return followsOne(node, [0, -1], true, kit).map(({ text, edits }) => [
    ...twins.map((twin) => {
      const end = twin.end + Number(writer.source.text[twin.end] === '!' && !writer.end);
      const choice = idioms.choice(text, '10', writer.source.text.slice(twin.start, end));
      const isOperand = twin.parent!.hasKind('binary', 'unary', 'member');
      return rewrite({ start: twin.start, end }, isOperand ? `(${choice})` : choice);
    }),
    ...edits,
  ]);
}

/** A branch that has looked ahead to the 0 of a 10 steps over it. */
export function skipZero(node: Node, { scope, writer, idioms }: Kit): Change[] {
  const body = node.hasKind('if', 'elif') ? node.get('consequence') : undefined;
  const last = body && statementsOf(body).findLast(({ kind }) => kind !== 'jump');
  if (!last || !mentionsTen(body) || !/\+\s*[12]/.test(conditionOf(node)?.text ?? '')) return [];
  return scope
    .positionsAt(node)
    .map(({ name }) => [writer.after(last, idioms.increment(name) + writer.end)]);
}

/** What was done for the first 10 is done for each. */
export function everyTen(node: Node, { scope, writer }: Kit): Change[] {
  if (node.kind === 'call' && partsOfCall(node).name === 'replace') {
    const [, second, count] = partsOfCall(node).args;
    return count?.text === '1' ? [[rewrite({ start: second!.end, end: count.end }, '')]] : [];
  }
  const body = node.kind === 'if' && !node.get('alternative') ? node.get('consequence') : undefined;
  const last = body && statementsOf(body).at(-1);
  if (!last || node.field === 'alternative') return [];
  const head = node.children.filter((one) => one !== body);
  const caps = atStartOf(writer.dialect, body, writer.dialect.turn).map((edit) => ({
    ...edit,
    isCap: true,
  }));
  const asLoop: Patch[] = [replace(node.tokens[0]!, 'while'), ...caps];
  if (head.some(mentionsTen)) return [asLoop];
  // The place of the 10 was found beforehand, and must be found again after each turn.
  return head
    .flatMap((part) => scope.variables.usedIn(part))
    .flatMap(({ name, at }) => {
      const value = at.parent!.get('value', 'right');
      if (!mentionsTen(value)) return [];
      const constant = at.parent!.parent!.tokens.filter(({ text }) => text === 'const');
      const again = writer.after(last, `${name} = ${value!.text}${writer.end}`);
      return [[...asLoop, again, ...constant.map((token) => replace(token, 'let'))]];
    });
}

/** A fixed place in a throw's text is one further on after a 10. */
export function placeAfterPoints(node: Node, { scope, idioms }: Kit): Change[] {
  if (!/^[123]$/.test(node.text)) return [];
  const isOffset = operatorText(node.parent!) === '+';
  const list = scope.listOf(listIndexedBy(isOffset ? node.parent! : node));
  if (!list || list.holds === 'numbers') return [];
  const choice = (isTen: string): string =>
    idioms.choice(isTen, String(Number(node.text) + 1), node.text);
  if (!isOffset) return list.holds === 'text' ? [choice(idioms.startsWithTen(list.name))] : [];
  const points = scope.numbersAt(node).filter((one) => !scope.indexesAt(node).includes(one));
  return points.map(({ name }) => `(${choice(`${name} ${idioms.equals} 10`)})`);
}

/** A look at the character before or after, made only if there is one. */
export function guardNeighbour(node: Node, { scope, idioms }: Kit): Change[] {
  const isSingle = isCondition(node) && partsOfCondition(node).length === 1;
  return (isSingle ? node.walk() : []).flatMap((index) => {
    const list = /^[-+]$/.test(operatorText(index))
      ? scope.listOf(listIndexedBy(index))
      : undefined;
    const [position, distance] = index.children;
    if (!list || distance!.kind !== 'number') return [];
    const guard =
      operatorText(index) === '-'
        ? `${position!.text} > ${Number(distance!.text) - 1}`
        : `${index.text} < ${idioms.length(list)}`;
    return [[replace(node, `${guard} ${idioms.and} ${node.text}`)]];
  });
}

/** A throw of three characters may be a 10 or have an option. Its text tells which. */
export function contentForLength(node: Node, { scope, writer, idioms }: Kit): Change[] {
  const [length, number] = isCondition(node) && node.kind === 'binary' ? node.children : [];
  if (!length || !/len|size|count/.test(length.text) || !/^[23]$/.test(number?.text ?? ''))
    return [];
  const element = length.walk().find(({ kind }) => kind === 'element');
  const name = (element ?? length.walk().find(isVariable))?.text;
  if (!name || (!element && !scope.piecesAt(node).some((piece) => piece.name === name))) return [];
  const text = { name, type: '', holds: 'text' } as const;
  const endsInBonus = idioms.isBonus(idioms.item(text, writer.fromEnd(text, 1)), 'text');
  const isTen = idioms.startsWithTen(name);
  return [
    isTen,
    idioms.not(endsInBonus),
    endsInBonus,
    idioms.not(isTen.includes(' ') ? `(${isTen})` : isTen),
  ];
}

/** Dropping what is empty comes before making numbers, or it drops the 0s too. */
export function filterFirst(node: Node, { writer }: Kit): Change[] {
  const { receiver: mapped, name } =
    node.kind === 'call' ? partsOfCall(node) : { receiver: undefined, name: '' };
  if (name !== 'filter' || mapped?.kind !== 'call' || partsOfCall(mapped).name !== 'map') return [];
  const list = partsOfCall(mapped).receiver;
  const between = (start: number, end: number): string => writer.source.text.slice(start, end);
  return list ? [list.text + between(mapped.end, node.end) + between(list.end, mapped.end)] : [];
}
