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
    'too-few': 'too few failures were seen to show a pattern',
    'nearly-all': 'on nearly every game',
    scattered: 'no simple pattern fits the failures',
  } satisfies Record<NoPattern, string>,
  hints: {
    'four-characters': 'check that a throw of four characters, such as 10S*, is read whole',
    'ten-shifts': 'check what happens at and after a 10, which has two digits',
    'two-digits': 'check that both digits of a 10 reach the points',
    zero: 'check how a throw of 0 is handled, and how it is told from the 0 of 10',
    'first-star': 'check what a * on throw 1 doubles, since no throw comes before it',
    'first-star-after-ten':
      'check how a * on throw 1 is recognised: in 10S* it stands one character later',
    star: 'check that a * doubles its own throw and the one just before it, and no other',
    stacking: 'check that effects stack: * then * makes ×4, and # then * makes ×-2',
    penalty: 'check that a # multiplies its own throw by -1, and no other',
    power: 'check that S, D and T raise the points to the power 1, 2 and 3',
    digit: 'check that the digit character is turned into a number',
    'reset-points': 'check that the points start afresh after each bonus',
    'add-numbers': 'check that the values are numbers when they are added',
    negative: 'check that the score can be negative',
    'special-value': 'check whether that value has a special meaning in the code, such as "none"',
    'look-up':
      'check whether a throw is looked up by its value: indexOf finds the first of two equal ones',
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
    const often =
      wrong === games ? '이런 게임은 모두' : `이런 게임 중 ${percent(wrong, games)}에서`;
    if (wrong === failures) return `${often} 틀립니다 (그 밖에는 모두 정답)`;
    return `${often} 틀립니다 (전체 오답의 ${percent(wrong, failures)}가 이 경우)`;
  },
  effect: ({ code, scope }) => `${slipsKo(SCOPES_KO[scope])[code]} 것 같습니다`,
  effectShare: (explained, failures) =>
    explained === failures
      ? '틀린 답이 모두 이 계산과 일치합니다'
      : `틀린 ${count(failures)}개 중 ${count(explained)}개가 이 계산과 일치합니다`,
  noPattern: {
    'too-few': '찾아낸 반례가 너무 적어 공통점을 찾을 수 없습니다',
    'nearly-all': '거의 모든 게임에서 틀립니다',
    scattered: '틀린 게임에서 간단한 공통점을 찾지 못했습니다',
  },
  hints: {
    'four-characters': '10S*처럼 네 글자인 기회를 끝까지 읽는지 확인해 보세요',
    'ten-shifts': '두 글자인 10을 읽을 때와 그 직후에 값이 어떻게 바뀌는지 확인해 보세요',
    'two-digits': '10의 두 글자가 모두 점수에 들어가는지 확인해 보세요',
    zero: '0점을 어떻게 처리하는지, 10의 0과는 어떻게 구별하는지 확인해 보세요',
    'first-star': '앞 기회가 없는 첫 번째 기회에서 스타상(*)이 무엇을 2배로 만드는지 확인해 보세요',
    'first-star-after-ten':
      '첫 번째 기회의 스타상(*)을 어떻게 알아보는지 확인해 보세요. 10S*에서는 한 칸 더 뒤에 있습니다',
    star: '스타상(*)이 해당 기회와 바로 앞 기회만 2배로 만드는지 확인해 보세요',
    stacking: '효과가 중첩되는지 확인해 보세요. * 다음 *이면 4배, # 다음 *이면 -2배입니다',
    penalty: '아차상(#)이 해당 기회에만 -1을 곱하는지 확인해 보세요',
    power: 'S, D, T를 점수의 1제곱, 2제곱, 3제곱으로 계산하는지 확인해 보세요',
    digit: '숫자 문자를 수로 바꿔서 쓰는지 확인해 보세요',
    'reset-points': '보너스를 읽은 뒤에 점수를 비우는지 확인해 보세요',
    'add-numbers': '더하는 값이 문자열이 아니라 수인지 확인해 보세요',
    negative: '총점이 음수일 때도 그대로 반환하는지 확인해 보세요',
    'special-value': '코드에서 그 값을 "없음" 같은 특별한 뜻으로 쓰고 있지 않은지 확인해 보세요',
    'look-up':
      '값으로 위치를 찾고 있지 않은지 확인해 보세요. indexOf나 index는 같은 값이 둘이면 앞의 것을 찾습니다',
  },
};

export const diagnosisMessages: Catalogue<typeof en> = { en, ko };
