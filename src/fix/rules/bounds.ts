import type { List } from '../../languages/dialect.js';
import { asJoin, conditionAround, isCondition } from '../../syntax/conditions.js';
import { insert } from '../../syntax/edit.js';
import { isAssigned } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { asOffset, asOperation, integerOf, listIndexedBy, literalOf } from '../../syntax/views.js';
import type { Context, Rule } from './rule.js';

// Rules for the ends of a list, and of the digits.

const DIGITS = '0123456789';

/** `game[i + 1] == '*'` → `i + 1 < len(game) and game[i + 1] == '*'`. The game may end there. */
export const guardIndex: Rule = {
  name: 'guardIndex',
  cost: 2,
  keepsToLead: true,
  repeatsLoosely: true,
  *changesAt(node, context) {
    const { dialect, writer } = context;
    if (isCondition(node) && !asJoin(node)) {
      for (const { isInside, isOutside } of node
        .walk()
        .flatMap((part) => readingAt(part, context) ?? [])) {
        yield `${isInside} ${dialect.and} ${node.text}`;
        const either = `${isOutside} ${dialect.or} ${node.text}`;
        yield asJoin(node.parent)?.needsBoth ? `(${either})` : either;
      }
    }
    // An item that is read to be tested later needs something in its place.
    const isKept =
      (node.field === 'value' || node.field === 'right') && node.isIn('declarator', 'assignment');
    if (!isKept || !node.hasKind('element', 'call') || conditionAround(node)) return;
    const [reading] = node.walk().flatMap((part) => readingAt(part, context) ?? []);
    if (reading) yield dialect.either(reading.isInside, node.text, writer.blankItem(reading.list));
  },
};

interface Reading {
  readonly list: List;
  /** Tests of whether the list has an item at the index. */
  readonly isInside: string;
  readonly isOutside: string;
}

/** If a node is an index at which a list is read: that list, and the tests of the end it may pass. */
function readingAt(index: Node, { scope, dialect }: Context): Reading | undefined {
  const holder = listIndexedBy(index);
  if (!holder?.hasKind('name', 'element') || (index.parent && isAssigned(index.parent))) return;
  const list = scope.listOrText(holder);
  const length = dialect.length(list);
  const { base, by = 0 } = asOffset(index) ?? {};
  if (base && by < 0)
    return { list, isInside: `${base.text} > ${-by - 1}`, isOutside: `${base.text} < ${-by}` };
  const fixed = integerOf(index);
  // The end of a stretch, as in `substring(i, i + 3)`, may lie just behind the last item.
  const [within, beyond] =
    index.parent?.children[1] === index && index.isIn('arguments') ? ['<=', '>'] : ['<', '>='];
  if (fixed === undefined)
    return {
      list,
      isInside: `${index.text} ${within} ${length}`,
      isOutside: `${index.text} ${beyond} ${length}`,
    };
  const last = fixed < 0 ? -fixed - 1 : fixed;
  return { list, isInside: `${length} > ${last}`, isOutside: `${length} <= ${last}` };
}

/** `'123456789'` → `'0123456789'`, or `c >= '1'` → `c >= '0'`: the digits, but for one. */
export const allDigits: Rule = {
  name: 'allDigits',
  cost: 1,
  *changesAt(node) {
    const literal = node.kind === 'text' ? (literalOf(node) ?? '') : '';
    if (lackedDigit(literal)) yield node.text.replace(literal, DIGITS);
    if (asOperation(node.parent, '<=', '>=', '...') && ['1', '8'].includes(literal))
      yield node.text.replace(literal, literal === '1' ? '0' : '9');

    const items = node.children;
    const digit = lackedDigit(items.map((item) => literalOf(item) ?? '?').join(''));
    const [next, last] = [items[Number(digit)], items.at(-1)];
    if (!digit || !last || items.length === 1) return;
    const item = last.text.replace(/\d/, digit);
    yield [next ? insert(next.start, `${item}, `) : insert(last.end, `, ${item}`)];
  },
};

function lackedDigit(digits: string): string | undefined {
  return [...DIGITS].find((digit) => DIGITS.replace(digit, '') === digits);
}
