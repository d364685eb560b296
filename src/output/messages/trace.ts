import type { Trace } from '../../trace/trace.js';
import { count, plural, type Catalogue } from './language.js';
import { ranges } from './lead.js';

type Values = readonly (readonly [string, string])[];

const en = {
  problems: {
    'changed-answer':
      'The traced copy gave another answer, so its steps would not be true of your code, and are not shown.',
    'not-traceable':
      'stardart could not add its notes to this code, so there is no trace. That is no fault of the code.',
  } satisfies Record<NonNullable<Trace['problem']>, string>,
  noSteps: 'The code sets no value on this game.',
  omitted: (steps: number): string => `… ${plural(steps, 'step')} folded`,
  showAll: 'See every step',
  changesNothing: 'no variable changes',
  neverRuns: 'never runs on this game',
  uncovered: (lines: readonly number[]): string =>
    `Not traced in full: line${lines.length > 1 ? 's' : ''} ${ranges(lines)}. What changes there may show at a later step.`,
  cutOff: '… and more, which were not recorded',
  turn: (turn: number): string => `turn ${turn}`,
  returns: (value: string): string => `returns ${value}`,
  catches: (error: string): string => `catches ${error || 'an exception'}`,
  outcome: (outcome: boolean, values: Values): string =>
    `${outcome}${values.length > 0 ? `, as ${values.map(([name, value]) => `${name} is ${value}`).join(' and ')}` : ''}`,
};

const ko: typeof en = {
  problems: {
    'changed-answer':
      '추적용 복사본의 답이 원래 코드와 달라서, 틀린 정보를 드리지 않도록 추적 결과를 보여 드리지 않습니다.',
    'not-traceable': 'stardart가 이 코드에 추적 코드를 넣지 못했습니다. 풀이의 잘못은 아닙니다.',
  },
  noSteps: '이 게임에서는 바뀌는 값이 없습니다.',
  omitted: (steps) => `… ${count(steps)}단계 생략`,
  showAll: '생략 없이 보기',
  changesNothing: '값이 바뀐 변수 없음',
  neverRuns: '이 게임에서는 실행되지 않음',
  uncovered: (lines) =>
    `${ranges(lines)}번째 줄은 다 추적하지 못했습니다. 이 줄에서 바뀐 값은 다음 단계에 표시될 수 있습니다.`,
  cutOff: '… 이후는 기록하지 않았습니다',
  turn: (turn) => `${turn}번째 반복`,
  returns: (value) => `${value} 반환`,
  catches: (error) => (error ? `예외 발생: ${error}` : '예외 발생'),
  outcome: (outcome, values) =>
    `${outcome ? '참' : '거짓'}${values.length > 0 ? ` (${values.map(([name, value]) => `${name}: ${value}`).join(', ')})` : ''}`,
};

export const traceMessages: Catalogue<typeof en> = { en, ko };
