import type { RoleName } from '../../observe/lead/roles.js';
import type { FilterName } from '../../observe/lead/schedules.js';
import type { Catalogue } from './language.js';

export const ROLES: Readonly<Record<RoleName, Catalogue<string>>> = {
  tokens: { en: "the game's numbers and marks, one by one", ko: '숫자와 기호를 하나씩 나눈 목록' },
  throws: { en: 'the three throws', ko: '세 기회의 문자열' },
  'all-points': { en: "the throws' points", ko: '각 기회의 점수' },
  bonuses: { en: "the throws' bonuses", ko: '각 기회의 보너스' },
  options: { en: "the throws' options", ko: '각 기회의 옵션' },
  'all-marks': { en: "the throws' bonuses and options", ko: '각 기회의 보너스와 옵션' },
  bases: { en: "the throws' values before any option", ko: '기회별로 점수에 보너스만 적용한 결과' },
  worths: {
    en: "the throws' values, each with its own option",
    ko: '기회별로 그 기회에 붙은 옵션까지만 적용한 결과',
  },
  values: { en: "the throws' final values", ko: '기회별 최종 결과' },
  factors: { en: 'what the options multiply each throw by', ko: '옵션에 따라 기회별로 곱하는 수' },
  score: { en: 'the score', ko: '총점' },
  'short-ten': {
    en: 'the game with each 10 as one character',
    ko: '10을 모두 한 글자로 바꾼 입력 문자열',
  },
  throw: { en: 'the whole throw', ko: '해당 기회의 문자열' },
  points: { en: "the throw's points", ko: '해당 기회의 점수(0~10)' },
  bonus: { en: "the throw's bonus", ko: '해당 기회의 보너스' },
  option: { en: "the throw's option", ko: '해당 기회의 옵션' },
  'after-bonus': { en: "the character after the throw's bonus", ko: '보너스 바로 뒤의 글자' },
  marks: { en: "the throw's bonus and option", ko: '해당 기회의 보너스와 옵션' },
  power: { en: "the power of the throw's bonus", ko: '해당 기회 보너스의 지수' },
  base: {
    en: "the throw's value before any option",
    ko: '해당 기회의 점수에 보너스만 적용한 결과',
  },
  worth: {
    en: "the throw's value with its own option",
    ko: '해당 기회에 붙은 옵션까지만 적용한 결과',
  },
  value: { en: "the throw's value", ko: '해당 기회의 계산 결과' },
  previous: { en: "the previous throw's value", ko: '바로 앞 기회의 계산 결과' },
  digits: { en: "the digits read of the throw's points", ko: '해당 기회에서 지금까지 읽은 숫자' },
  'values-so-far': { en: "the throws' values so far", ko: '지금까지의 기회별 계산 결과' },
  'points-so-far': { en: 'the points read so far', ko: '지금까지 읽은 점수' },
  'bases-so-far': {
    en: 'the values so far, before any option',
    ko: '지금까지 기회별로 보너스만 적용한 결과',
  },
  'throws-so-far': { en: 'the throws read so far', ko: '지금까지 읽은 기회' },
  'earlier-values': {
    en: 'the values of the throws before this one',
    ko: '이전 기회들의 계산 결과',
  },
  'earlier-total': {
    en: 'the total of the throws before this one',
    ko: '바로 앞 기회까지의 합계',
  },
  total: { en: 'the total so far', ko: '지금까지의 합계' },
  number: { en: "the throw's number", ko: '해당 기회의 순번' },
};

/** Each follows "once for each" in English, and stands before "한 번씩" in Korean. */
export const EACH: Readonly<Record<FilterName, Catalogue<string>>> = {
  throw: { en: 'throw', ko: '기회마다' },
  'later-throw': { en: 'throw after the first', ko: '첫 번째를 뺀 나머지 기회마다' },
  single: { en: 'S', ko: '보너스가 S인 기회마다' },
  double: { en: 'D', ko: '보너스가 D인 기회마다' },
  triple: { en: 'T', ko: '보너스가 T인 기회마다' },
  'double-or-triple': { en: 'D or T', ko: '보너스가 D나 T인 기회마다' },
  star: { en: '*', ko: '스타상(*)마다' },
  penalty: { en: '#', ko: '아차상(#)마다' },
  option: { en: 'option', ko: '옵션마다' },
  'no-option': { en: 'throw without an option', ko: '옵션이 없는 기회마다' },
  'first-star': { en: '* on the first throw', ko: '첫 번째 기회에 스타상(*)이 붙을 때' },
  'later-star': {
    en: '* after the first throw',
    ko: '두 번째나 세 번째 기회에 붙은 스타상(*)마다',
  },
  ten: { en: '10', ko: '10점인 기회마다' },
  'one-digit': { en: 'throw below 10', ko: '10점이 아닌 기회마다' },
  zero: { en: 'throw of 0', ko: '0점인 기회마다' },
};
