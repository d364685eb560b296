import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameError, explain, format, normalize, parse, safeParse, score } from '../../src/index.js';
import { VALID_GAME } from '../support/reference.js';

function refusalOf(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(GameError);
    return error;
  }
  throw new Error('It was accepted.');
}

test.each([
  ['', 'empty', 0, 'The game is empty: expected 3 throws.'],
  ['1S2D', 'too-few-throws', 4, 'The game has too few throws: expected 3 throws.'],
  [
    '1S2D3T10S',
    'too-many-throws',
    6,
    'The game has too many throws: expected the end of the game after 3 throws.',
  ],
  [
    '1S2D3T4',
    'trailing-text',
    6,
    'More text follows the game: expected the end of the game after 3 throws.',
  ],
  ['1S2D3T 4S', 'trailing-text', 6, 'More text'],
  ['1S2D3T\n', 'trailing-text', 6, 'More text'],
  ['1S2D3Tx**', 'trailing-text', 6, 'More text'],
  ['1S2D3T\u012a', 'trailing-text', 6, 'More text'],
  ['1S11D3T', 'points-too-high', 2, 'The points are too high: expected points from 0 to 10.'],
  ['1S100D3T', 'points-too-high', 2, 'too high'],
  ['1S02D3T', 'leading-zero', 2, 'Points cannot start with 0: expected points from 0 to 10.'],
  ['00S2D3T', 'leading-zero', 0, 'cannot start'],
  ['1S2*3T', 'expected-bonus', 3, 'The points have no bonus: expected S, D or T.'],
  ['1S2D3', 'expected-bonus', 5, 'no bonus'],
  ['1s2d3t', 'expected-bonus', 1, 'no bonus'],
  ['1\u01532D3T', 'expected-bonus', 1, 'no bonus'],
  [
    '1S2D*#3T',
    'second-option',
    5,
    'A throw can have only one option: expected the next throw or the end of the game.',
  ],
  ['1S2D3T**', 'second-option', 7, 'only one option'],
  [
    '**1S2D3T',
    'expected-points',
    0,
    'A throw must start with its points: expected points from 0 to 10.',
  ],
  ['1S*X2D3T', 'expected-points', 3, 'must start'],
  ['1S2D**', 'second-option', 5, 'only one option'],
  ['**', 'expected-points', 0, 'must start'],
  ['1S:D3T', 'expected-points', 2, 'must start'],
  ['1S/D3T', 'expected-points', 2, 'must start'],
])('%j is refused as %s at %i', (text, code, offset, message) => {
  for (const read of [score, explain, parse]) {
    const error = refusalOf(() => read(text));
    expect(error).toMatchObject({ name: 'GameError', code, offset, suggestion: null });
    expect(error.message).toContain(message);
    expect(error.message).toContain(error.expected);
  }
  expect(safeParse(text)).toMatchObject({ ok: false, error: { code, offset } });
});

test('the rules move the limits', () => {
  expect(refusalOf(() => score('6S', { throws: 1, maxPoints: 5 })).expected).toBe(
    'points from 0 to 5',
  );
  expect(refusalOf(() => score('', { throws: 1 })).expected).toBe('1 throw');
  expect(refusalOf(() => score('1S2', { partial: true })).code).toBe('expected-bonus');
  expect(refusalOf(() => score('1S1S1S1S', { partial: true })).code).toBe('too-many-throws');
});

const one = { points: 1, bonus: 'S' };

test.each([
  [[], 'empty', 0, '3 throws'],
  [[one, one], 'too-few-throws', 2, '3 throws'],
  [[one, one, one, one], 'too-many-throws', 3, 'the end'],
  [[one, { points: 11, bonus: 'S' }, one], 'points-too-high', 1, '0 to 10'],
  [[one, null, one], 'invalid-throw', 1, 'malformed: expected an object'],
  [[one, '1S', one], 'invalid-throw', 1, 'an object'],
  [new Array(3), 'invalid-throw', 0, 'an object'],
  [[one, one, { points: '1', bonus: 'S' }], 'invalid-throw', 2, 'whole points'],
  [[one, one, { points: 1.5, bonus: 'S' }], 'invalid-throw', 2, 'whole points'],
  [[one, one, { points: -1, bonus: 'S' }], 'invalid-throw', 2, 'whole points'],
  [[one, one, { points: NaN, bonus: 'S' }], 'invalid-throw', 2, 'whole points'],
  [[{ points: 1, bonus: 'S2D' }, one, one], 'invalid-throw', 0, 'the bonus'],
  [[{ ...one, option: '' }, one, one], 'invalid-throw', 0, 'the option'],
  [[{ ...one, option: 0 }, one, one], 'invalid-throw', 0, 'the option'],
])('the throws %j are refused as %s at %i', (throws, code, offset, message) => {
  const error = refusalOf(() => score(throws));
  expect(error).toMatchObject({ code, offset });
  expect(error.message).toContain(message);
});

test('the throws of an explanation are throws', () => {
  expect(format(explain('1S2D*3T').throws)).toBe('1S2D*3T');
});

test.each([[undefined], [null], [37], [{}], [Symbol()], [new String('1S2D3T')]])(
  '%s has the wrong type',
  (value) => {
    const expected = [
      [score, 'a string or an array of throws'],
      [parse, 'a string'],
      [normalize, 'a string'],
      [format, 'an array of throws'],
    ];
    for (const [read, type] of expected) {
      expect(refusalOf(() => read(value))).toMatchObject({
        code: 'invalid-type',
        message: `The value has the wrong type: expected ${type}.`,
      });
    }
    expect(safeParse(value).ok).toBe(false);
  },
);

test.each([
  [{ throws: 0 }, 'throws to be a whole number from 1 to 1000'],
  [{ throws: 1001 }, 'throws to be'],
  [{ throws: '3' }, 'throws to be'],
  [{ maxPoints: 2.5 }, 'maxPoints to be'],
  [{ maxPoints: null }, 'maxPoints to be'],
  [{ partial: 1 }, 'partial to be'],
  [{ maxpoints: 20 }, 'only throws, maxPoints and partial'],
  [null, 'an object'],
  [[], 'an object'],
  [3, 'an object'],
])('the rules %j are refused', (rules, expected) => {
  const error = refusalOf(() => score('1S2D3T', rules));
  expect(error.code).toBe('invalid-rules');
  expect(error.message).toContain(`The rules are not valid: expected ${expected}`);
});

test('safeParse hides no error but a GameError', () => {
  const rules = {
    get throws() {
      throw new RangeError('mine');
    },
  };
  expect(() => safeParse('1S2D3T', rules)).toThrow(RangeError);
});

test('exactly the valid games are accepted', () => {
  const piece = fc.constantFrom('1S', '10D', '0T*', '9S#', '0', '1', 'S', '*', '#', ' ', 'é');
  const nearGames = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.oneof(nearGames, fc.string({ unit: 'binary' })), (text) => {
      const result = safeParse(text);
      expect(result.ok).toBe(VALID_GAME.test(text));
      if (result.ok) expect(format(result.throws)).toBe(text);
      else expect(result.error.offset).toBeLessThanOrEqual(text.length);
    }),
    { numRuns: 5000 },
  );
});
