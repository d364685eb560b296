import type { Trap } from '../../check/diagnosis/revealing.js';
import type { Catalogue } from './language.js';

const en = {
  columns: ['Game', 'Score', 'What it probes'],
  probes: {
    'star-on-first-ten': 'a first-throw * after two digits; a 1 after a 10',
    'star-on-last-ten': 'a * on a last 10, which follows a 1',
    'star-after-penalty': 'a # on a 10, then a *: the throw counts ×(-2)',
    'tens-in-a-row': 'three 10s, which shift every later character',
    'zero-after-one': 'a 0 after a 1 is no 10; a * reaches back to that 0, and no further',
    'zero-first': 'a 0 first, with a * that has nothing before it',
    'zero-after-ten': 'a 0 after a 10, with a # at the very end',
    'zero-after-worth-ten': 'a 0 after a throw worth 10; a negative score',
    'zeros-in-a-row': 'two 0s; an option on a last 1',
    'stacked-stars': 'three stars: they stack, but reach back only one throw',
    'no-options': 'no option at all; a 10 and then a 1',
    highest: 'the longest game, and the highest score',
  } satisfies Record<Trap, string>,
  howTo: 'On Programmers, add each game, in double quotes, and its score as a test case.',
  caveat: 'Passing these proves far less than stardart check, which runs all 970,299 games.',
};

const ko: typeof en = {
  columns: ['게임', '총점', '확인할 점'],
  probes: {
    'star-on-first-ten': '첫 번째 기회의 10에 붙은 스타상, 10 다음의 1',
    'star-on-last-ten': '맨 끝의 네 글자짜리 기회, 1 다음의 10',
    'star-after-penalty': '10에 붙은 아차상과 그다음의 스타상(-2배)',
    'tens-in-a-row': '10이 세 번 나와 인덱스가 밀리는 경우',
    'zero-after-one': '1 다음의 0은 10이 아님, 0점 다음의 스타상',
    'zero-first': '맨 앞의 0, 앞 기회가 없는 스타상',
    'zero-after-ten': '10 다음의 0, 0에 붙은 아차상',
    'zero-after-worth-ten': '값이 10인 기회 다음의 0, 음수 총점',
    'zeros-in-a-row': '연속한 0, 마지막 1에 붙은 옵션',
    'stacked-stars': '스타상 세 개: 중첩되지만 바로 앞 기회까지만 적용',
    'no-options': '옵션이 없는 게임, 10 다음의 1',
    highest: '가장 긴 게임이자 가장 높은 총점',
  },
  howTo:
    '프로그래머스의 "테스트 케이스 추가하기"에 게임과 총점을 넣으세요. 게임은 큰따옴표로 감쌉니다.',
  caveat: '이것만 통과했다고 정답은 아닙니다. stardart check는 게임 970,299개를 모두 실행합니다.',
};

export const casesMessages: Catalogue<typeof en> = { en, ko };
