import { LIKE_C, PIECES, indented, type Dialect } from '../dialect.js';

export const dialect: Dialect = {
  ...LIKE_C,
  end: '',
  hasBraces: false,
  readsUnset: true,
  note: (probe, names) => [
    `_stardart_.note(${probe}, (`,
    `)${names.map((name) => `, lambda: ${name}`).join('')})`,
  ],
  caught: () => '_stardart_.caught()',
  asTruth: 'not not ',
  entering: (note) => [`(${note} or (`, '))'],
  turn: '_stardart_.turn()',
  and: 'and',
  or: 'or',
  chain: 'el',
  quotes: `'"`,
  nothing: 'pass',
  truth: (value) => (value ? 'True' : 'False'),
  guarded: (condition, code) => `if ${condition}:${indented(code)}`,
  either: (condition, ifTrue, ifFalse) => `${ifTrue} if ${condition} else ${ifFalse}`,
  otherwise: (statement) => `else:\n\t${statement}`,
  counting: (index, length, code) => `for ${index} in range(${length}):${indented(code)}`,
  declareNumber: (name, value = 0) => `${name} = ${value}`,
  increment: (name) => `${name} += 1`,
  length: ({ name }) => `len(${name})`,
  fromEnd: (_, count) => `-${count}`,
  numbered: (index, item, list) => [`${index}, ${item}`, `enumerate(${list})`],
  isBonus: (character) => `${character}.isalpha()`,
  toNumber: (text) => `int(${text})`,
  power: (base, exponent) => `${base} ** ${exponent}`,
  imports: (code, file) =>
    /\bre\.findall/.test(code) && !/^\s*import .*\bre\b/m.test(file) ? ['import re'] : [],
  splitter(pieces, { holds }, game) {
    const found = `re.findall(r'${PIECES[pieces]}', ${game})`;
    return { value: holds === 'numbers' ? `[int(points) for points in ${found}]` : found };
  },
};
