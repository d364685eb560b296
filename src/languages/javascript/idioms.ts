import { C_IDIOMS, PIECES, type Idioms } from '../idioms.js';

/** `sure` tells TypeScript that there is a match. */
export function idiomsWith(sure: string): Idioms {
  return {
    ...C_IDIOMS,
    equals: '===',
    differs: '!==',
    quotes: `'"`,
    mindsBounds: false,
    declareNumber: (name) => `let ${name} = 0`,
    length: ({ name }) => `${name}.length`,
    isBonus: (character) => `'SDT'.includes(${character})`,
    startsWithTen: (text) => `${text}.startsWith('10')`,
    isSet: (name) => `${name} != null`,
    toNumber: (text) => `Number(${text})`,
    power: (base, exponent) => `${base} ** ${exponent}`,
    splitter: (pieces, { holds }, game) => ({
      value: `${game}.match(/${PIECES[pieces]}/g)${sure}${holds === 'numbers' ? '.map(Number)' : ''}`,
    }),
  };
}
