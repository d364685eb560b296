import { C_IDIOMS, type Idioms } from '../idioms.js';

export const idioms: Idioms = {
  ...C_IDIOMS,
  quotes: '"',
  nothing: '_ = ()',
  guarded: (condition, statement) => `if ${condition} { ${statement} }`,
  otherwise: (statement) => `else { ${statement} }`,
  declareNumber: (name) => `var ${name} = 0`,
  increment: (name) => `${name} += 1`,
  length: ({ name }) => `${name}.count`,
  item: ({ name, holds }, index) => `${holds === 'text' ? `Array(${name})` : name}[${index}]`,
  numbered: (index, item, list) => [`(${index}, ${item})`, `${list}.enumerated()`],
  isBonus: (character) => `"SDT".contains(${character})`,
  startsWithTen: (text) => `${text}.hasPrefix("10")`,
  toNumber: (text) => `Int(String(${text}))!`,
  power: (base, exponent) => Array.from({ length: Number(exponent) || 1 }, () => base).join(' * '),
  splitter(pieces, { name, holds }, game) {
    const convert = holds === 'numbers' ? 'Int($0)!' : 'String($0)';
    if (pieces === 'points') return { value: `${game}.split { !$0.isNumber }.map { ${convert} }` };
    if (pieces === 'marks') return { value: `${game}.split { $0.isNumber }.map { ${convert} }` };
    const join = pieces === 'tokens' ? '!character.isNumber ||' : 'character.isNumber &&';
    const turn = [
      `if ${join} ${name}.last?.last?.isNumber != true { ${name}.append("") }`,
      `${name}[${name}.count - 1].append(character)`,
    ];
    return { statements: `for character in ${game} {\n\t${turn.join('\n\t')}\n}` };
  },
};
