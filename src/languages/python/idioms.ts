import { C_IDIOMS, PIECES, type Idioms } from '../idioms.js';

export const idioms: Idioms = {
  ...C_IDIOMS,
  and: 'and',
  or: 'or',
  quotes: `'"`,
  nothing: 'pass',
  truth: (value) => (value ? 'True' : 'False'),
  not: (condition) => `not ${condition}`,
  choice: (condition, yes, no) => `${yes} if ${condition} else ${no}`,
  guarded: (condition, statement) => `if ${condition}:\n\t${statement}`,
  otherwise: (statement) => `else:\n\t${statement}`,
  declareNumber: (name) => `${name} = 0`,
  increment: (name) => `${name} += 1`,
  length: ({ name }) => `len(${name})`,
  fromEnd: (place) => `-${place}`,
  numbered: (index, item, list) => [`${index}, ${item}`, `enumerate(${list})`],
  isBonus: (character) => `${character}.isalpha()`,
  startsWithTen: (text) => `${text}.startswith('10')`,
  isSet: (name) => `${name} is not None`,
  joined: (texts) => `''.join(${texts})`,
  toNumber: (text) => `int(${text})`,
  power: (base, exponent) => `${base} ** ${exponent}`,
  splitter(pieces, { holds }, game, file) {
    const found = `re.findall(r'${PIECES[pieces]}', ${game})`;
    const value = holds === 'numbers' ? `[int(points) for points in ${found}]` : found;
    return /^\s*import .*\bre\b/m.test(file) ? { value } : { value, needs: 'import re' };
  },
};
