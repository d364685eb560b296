import { C_IDIOMS, type Idioms } from '../idioms.js';

/** Where to cut a game, as a Java string. */
const CUTS = {
  tokens: String.raw`"(?<=\\D)|(?=\\D)"`,
  throws: String.raw`"(?<=\\D)(?=\\d)"`,
  points: String.raw`"\\D+"`,
  marks: null,
};

export const idioms: Idioms = {
  ...C_IDIOMS,
  length({ name, type, holds }) {
    if (type.includes('[')) return `${name}.length`;
    return holds === 'text' ? `${name}.length()` : `${name}.size()`;
  },
  item({ name, type, holds }, index) {
    if (type.includes('[')) return `${name}[${index}]`;
    return holds === 'text' ? `${name}.charAt(${index})` : `${name}.get(${index})`;
  },
  setItem: ({ name, type }, index, value) =>
    type.includes('[') ? `${name}[${index}] = ${value}` : `${name}.set(${index}, ${value})`,
  sameText: (one, other) => `${one}.equals(${other})`,
  isBonus: (character, holds) =>
    holds === 'texts' ? `"SDT".contains(${character})` : `Character.isLetter(${character})`,
  startsWithTen: (text) => `${text}.startsWith("10")`,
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
