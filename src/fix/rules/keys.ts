import { insert, replace } from '../../syntax/edit.js';
import { isAssigned, isVariable } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { asBinding, asCall, asIndex, listIndexedBy } from '../../syntax/views.js';
import { loopAround, loopIndexes } from './loops.js';
import type { Change, Context, Rule } from './rule.js';

/** `scores[thrown] = value` → `scores[i] = value`. In a dictionary, two equal throws are one. */
export const keyByNumber: Rule = {
  name: 'keyByNumber',
  cost: 2,
  controls: [],
  *changesAt(node, context) {
    yield* pairsInList(node);
    const { list: table, index: key } = (isAssigned(node) && asIndex(node)) || {};
    const loop = loopAround(node);
    if (!table || !key || !loop || !context.scope.isDictionary(table)) return;
    const keys = loop.walk().filter((part) => listIndexedBy(part)?.text === table.text);

    // `scores[throws[i - 1]]` has the number in it already.
    const numbered = keys.flatMap((own) => {
      const number = asIndex(own)?.index;
      return number ? replace(own, number.text) : [];
    });
    if (numbered.length > 0) yield numbered;
    if (isVariable(key)) yield* otherKeys(key, table, loop, context);
  },
};

/** For a key that is a variable: a number where it is set, or else wherever it serves as a key. */
function* otherKeys(key: Node, table: Node, loop: Node, context: Context): Generator<Change> {
  const mentions = loop.walk().filter((part) => isVariable(part) && part.text === key.text);
  const bindings = mentions.flatMap((mention) => asBinding(mention.parent) ?? []);
  const value = bindings.find(({ name }) => name.text === key.text)?.value;
  const copies = bindings.map((binding) => binding.value).filter(({ text }) => text === key.text);
  const asKeys = mentions.filter((mention) => listIndexedBy(mention)?.text === table.text);
  const lastPart = value?.children.length && value.kind === undefined && value.children.at(-1);
  for (const { text: index, needs } of loopIndexes(key, context)) {
    if (value) yield [replace(value, index), ...needs];
    // The parts of a tuple may be read again, so it keeps them.
    if (lastPart) yield [insert(lastPart.end, `, ${index}`), ...needs];
    yield [...[...asKeys, ...copies].map((mention) => replace(mention, index)), ...needs];
  }
}

/** `dict(zip(points, marks))` and its `.items()` → `list(zip(points, marks))` */
function* pairsInList(node: Node): Generator<Change> {
  const making = asCall(node);
  const name = asBinding(node.parent)?.name.text;
  if (making?.name.text !== 'dict' || making.args.length !== 1 || !name) return;
  const items = (node.enclosing('function') ?? node)
    .walk()
    .filter(({ text }) => text === `${name}.items()`);
  if (items.length > 0)
    yield [replace(making.name, 'list'), ...items.map((call) => replace(call, name))];
}
