import type { BoundClause, Clause, Place } from '../diagnosis/clause.js';
import type { ThrowKind } from '../diagnosis/kinds.js';
import { count } from './language.js';
import type { Catalogue } from './language.js';

/** Such as `10S#`, if the kind is that one throw. */
function spelling({ points, bonus, option }: ThrowKind): string | null {
  if (points?.length !== 1 || bonus?.length !== 1 || option?.length !== 1 || option[0] === null)
    return null;
  return `${points[0]}${bonus[0]}${option[0]}`;
}

/** The ends of a run of three or more points. */
function span(points: readonly number[]): [number, number] | null {
  const [from = 0, to = 0] = [points[0], points.at(-1)];
  return points.length > 2 && to - from === points.length - 1 ? [from, to] : null;
}

/** The option that is ruled out, where the kind allows the other one or none. */
function barred(option: NonNullable<ThrowKind['option']>): '*' | '#' | 'both' | null {
  return !option.includes(null)
    ? null
    : option.includes('#')
      ? '*'
      : option.includes('*')
        ? '#'
        : 'both';
}

const SUBJECTS_EN: Readonly<Record<Place, readonly string[]>> = {
  any: ['a throw'],
  first: ['throw 1'],
  second: ['throw 2'],
  third: ['throw 3'],
  'not-last': ['throw 1 or 2'],
  'not-first': ['throw 2 or 3'],
  next: ['a throw', 'the next'],
  later: ['a throw', 'a later one'],
  another: ['a throw', 'another'],
  'first-second': ['throw 1', 'throw 2'],
  'second-third': ['throw 2', 'throw 3'],
  'first-third': ['throw 1', 'throw 3'],
  all: ['throw 1', 'throw 2', 'throw 3'],
};

function stateEn(subject: string, kind: ThrowKind): string {
  const { points, bonus, option, worth } = kind;
  if (worth !== undefined) return `${subject} is worth ${count(worth)}`;
  if (spelling(kind) !== null) return `${subject} is ${spelling(kind)}`;
  const without = option && barred(option);
  const marks = [
    bonus?.join(' or '),
    without ? `no ${without === 'both' ? 'option' : without}` : option?.join(' or '),
  ]
    .filter(Boolean)
    .join(' and ');
  if (points === undefined) return `${subject} has ${marks}`;
  const ends = span(points);
  const amount =
    ends === null ? points.join(' or ') : ends[1] === 10 ? `${ends[0]} or more` : ends.join(' to ');
  if (marks === '') return `${subject} is ${amount}`;
  return subject === 'a throw'
    ? `a throw of ${amount} has ${marks}`
    : `${subject} is ${amount} with ${marks}`;
}

const en = {
  or: 'or ',
  clause: (clause: Clause): string => {
    if ('place' in clause) {
      const parts = clause.throws.map((kind, slot) =>
        stateEn(SUBJECTS_EN[clause.place][slot]!, kind),
      );
      return parts.length === 1
        ? parts[0]!
        : `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`;
    }
    const bounds: Record<BoundClause['bound'], string> = {
      'score-is': `the score is ${count(clause.value)}`,
      'score-from': `the score is ${count(clause.value)} or more`,
      'score-to': `the score is ${count(clause.value)} or less`,
      'length-from': `the game has ${clause.value} or more characters`,
    };
    return bounds[clause.bound];
  },
};

const SUBJECTS_KO: typeof SUBJECTS_EN = {
  any: ['어느 기회'],
  first: ['1번째 기회'],
  second: ['2번째 기회'],
  third: ['3번째 기회'],
  'not-last': ['1번째나 2번째 기회'],
  'not-first': ['2번째나 3번째 기회'],
  next: ['어느 기회', '바로 다음 기회'],
  later: ['어느 기회', '그 뒤의 어느 기회'],
  another: ['어느 기회', '다른 기회'],
  'first-second': ['1번째 기회', '2번째 기회'],
  'second-third': ['2번째 기회', '3번째 기회'],
  'first-third': ['1번째 기회', '3번째 기회'],
  all: ['1번째 기회', '2번째 기회', '3번째 기회'],
};

/** Ends in 이고 or 없고, so that another statement can follow. */
function stateKo(subject: string, kind: ThrowKind): string {
  const { points, bonus, option, worth } = kind;
  if (worth !== undefined) return `${subject}의 계산 값이 ${count(worth)}이고`;
  if (spelling(kind) !== null) return `${subject}가 ${spelling(kind)}이고`;
  const ends = points && span(points);
  const without = option && barred(option);
  const parts = [
    points &&
      `점수가 ${!ends ? points.join(' 또는 ') : ends[1] === 10 ? `${ends[0]} 이상` : ends.join('~')}이고`,
    bonus && `보너스가 ${bonus.join(' 또는 ')}이고`,
    without
      ? `${{ '*': '스타상', '#': '아차상', both: '옵션' }[without]}이 없고`
      : option && `옵션이 ${option.join(' 또는 ')}이고`,
  ];
  return `${subject}의 ${parts.filter(Boolean).join(' ')}`;
}

const ko: typeof en = {
  or: '또는 ',
  clause: (clause) => {
    if ('place' in clause) {
      const parts = clause.throws.map((kind, slot) =>
        stateKo(SUBJECTS_KO[clause.place][slot]!, kind),
      );
      return parts.join(', ').replace(/이고$/, '일 때').replace(/없고$/, '없을 때');
    }
    const bounds: Record<BoundClause['bound'], string> = {
      'score-is': `총점이 ${count(clause.value)}일 때`,
      'score-from': `총점이 ${count(clause.value)} 이상일 때`,
      'score-to': `총점이 ${count(clause.value)} 이하일 때`,
      'length-from': `게임이 ${clause.value}글자 이상일 때`,
    };
    return bounds[clause.bound];
  },
};

export const patternMessages: Catalogue<typeof en> = { en, ko };
