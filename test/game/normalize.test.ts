import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTyped } from '../../src/game/normalize.js';
import { normalize } from '../../src/index.js';
import { THROW_TEXTS } from '../support/reference.js';

test.each([
  '10S 2D* 9T#',
  ' 10 S 2 D * 9 T # \r\n',
  '10S | 2D* | 9T#',
  '10S; 2D*/9T#',
  '10S2D\\*9T\\#',
  '‘10S2D*9T#’',
  '("10S2D*9T#")',
  '`10S2D*9T#`',
  '["10S", "2D*", "9T#"]',
  '10s2d*9t#',
  '１０Ｓ，２ｄ＊\u3000９Ｔ＃',
  '\ufeff10S\u00a02D*\u200b9T#',
  '10S2D∗9T♯',
  '10S2D﹡9T﹟',
])('%j is 10S2D*9T#', (typed) => {
  expect(normalize(typed)).toBe('10S2D*9T#');
});

test('the number of throws and the points are left to the rules', () => {
  expect(['', '20t', '1s 1s 1s 1s'].map(normalize)).toEqual(['', '20T', '1S1S1S1S']);
});

test.each([
  ['2D 1 0S 3T', 'split-points', 4, null, 'These digits are apart'],
  ['1,0S2D3T', 'split-points', 1, null, 'apart'],
  ['1\u200b0S2D3T', 'split-points', 1, null, 'apart'],
  ['9 9S2D3T', 'split-points', 1, null, 'apart'],
  ['0 0S2D3T', 'split-points', 1, null, 'apart'],
  ['4S -2D 3T', 'minus-sign', 3, null, 'Points cannot be negative'],
  ['−4S2D3T', 'minus-sign', 0, null, 'negative'],
  ['4-2D3T', 'expected-bonus', 1, null, 'no bonus'],
  ['s4 d10* t3', 'bonus-first', 0, '4S10D*3T', 'points come before the bonus'],
  ['S4 X', 'bonus-first', 0, null, 'before the bonus'],
  ['4S D2 3T', 'expected-points', 3, null, 'must start'],
  ['4ㄴ 2ㅇ# 3ㅆ 1ㅅ', 'korean-keyboard', 1, '4S2D#3T1T', 'Korean keyboard'],
  ['4Sㄴ', 'expected-points', 2, null, 'must start'],
  ['1²S2D3T', 'expected-bonus', 1, null, 'no bonus'],
  ['1.5S2D3T', 'expected-bonus', 1, null, 'no bonus'],
  ['1S\\2D*3T', 'expected-points', 2, null, 'must start'],
  ['**1S2D3T**', 'expected-points', 0, null, 'must start'],
  ['1S 2D * # 3T', 'second-option', 8, null, 'one option'],
  ['"1S 2D 3"', 'expected-bonus', 8, null, 'no bonus'],
])('%j is refused as %s at %i', (typed, code, offset, suggestion, message) => {
  expect(() => normalize(typed)).toThrow(
    expect.objectContaining({
      code,
      offset,
      suggestion,
      message: expect.stringContaining(message),
    }),
  );
});

test.each([
  ['1S 2D 3T\t14\t15', 'trailing-text', 9],
  ['1S 2D 3T 4S', 'too-many-throws', 9],
  ['1S 2D  ', 'too-few-throws', 5],
  ['1S 12D 3T', 'points-too-high', 3],
  ['""', 'empty', 0],
])('under the rules, the offset still points into %j', (typed, code, offset) => {
  expect(parseTyped(typed).error).toMatchObject({ code, offset });
});

test('separators between throws never change the game', () => {
  const spaced = fc.tuple(
    fc.constantFrom(...THROW_TEXTS),
    fc.constantFrom('', ' ', ', ', '"|"', '\t'),
  );
  fc.assert(
    fc.property(fc.array(spaced), (pairs) => {
      expect(normalize(pairs.flat().join('').toLowerCase())).toBe(
        pairs.map(([thrown]) => thrown).join(''),
      );
    }),
  );
});

test('any text is refused, or keeps its numbers and marks', () => {
  const parts = (text) => text.toUpperCase().match(/\d+|[A-Z*#.-]/g) ?? [];
  const texts = fc.string({
    unit: fc.constantFrom('1', '0', '1s', '0D', 'T', '*', '#', ' ', ',', '-', '.', '\\'),
  });
  fc.assert(
    fc.property(texts, (typed) => {
      const result = parseTyped(typed, { throws: 9, maxPoints: 1000, partial: true });
      if (!result.ok) expect(result.error.offset).toBeLessThanOrEqual(typed.length);
      else expect(parts(result.game)).toEqual(parts(typed));
    }),
    { numRuns: 3000 },
  );
});
