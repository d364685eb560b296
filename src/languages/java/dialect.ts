import { nameOf } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';
import { LIKE_C, type Dialect, type List } from '../dialect.js';

/** Where to cut a game, as a Java string. */
const CUTS = {
  tokens: String.raw`"(?<=\\D)|(?=\\D)"`,
  throws: String.raw`"(?<=\\D)(?=\\d)"`,
  points: String.raw`"\\D+"`,
  marks: null,
};

const holdsStrings = ({ holds, type }: List): boolean => holds === 'texts' && !/char/i.test(type);

/** Only the type that a lambda is given as says whether it returns, so this goes by the usual ones. */
function dropsValue(fn: Node): boolean {
  const holder = fn.parent!.parent!;
  const type = holder.kind === 'declaration' ? (holder.get('type')?.text ?? '') : '';
  return /^(forEach|ifPresent|peek)/.test(nameOf(holder)) || /Consumer|Runnable/.test(type);
}

export const dialect: Dialect = {
  ...LIKE_C,
  note: (probe, names) => [
    `stardart.Probe.note(${probe}, (`,
    `), new Object[] {${names.join(', ')}})`,
  ],
  caught: ({ children: [parameter] }) => parameter?.get('name')?.text ?? '0',
  entering: (note, fn) => [`{ ${note}; ${dropsValue(fn) ? '' : 'return '}`, '; }'],
  dropsValue,
  turn: 'stardart.Probe.turn()',
  readsUnset: false,
  mustComeFirst: (statement) => statement.is('explicit_constructor_invocation'),
  length({ name, type, holds }) {
    if (type.includes('[')) return `${name}.length`;
    return holds === 'text' ? `${name}.length()` : `${name}.size()`;
  },
  item({ name, type, holds }, index) {
    if (type.includes('[')) return `${name}[${index}]`;
    return holds === 'text' ? `${name}.charAt(${index})` : `${name}.get(${index})`;
  },
  setItem: ({ name, type }, index, value) =>
    type.includes('[') ? null : `${name}.set(${index}, ${value})`,
  isText: (item, list, text, isEqual) =>
    holdsStrings(list) ? `${isEqual ? '' : '!'}${item}.equals("${text}")` : null,
  isBonus: (item, list) =>
    holdsStrings(list) ? `"SDT".contains(${item})` : `Character.isLetter(${item})`,
  power: (base, exponent) => `(int) Math.pow(${base}, ${exponent})`,
  splitter(pieces, { name, type, holds }, game, file) {
    if (CUTS[pieces] === null) return null;
    const arrays = /import java\.util\.(\*|Arrays);/.test(file) ? 'Arrays' : 'java.util.Arrays';
    const texts = `${game}.split(${CUTS[pieces]})`;
    const stream = `${arrays}.stream(${texts})`;
    const isNumbers = holds === 'numbers';
    if (type.includes('['))
      return { value: isNumbers ? `${stream}.mapToInt(Integer::parseInt).toArray()` : texts };
    const piece = isNumbers ? 'Integer.parseInt(piece)' : 'piece';
    return { statements: `for (String piece : ${texts}) ${name}.add(${piece});` };
  },
};
