import { replace } from '../../syntax/edit.js';
import { statementAround, type Node } from '../../syntax/tree.js';
import type { Rule } from './rule.js';
import type { Patch } from './writer.js';

// Rules for what a language or its library does otherwise than learners expect.

/** `scores.remove(last)` → `scores.remove(scores.size() - 1)`. Each language lists its own. */
export const libraryTrap: Rule = {
  name: 'libraryTrap',
  cost: 1,
  repeatsLoosely: true,
  *changesAt(node) {
    if (!node.hasKind('call', 'binary', 'text')) return;
    for (const [written, meant] of node.file.library.traps)
      if (written.test(node.text)) yield node.text.replace(written, meant);
  },
};

/** `stack<char> scores` → `stack<int> scores`. A throw may be worth 4,000, or less than 0. */
export const widerType: Rule = {
  name: 'widerType',
  cost: 2,
  controls: [],
  *changesAt(node, { scope }) {
    const result = node.kind === 'function' ? node.get('type') : undefined;
    if (result) yield* narrowTypesIn(result).map((type) => [widened(type)]);

    const isDeclared = node.kind === 'name' && scope.variables.meantBy(node)?.at === node;
    const declaration = isDeclared ? statementAround(node) : undefined;
    if (declaration?.kind !== 'declaration') return;
    const [first, ...others] = narrowTypesIn(declaration);
    if (!first) return;
    yield [first, ...others].map(widened);

    // The type may stand in casts and other declarations too.
    const all = narrowTypesIn(node.enclosing('function') ?? declaration);
    const alike = all.filter(({ text }) => text === first.text);
    const inCasts = alike.filter(
      (type) => type.isIn('cast') || type.parent?.parent?.kind === 'cast',
    );
    if (inCasts.length > 0) yield [first, ...others, ...inCasts].map(widened);
    if (alike.length > 1 + others.length + inCasts.length) yield alike.map(widened);
  },
};

function narrowTypesIn(code: Node): Node[] {
  const isNarrow = (part: Node): boolean => Object.hasOwn(code.file.library.widerTypes, part.text);
  return code.walk((part) => !isNarrow(part)).filter(isNarrow);
}

function widened(type: Node): Patch {
  return replace(type, type.file.library.widerTypes[type.text] ?? type.text);
}
