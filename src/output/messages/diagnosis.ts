import type { NoPattern, Plain } from '../../check/diagnosis/diagnose.js';
import type { Effect, Reach } from '../../check/diagnosis/effect.js';
import type { Hint } from '../../check/diagnosis/hint.js';
import type { Slip } from '../../check/diagnosis/misreadings.js';
import type { Pattern } from '../../check/diagnosis/pattern.js';
import { count, percent, type ByCode, type Catalogue } from './language.js';

/** `the` stands before the part that is misread: "that", "every", "throw 3's". */
const slipsEn = (the: string): Record<Slip, string> => ({
  'star-ignored': `${the} * were missing`,
  'penalty-ignored': `${the} # were missing`,
  'option-ignored': `${the} option were missing`,
  'star-skips-previous': `${the} * did not double the throw before it`,
  'star-skips-own': `${the} * did not double its own throw`,
  'star-doubles-twice': `${the} * doubled its own throw twice`,
  'penalty-zeroes': `${the} # made its throw worth 0`,
  'penalty-subtracts-one': `${the} # took away 1`,
  'penalty-reaches-back': `${the} # negated the throw before it too`,
  'ten-as-one': `${the} 10 were 1`,
  'ten-as-zero': `${the} 10 were 0`,
  'zero-as-ten': `${the} 0 were 10`,
  'bonus-ignored': `${the} bonus were S`,
  'power-multiplied': `${the} bonus multiplied by 2 or 3 instead of raising to a power`,
  'power-xor': `${the} power were an XOR, which is what ^ means in code`,
  'triple-wrong-power': `${the} T raised to another power than 3`,
  'character-code': `${the} digit counted as its character code, so that 1 is 49`,
  'throw-dropped': `${the} value were left out of the sum`,
  'star-reaches-all': 'a * doubled all the throws before it',
  'star-reaches-next': 'a * doubled the throw after it, not the one before',
  'first-star-wraps': 'a * on throw 1 also doubled throw 3, as index -1 would',
  'stars-do-not-stack': 'a throw could be doubled only once',
  'star-forgets-penalty': 'a * added the previous throw again without its option',
  'penalty-negates-total': 'a # negated the total so far',
  'one-and-zero-as-ten': 'the 1 and the 0 after it were one throw of 10',
  'zero-skipped': 'the 0 were skipped, and its bonus and option went to the throw before',
  'digits-carried-over': 'the digits of earlier throws stayed in front of the points',
  'values-joined': 'the three values were joined as text, not added',
  'sign-lost': 'the score could not be negative',
});

const SCOPES_EN: Readonly<Record<Reach, string>> = {
  all: 'every',
  'named-last': 'that',
  'named-first': "the earlier throw's",
  first: "throw 1's",
  second: "throw 2's",
  third: "throw 3's",
};

const plainEn: ByCode<Plain> = {
  nothing: () => 'It returns nothing. Printing the score is not enough: return it.',
  constant: ({ value }) => `It always returns ${value}.`,
  text: () => 'It returns text, where a number is wanted.',
};

const en = {
  plain: plainEn,
  everyGame: 'on every game',
  when: 'When',
  what: 'What',
  hint: 'Hint',
  patternShares: ({ games, wrong }: Pattern, failures: number): string =>
    `covers ${wrong === failures ? 'every failure' : `${percent(wrong, failures)} of the failures`}; ` +
    (wrong === games ? 'every such game fails' : `${percent(wrong, games)} of such games fail`),
  effect: ({ code, scope }: Effect): string => `as if ${slipsEn(SCOPES_EN[scope])[code]}`,
  effectShare: (explained: number, failures: number): string =>
    explained === failures
      ? 'explains every wrong answer'
      : `explains ${count(explained)} of the ${count(failures)} failures`,
  noPattern: {
    'too-few': 'too few failures to show a pattern',
    'nearly-all': 'on nearly every game',
    scattered: 'no simple pattern fits the failures',
  } satisfies Record<NoPattern, string>,
  hints: {
    'four-characters': 'a throw can be four characters long, as in 10S*',
    'ten-shifts': '10 has two digits: check every index and length that counts on one',
    'two-digits': '10 has two digits: read on until the bonus letter',
    zero: '0 is a throw of its own, unless the character just before it is 1',
    'first-star': 'a * on throw 1 has no throw before it to double',
    'first-star-after-ten':
      'a * on throw 1 has no throw before it, and in 10S* it stands one character later',
    star: 'a * doubles its own throw and the one just before it, and no other',
    stacking: 'effects stack: * then * makes ×4, and # then * makes ×-2',
    penalty: 'a # multiplies its own throw by -1, and no other',
    power: 'S, D and T raise the points to the power 1, 2 and 3',
    digit: 'turn the digit character into a number first',
    'reset-points': 'start the points afresh after each bonus',
    'add-numbers': 'turn each value into a number before adding',
    negative: 'a score can be negative',
    'special-value':
      'only that value is affected: does it have a special meaning in the code, such as "none"?',
    'look-up':
      'looking a throw up by its value, as indexOf does, finds the first of two equal ones',
  } satisfies Record<Hint, string>,
};

const slipsKo = (the: string): Record<Slip, string> => ({
  'star-ignored': `${the}스타상(*)을 빠뜨리는`,
  'penalty-ignored': `${the}아차상(#)을 빠뜨리는`,
  'option-ignored': `${the}옵션을 빠뜨리는`,
  'star-skips-previous': `${the}스타상(*)을 바로 앞 기회에는 적용하지 않는`,
  'star-skips-own': `${the}스타상(*)을 해당 기회에는 적용하지 않는`,
  'star-doubles-twice': `${the}스타상(*)을 해당 기회에 두 번 적용하는`,
  'penalty-zeroes': `${the}아차상(#)이 값을 0으로 만드는`,
  'penalty-subtracts-one': `${the}아차상(#)이 1을 빼기만 하는`,
  'penalty-reaches-back': `${the}아차상(#)을 바로 앞 기회에도 적용하는`,
  'ten-as-one': `${the}10을 1로 읽는`,
  'ten-as-zero': `${the}10을 0으로 읽는`,
  'zero-as-ten': `${the}0을 10으로 읽는`,
  'bonus-ignored': `${the}보너스를 S로 계산하는`,
  'power-multiplied': `${the}보너스를 거듭제곱이 아니라 2배, 3배로 계산하는`,
  'power-xor': `${the}거듭제곱 자리에 XOR 연산(^)을 쓴`,
  'triple-wrong-power': `${the}T를 세제곱으로 계산하지 않는`,
  'character-code': `${the}숫자를 문자 코드(1은 49)로 읽는`,
  'throw-dropped': `${the}값을 합계에 넣지 않는`,
  'star-reaches-all': '스타상(*)이 앞의 모든 기회를 2배로 만드는',
  'star-reaches-next': '스타상(*)이 앞 기회가 아니라 다음 기회를 2배로 만드는',
  'first-star-wraps': '첫 번째 기회의 스타상(*)이 마지막 기회(인덱스 -1)도 2배로 만드는',
  'stars-do-not-stack': '스타상(*)이 중첩되지 않는',
  'star-forgets-penalty': '스타상(*)이 앞 기회를 옵션 없이 한 번 더 더하는',
  'penalty-negates-total': '아차상(#)을 지금까지의 합계 전체에 적용하는',
  'one-and-zero-as-ten': '1점 다음의 0점을 10점으로 읽는',
  'zero-skipped': '0점을 건너뛰고 그 보너스와 옵션을 앞 기회에 적용하는',
  'digits-carried-over': '앞 기회의 숫자가 점수 앞에 남아 있는',
  'values-joined': '세 값을 더하지 않고 문자열로 이어 붙이는',
  'sign-lost': '총점이 음수일 때 부호가 사라지는',
});

const SCOPES_KO: typeof SCOPES_EN = {
  all: '',
  'named-last': '그 ',
  'named-first': '앞 기회의 ',
  first: '첫 번째 기회의 ',
  second: '두 번째 기회의 ',
  third: '세 번째 기회의 ',
};

const ko: typeof en = {
  plain: {
    nothing: () => '아무 값도 반환하지 않습니다. 총점은 출력하지 말고 return으로 반환해야 합니다.',
    constant: ({ value }) => `항상 같은 값(${value})을 반환합니다.`,
    text: () => '수가 아니라 문자열을 반환합니다.',
  },
  everyGame: '모든 게임에서 틀립니다',
  when: '조건',
  what: '증상',
  hint: '힌트',
  patternShares({ games, wrong }, failures) {
    const often = wrong === games ? '항상 틀립니다' : `${percent(wrong, games)} 확률로 틀립니다`;
    if (wrong === failures) return `이 경우에만, ${often}`;
    return `이 경우에 ${often} (전체 오답의 ${percent(wrong, failures)})`;
  },
  effect: ({ code, scope }) => `${slipsKo(SCOPES_KO[scope])[code]} 것 같습니다`,
  effectShare: (explained, failures) =>
    explained === failures
      ? '틀린 답이 모두 이 계산과 일치합니다'
      : `틀린 ${count(failures)}개 중 ${count(explained)}개가 이 계산과 일치합니다`,
  noPattern: {
    'too-few': '틀린 게임이 너무 적어 공통점을 찾을 수 없습니다',
    'nearly-all': '거의 모든 게임에서 틀립니다',
    scattered: '틀린 게임에서 간단한 공통점을 찾지 못했습니다',
  },
  hints: {
    'four-characters': '한 기회는 10S*처럼 네 글자일 수도 있습니다',
    'ten-shifts': '10은 두 글자입니다. 점수를 한 글자로 가정한 인덱스와 길이를 확인해 보세요',
    'two-digits': '10은 두 글자입니다. 보너스 문자가 나올 때까지 읽어야 합니다',
    zero: '바로 앞 글자가 1이 아니라면 0은 그 자체로 한 기회의 점수입니다',
    'first-star': '첫 번째 기회의 스타상(*)에는 2배로 만들 앞 기회가 없습니다',
    'first-star-after-ten':
      '첫 번째 기회에는 앞 기회가 없고, 10S*에서는 스타상(*)이 한 칸 더 뒤에 있습니다',
    star: '스타상(*)은 해당 기회와 바로 앞 기회만 2배로 만듭니다',
    stacking: '효과는 중첩됩니다. * 다음 *이면 4배, # 다음 *이면 -2배입니다',
    penalty: '아차상(#)은 해당 기회에만 -1을 곱합니다',
    power: 'S, D, T는 점수의 1제곱, 2제곱, 3제곱입니다',
    digit: '숫자 문자를 먼저 수로 바꿔야 합니다',
    'reset-points': '보너스를 읽은 뒤에는 점수를 초기화해야 합니다',
    'add-numbers': '더하기 전에 각 값을 수로 바꿔야 합니다',
    negative: '총점은 음수일 수도 있습니다',
    'special-value':
      '그 값에서만 틀립니다. 코드에서 그 값을 "없음" 같은 특별한 뜻으로 쓰고 있지 않나요?',
    'look-up': 'indexOf나 index처럼 값으로 위치를 찾으면, 같은 값이 둘일 때 앞의 것이 나옵니다',
  },
};

export const diagnosisMessages: Catalogue<typeof en> = { en, ko };
