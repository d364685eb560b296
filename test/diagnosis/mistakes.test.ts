import { expect, test } from 'vitest';
import { answersOfText, diagnosisOf } from '../support/answers.js';
import { FAULTY } from '../support/faulty.js';
import { IS_THOROUGH } from '../support/thorough.js';

const MISTAKES = [
  [
    'three characters at most',
    '1S1S9S*',
    'a throw of 10 has * or #',
    'as if that option were missing',
    'four-characters',
  ],
  [
    'an option belongs to throw position ÷ 3',
    '9S*1S1S',
    'throw 1 is 10 with * or #; or throw 1 has * or #, and throw 2 is 10 with * or #; or throw 1 has * or #, throw 2 has * or #, and throw 3 is 10 with * or #',
    undefined,
    'four-characters',
  ],
  [
    'a first star stands at index 2',
    '9S*1S1S',
    'throw 1 is 10 with *',
    undefined,
    'first-star-after-ten',
  ],
  [
    'options are looked up in the unmerged text',
    '1S1S9S*',
    'a throw of 10 has * or #; or a throw is 10, and a later one has * or #',
    'as if that option were missing',
    'ten-shifts',
  ],
  [
    'the loop outruns a list that shrank',
    '1S9S10S',
    'a throw is 10, and another is 10',
    undefined,
    'ten-shifts',
  ],
  [
    'the digits are split again without their letters',
    '1S1S1S',
    'a throw is 1, and the next is 0',
    undefined,
    'zero',
  ],
  [
    'a 0 after a value of 1 makes 10',
    '1S1S1S',
    'a throw of 1 has no option, and the next is 0',
    'as if the 1 and the 0 after it were one throw of 10',
    'zero',
  ],
  ['a 0 needs something before it', '1S1S1S', 'throw 1 is 0', undefined, 'zero'],
  [
    'a 0 after a value of 10 is skipped',
    '1S5S*1D',
    'a throw is worth 10, and the next is 0',
    'as if the 0 were skipped, and its bonus and option went to the throw before',
    'zero',
  ],
  [
    '-10 means no previous throw',
    '1S9S#1S*',
    'a throw is 10S#, and the next has *',
    'as if that * did not double the throw before it',
    'special-value',
  ],
  [
    'a third star doubles what the first option added',
    '0S*1S1S*',
    'throw 1 is 1 or more with * or #, and throw 3 has *',
    undefined,
    'star',
  ],
];

// Outside CI, the first three stand for the rest.
test.each(MISTAKES.slice(0, IS_THOROUGH ? undefined : 3))(
  '%s',
  (name, nearest, when, what, hint) => {
    const { nearestPassing, pattern, noPattern, effect, wrong, ...rest } = diagnosisOf(
      answersOfText(FAULTY[name]),
    );
    expect([nearestPassing, pattern.text, effect?.text, rest.hint.code, noPattern]).toEqual([
      nearest,
      when,
      what,
      hint,
      null,
    ]);
    expect(pattern.wrong / wrong).toBeGreaterThanOrEqual(0.95);
    expect(pattern.wrong / pattern.games).toBeGreaterThanOrEqual(0.8);
  },
);
