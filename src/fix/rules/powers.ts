import { insert, replace } from '../../syntax/edit.js';
import { asOperation, integerOf } from '../../syntax/views.js';
import { hasLiteral, type Rule } from './rule.js';

// Rules for the square and the cube that a bonus asks for.

const POINTS = Array.from({ length: 11 }, (_, points) => points);
/** A list is a table of powers if so many of its entries are right. */
const FEWEST_RIGHT = 8;

/** `n ^ 2` or `n * 2` → `n ** 2`, and `n * n` → `n * n * n` or back. */
export const asPower: Rule = {
  name: 'asPower',
  cost: 1,
  repeatsLoosely: true,
  *changesAt(node, { dialect }) {
    const { left, right } = asOperation(node, '*', '^', '*=', '^=') ?? {};
    if (!left || !right || (right.kind === 'number' && !hasLiteral(right, '2', '3'))) return;
    // A product of two numbers is a constant, whose power could be right only by chance.
    if (left.kind === 'number' && right.kind === 'number') return;
    const factors = node.text.split('*').map((factor) => factor.replace(/^-/, '').trim());
    if (factors.length > 1 && factors.every((factor) => factor === right.text)) {
      const isWhole = !asOperation(node.parent, '*');
      if (isWhole) yield factors.length === 2 ? `${node.text} * ${right.text}` : left.text;
      return;
    }
    const power = dialect.power(left.text, right.text);
    yield node.kind === 'binary' ? power : [replace(node, `${left.text} = ${power}`)];
  },
};

/** `[0, 1, 8, …, 521, 729]` → `[0, 1, 8, …, 512, 729, 1000]`: a table that was typed out. */
export const tableOfPowers: Rule = {
  name: 'tableOfPowers',
  cost: 1,
  controls: [],
  *changesAt(node) {
    // It goes by the first entry, since only words may be edited at the top of a C++ file.
    const entries = node.parent?.children ?? [];
    const last = entries.at(-1);
    if (node !== entries[0] || !last || entries.length > POINTS.length) return;
    for (const exponent of [2, 3]) {
      const powers = POINTS.map((points) => points ** exponent);
      const wrong = entries.filter((entry, points) => integerOf(entry) !== powers[points]);
      if (entries.length - wrong.length < FEWEST_RIGHT) continue;
      const edits = wrong.map((entry) => replace(entry, String(powers[entries.indexOf(entry)])));
      const missing = powers.slice(entries.length).map((power) => insert(last.end, `, ${power}`));
      if (edits.length + missing.length > 0) yield [...edits, ...missing];
    }
  },
};
