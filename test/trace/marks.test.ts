import { expect, test } from 'vitest';
import { marksOfChange } from '../../src/fix/search/marks.js';
import { narrow } from '../../src/observe/lead/spectrum.js';

const BEFORE = 'a\nb\nc\nd\ne\n}\nf\n';

test.each([
  ['one line', 'a\nB\nc\nd\ne\n}\nf\n', [], [2], false],
  ['an added line, with its import', 'import\na\nb\nnew\nc\nd\ne\n}\nf\n', [], [2, 3], true],
  ['a removed block, but for its brace', 'a\nb\nc\nf\n', [], [4, 5], false],
  ['many lines', 'A\nB\nC\nD\nE\n}\nf\n', [], [1, 2, 3], false],
  ['many lines, some of them suspected', 'A\nB\nC\nD\nE\n}\nf\n', [4, 7], [4], false],
])('a change of %s is marked', (_, after, suspects, lines, isGap) => {
  expect(marksOfChange(BEFORE, after, suspects)).toEqual({ lines, isGap });
});

/** Ten games, where each line runs in so many of them. */
const gamesWith = (counts) =>
  Array.from({ length: 10 }, (_, game) => ({
    events: Object.entries(counts)
      .filter(([, count]) => game < count)
      .map(([line]) => ({ probe: { kind: 'statement', node: { line: Number(line), start: 0 } } })),
  }));

test('suspects are narrowed to the three that best tell failing games from passing ones', () => {
  const failing = gamesWith({ 1: 10, 2: 8, 3: 10, 4: 10, 5: 9, 6: 10, 7: 10 });
  const passing = gamesWith({ 1: 8, 2: 0, 3: 7, 4: 1, 5: 0, 6: 2, 7: 0 });
  expect(narrow([1, 2, 3, 4, 5, 6], failing, passing)).toEqual([4, 5, 6]);
  expect(narrow([1, 2, 3], failing, passing)).toEqual([3]);
  expect(narrow([1, 2], failing, passing)).toEqual([]);
});
