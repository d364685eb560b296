import type { Lead } from '../../observe/lead/lead.js';
import type { RoleName } from '../../observe/lead/roles.js';
import type { FilterName } from '../../observe/lead/schedules.js';
import type { Catalogue } from './language.js';

const ROLES: Readonly<Record<RoleName, Catalogue<string>>> = {
  tokens: { en: "the game's numbers and marks, one by one", ko: '숫자와 기호를 하나씩 나눈 목록' },
  throws: { en: 'the three throws', ko: '세 기회의 문자열' },
  'all-points': { en: "the throws' points", ko: '각 기회의 점수' },
  bonuses: { en: "the throws' bonuses", ko: '각 기회의 보너스' },
  options: { en: "the throws' options", ko: '각 기회의 옵션' },
  'all-marks': { en: "the throws' bonuses and options", ko: '각 기회의 보너스와 옵션' },
  bases: { en: "the throws' values before any option", ko: '옵션을 적용하기 전 각 기회의 값' },
  worths: {
    en: "the throws' values, each with its own option",
    ko: '자기 옵션만 적용한 각 기회의 값',
  },
  values: { en: "the throws' final values", ko: '각 기회의 최종 값' },
  factors: { en: 'what the options multiply each throw by', ko: '옵션 때문에 각 기회에 곱하는 수' },
  score: { en: 'the score', ko: '총점' },
  'short-ten': {
    en: 'the game with each 10 as one character',
    ko: '10을 모두 한 글자로 바꾼 게임',
  },
  throw: { en: 'the whole throw', ko: '그 기회의 문자열' },
  points: { en: "the throw's points", ko: '그 기회의 점수' },
  bonus: { en: "the throw's bonus", ko: '그 기회의 보너스' },
  option: { en: "the throw's option", ko: '그 기회의 옵션' },
  'after-bonus': { en: "the character after the throw's bonus", ko: '보너스 바로 뒤의 글자' },
  marks: { en: "the throw's bonus and option", ko: '그 기회의 보너스와 옵션' },
  power: { en: "the power of the throw's bonus", ko: '그 기회 보너스의 지수' },
  base: { en: "the throw's value before any option", ko: '옵션을 적용하기 전 그 기회의 값' },
  worth: { en: "the throw's value with its own option", ko: '자기 옵션까지 적용한 그 기회의 값' },
  value: { en: "the throw's value", ko: '그 기회의 값' },
  previous: { en: "the previous throw's value", ko: '바로 앞 기회의 값' },
  digits: { en: "the digits read of the throw's points", ko: '그 기회에서 지금까지 읽은 숫자' },
  'values-so-far': { en: "the throws' values so far", ko: '지금까지 계산한 각 기회의 값' },
  'points-so-far': { en: 'the points read so far', ko: '지금까지 읽은 점수' },
  'bases-so-far': {
    en: 'the values so far, before any option',
    ko: '옵션을 적용하기 전 지금까지의 값',
  },
  'throws-so-far': { en: 'the throws read so far', ko: '지금까지 읽은 기회' },
  'earlier-values': {
    en: 'the values of the throws before this one',
    ko: '그 기회보다 앞선 기회들의 값',
  },
  'earlier-total': {
    en: 'the total of the throws before this one',
    ko: '그 기회보다 앞선 기회들의 합계',
  },
  total: { en: 'the total so far', ko: '지금까지의 합계' },
  number: { en: "the throw's number", ko: '그 기회의 번호' },
};

const EACH: Readonly<Record<FilterName, Catalogue<string>>> = {
  throw: { en: 'throw', ko: '기회' },
  'later-throw': { en: 'throw after the first', ko: '둘째 이후의 기회' },
  single: { en: 'S', ko: 'S' },
  double: { en: 'D', ko: 'D' },
  triple: { en: 'T', ko: 'T' },
  'double-or-triple': { en: 'D or T', ko: 'D나 T' },
  star: { en: '*', ko: '스타상(*)' },
  penalty: { en: '#', ko: '아차상(#)' },
  option: { en: 'option', ko: '옵션' },
  'no-option': { en: 'throw without an option', ko: '옵션 없는 기회' },
  'first-star': { en: '* on the first throw', ko: '첫 기회의 스타상(*)' },
  'later-star': { en: '* after the first throw', ko: '둘째 이후 기회의 스타상(*)' },
  ten: { en: '10', ko: '10점' },
  'one-digit': { en: 'throw below 10', ko: '10점이 아닌 기회' },
  zero: { en: 'throw of 0', ko: '0점' },
};

/** Such as `3, 9–10`. */
export function ranges(lines: readonly number[]): string {
  const starts = lines.filter((line) => !lines.includes(line - 1));
  const ends = lines.filter((line) => !lines.includes(line + 1));
  return starts
    .map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`))
    .join(', ');
}

const times = (count: string): string =>
  ({ 1: 'once', 2: 'twice' })[Number(count)] ?? `${count} times`;

const en = {
  lines: (lines: readonly number[]): string =>
    `Line${lines.length > 1 ? 's' : ''} ${ranges(lines)}`,
  /** What always held, and what happened instead. */
  sentences(lead: Lead): [string, string] {
    const { name, line, games, actual, expected } = lead;
    const always = `On all ${games} passing games tried,`;
    if (lead.role === 'no-error')
      return [`${always} line ${line} gives no error.`, `Here it does: ${actual}`];
    if (lead.role === 'count') {
      const doers = {
        condition: `\`${name}\` on line ${line}`,
        line: `line ${line}`,
        loop: `the loop on line ${line}`,
      };
      const does = { condition: 'is true', line: 'runs', loop: 'turns' }[lead.of];
      const should = { condition: 'be true', line: 'run', loop: 'turn' }[lead.of];
      return [
        `${always} ${doers[lead.of]} ${does} once for each ${EACH[lead.each.name].en}${lead.each.bonus ? ` with ${lead.each.bonus}` : ''}.`,
        `Here it ${does} ${times(actual)}, and should ${should} ${times(expected)}.`,
      ];
    }
    const role = ROLES[lead.role].en;
    const where = `${lead.isAfter ? 'after' : 'on'} line ${line}`;
    const habit =
      lead.of === 'function' ? `line ${line} returns ${role}` : `\`${name}\` ${where} is ${role}`;
    const when = lead.throw === null ? 'Here' : `On throw ${lead.throw}`;
    return [`${always} ${habit}.`, `${when} it is ${actual}, and should be ${expected}.`];
  },
};

const ko: typeof en = {
  lines: (lines) => `${ranges(lines)}번째 줄`,
  sentences(lead) {
    const { name, line, games, actual, expected } = lead;
    const always = `통과하는 게임 ${games}개를 살펴보니,`;
    if (lead.role === 'no-error')
      return [
        `${always} ${line}번째 줄에서 에러가 난 적이 없습니다.`,
        `이 게임에서는 에러가 납니다: ${actual}`,
      ];
    if (lead.role === 'count') {
      const doers = {
        condition: `${line}번째 줄의 \`${name}\` 조건은`,
        line: `${line}번째 줄은`,
        loop: `${line}번째 줄의 반복문은`,
      };
      const does = { condition: '참이 됩니다', line: '실행됩니다', loop: '돕니다' }[lead.of];
      return [
        `${always} ${doers[lead.of]} 항상 ${lead.each.bonus ? `보너스가 ${lead.each.bonus}인 ` : ''}${EACH[lead.each.name].ko}마다 한 번씩 ${does}.`,
        `이 게임에서는 ${expected}번이어야 하는데 ${actual}번입니다.`,
      ];
    }
    const holder =
      lead.of === 'function'
        ? `${line}번째 줄이 반환하는 값은`
        : `${line}번째 줄${lead.isAfter ? '을 지난 뒤' : '에서'} \`${name}\` 값은`;
    const when = lead.throw === null ? '이 게임에서는' : `${lead.throw}번째 기회에서는`;
    return [
      `${always} ${holder} 항상 ${ROLES[lead.role].ko}입니다.`,
      `${when} 값이 다릅니다. 실제: ${actual}, 올바른 값: ${expected}`,
    ];
  },
};

export const leadMessages: Catalogue<typeof en> = { en, ko };
