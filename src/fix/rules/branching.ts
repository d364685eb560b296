import { insert, replace } from '../../syntax/edit.js';
import { asIf } from '../../syntax/views.js';
import { isSimple, type Rule } from './rule.js';
import { hasOwnLine, statementsOf } from './writer.js';

/** `if (a) … else if (b) …` → `if (a) … if (b) …`, where both may hold. Or the other way. */
export const otherBranching: Rule = {
  name: 'otherBranching',
  cost: 2,
  *changesAt(node, { writer, dialect }) {
    const [keyword] = node.tokens;
    if (node.kind === 'elif' && keyword) yield [replace(keyword, 'if')];
    if (node.kind !== 'if') return;
    const before = node.parent?.tokens.findLast(({ end }) => end <= node.start);
    if (before?.kind === 'if') yield [insert(node.start, dialect.chain)];
    if (before?.text !== 'else') return;
    // After `} else`, the `if` gets a line of its own.
    const start = writer.source.text.slice(0, before.start).trimEnd().length;
    if (before.startsLine) yield [replace({ start: before.start, end: node.start }, '')];
    else yield [replace({ start, end: node.start }, `\n${node.indent}`)];
  },
};

/** `if (a) first(); second();` → `if (a) first(); else second();` */
export const missingElse: Rule = {
  name: 'missingElse',
  cost: 2,
  repeatsLoosely: true,
  // It goes by the condition, since that is what repeats from branch to branch.
  *changesAt(node, { writer, dialect }) {
    const branch = node.field === 'condition' && node.isIn('if') ? node.parent : null;
    const next = branch?.next;
    if (!next || asIf(branch)?.otherwise) return;
    if (!isSimple(next) || !hasOwnLine(next) || next.line !== next.lastLine) return;
    // A `continue` in the place of the `else` passes over all that comes later, too.
    const last = statementsOf(asIf(branch)?.body ?? next)
      .slice(1)
      .at(-1);
    const skipping = last?.kind === 'jump' ? [writer.removing(last)] : [];
    yield [...skipping, writer.replacing([next], dialect.otherwise(next.text))];
  },
};
