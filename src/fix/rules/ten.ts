import { conditionAround, isCondition, partsOfCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { holderOf, partsOfCall } from '../../syntax/names.js';
import type { Node, Range } from '../../syntax/tree.js';
import { conditionOf } from '../../syntax/views.js';
import { atStartOf } from '../../trace/record/statements.js';
import { indexesAt, operatorText, type Change, type Kit, type Made } from './rule.js';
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

/** Dropping what is empty comes before making numbers, or it drops the 0s too. */
export function filterFirst(node: Node, { writer }: Kit): Change[] {
  const { receiver: mapped, name } =
    node.kind === 'call' ? partsOfCall(node) : { receiver: undefined, name: '' };
  if (name !== 'filter' || mapped?.kind !== 'call' || partsOfCall(mapped).name !== 'map') return [];
  const list = partsOfCall(mapped).receiver;
  const between = (start: number, end: number): string => writer.source.text.slice(start, end);
  return list ? [list.text + between(mapped.end, node.end) + between(list.end, mapped.end)] : [];
}
