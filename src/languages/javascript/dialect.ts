import { asCall } from '../../syntax/views.js';
import { LIKE_C, PIECES, inBraces, type Dialect } from '../dialect.js';
import { isDirective } from './loading.js';

/** `sure` tells TypeScript that there is a match. */
export function dialectWith(sure: string): Dialect {
  return {
    ...LIKE_C,
    readsUnset: true,
    note: (probe, names) => [
      `__stardart.note(${probe}, (`,
      `)${names.map((name) => `, () => ${name}`).join('')})`,
    ],
    caught(handler) {
      const error = handler.get('parameter');
      return error?.kind === 'name' ? error.text : '0';
    },
    asTruth: '!!',
    turn: '__stardart.turn()',
    mustComeFirst: (statement) =>
      isDirective(statement) || !!asCall(statement.children[0])?.name.is('super'),
    equals: '===',
    differs: '!==',
    quotes: `'"`,
    mindsBounds: false,
    counting: (index, length, code) =>
      `for (let ${index} = 0; ${index} < ${length}; ${index}++) ${inBraces(code)}`,
    declareNumber: (name, value = 0) => `let ${name} = ${value}`,
    asVariable: (keyword) => (keyword === 'const' ? 'let' : keyword),
    length: ({ name }) => `${name}.length`,
    isDigit: (character) => `!isNaN(${character})`,
    isBonus: (character) => `'SDT'.includes(${character})`,
    toNumber: (text) => `Number(${text})`,
    power: (base, exponent) => `${base} ** ${exponent}`,
    splitter: (pieces, { holds }, game) => ({
      value: `${game}.match(/${PIECES[pieces]}/g)${sure}${holds === 'numbers' ? '.map(Number)' : ''}`,
    }),
  };
}
