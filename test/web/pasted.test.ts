import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kindOf, onlyGameIn } from '../../web/pasted.js';
import { LABELS } from '../support/corpus.js';

test.each([
  ['1S2D*3T => 37', '1S2D*3T'],
  ['(1S2D*3T) => 37', '1S2D*3T'],
  ['print(solution("1D2S#10S"))  # 9', '1D2S#10S'],
  ['assert solution("1D2S3T*") == 59', '1D2S3T*'],
  ['dartResult\treturn\n10S2D*3T\t55', '10S2D*3T'],
  ['1\t1S2D*3T\t37\t1^1 * 2 + 2^2 * 2 + 3^3', '1S2D*3T'],
  ['1S2D3T＊', '1S2D3T*'],
  // What may be another game is left for the score view to read, or to refuse.
  ['1s, 2d*, 3t => 37', null],
  ['1S2D3T 4S', null],
  ['11S2D3T', null],
  ['1 0S2D3T', null],
  ['-1S2D3T', null],
  ['1S2D3T *', null],
  ['1S2D3T * => 63', null],
  ['1S2D3T\\*', null],
  ['1S2D3T*#', null],
  ['1S2D*3T\n1D2S#10S', null],
])('%j is a game, %s', (text, game) => {
  expect([kindOf(text), onlyGameIn(text)]).toEqual(['game', game]);
});

test('a solution is code, whatever games it holds', () => {
  const texts = [
    ...LABELS.map(({ file }) => readFileSync(`test/cases/corpus/${file}`, 'utf8')),
    'const solution = (game: string): number => 0',
    'solution = lambda game: 0',
  ];
  expect(texts.filter((text) => kindOf(`${text}\n// 1S2D*3T`) !== 'code')).toEqual([]);
});
