import { C_IDIOMS, type Idioms } from '../idioms.js';

export const idioms: Idioms = {
  ...C_IDIOMS,
  isOneProgram: true,
  length: ({ name }) => `${name}.size()`,
  isBonus: (character, holds) => `isalpha(${character}${holds === 'texts' ? '[0]' : ''})`,
  startsWithTen: (text) => `${text}.substr(0, 2) == "10"`,
  power: (base, exponent) => `pow(${base}, ${exponent})`,
  splitter(pieces, { name, type, holds }, game) {
    if (!type.includes('vector') || pieces === 'marks') return null;
    const [isDigit, wasDigit] = [`isdigit(${game}[i])`, `isdigit(${game}[i - 1])`];
    const startsThrow = `i == 0 || (${isDigit} && !${wasDigit})`;
    const startsToken = `i == 0 || !${isDigit} || !${wasDigit}`;
    const turn =
      holds === 'numbers'
        ? `if (${startsThrow}) ${name}.push_back(stoi(${game}.substr(i)));`
        : `if (${pieces === 'tokens' ? startsToken : startsThrow}) ${name}.push_back("");\n\t` +
          `${pieces === 'points' ? `if (${isDigit}) ` : ''}${name}.back() += ${game}[i];`;
    return { statements: `for (int i = 0; i < ${game}.size(); i++) {\n\t${turn}\n}` };
  },
};
