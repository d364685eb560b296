import type {
  BoundClause,
  Clause,
  Placement,
  ThrowClause,
  ThrowPart,
} from '../../check/diagnosis/clause.js';
import type { ThrowKind } from '../../check/diagnosis/kinds.js';
import { count, type Catalogue } from './language.js';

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

const SUBJECTS_EN: Readonly<Record<Placement, readonly string[]>> = {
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

const PARTS_EN: Readonly<Record<ThrowPart, string>> = {
  throw: 'is the same as',
  'points-bonus': 'has the same points and bonus as',
  'bonus-option': 'has the same bonus and option as',
  value: 'has the same value, before options, as',
  points: 'has the same points as',
  bonus: 'has the same bonus as',
};

function equalEn({ place, throws }: ThrowClause, part: ThrowPart): string {
  const [first = '', second = ''] = SUBJECTS_EN[place];
  const [earlier, later] =
    first === 'a throw'
      ? [place === 'next' ? 'the one before' : 'an earlier one', first]
      : [first, second];
  const kind = Object.keys(throws[1]!).length > 0 ? `, and${stateEn('', throws[1]!)}` : '';
  return `${later} ${PARTS_EN[part]} ${earlier}${kind}`;
}

const en = {
  or: 'or ',
  clause: (clause: Clause): string => {
    if ('place' in clause) {
      if (clause.equal) return equalEn(clause, clause.equal);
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

const [FIRST, SECOND, THIRD] = ['첫 번째 기회', '두 번째 기회', '세 번째 기회'] as const;

/** An empty subject is any throw, which Korean leaves unsaid. */
const SUBJECTS_KO: typeof SUBJECTS_EN = {
  any: [''],
  first: [FIRST],
  second: [SECOND],
  third: [THIRD],
  'not-last': ['첫 번째나 두 번째 기회'],
  'not-first': ['두 번째나 세 번째 기회'],
  next: ['', '바로 다음 기회'],
  later: ['', '그 뒤의 기회'],
  another: ['', '다른 기회'],
  'first-second': [FIRST, SECOND],
  'second-third': [SECOND, THIRD],
  'first-third': [FIRST, THIRD],
  all: [FIRST, SECOND, THIRD],
};
const OPTIONS_KO = { '*': '스타상(*)', '#': '아차상(#)', both: '옵션' };
const PARTS_KO: typeof PARTS_EN = {
  throw: '똑같',
  'points-bonus': '점수, 보너스가 같',
  'bonus-option': '보너스, 옵션이 같',
  value: '거듭제곱한 값이 같',
  points: '점수가 같',
  bonus: '보너스가 같',
};

/** Such as `10점`, `1S` or `1~9점 보너스 D`. The option is left to the verb. */
function nounKo({ points, bonus, worth }: ThrowKind): string {
  if (worth !== undefined) return `계산한 값이 ${count(worth)}인 기회`;
  const letters = bonus?.join('나 ');
  if (!points) return letters ? `보너스 ${letters}` : '';
  if (points.length === 1 && bonus?.length === 1) return `${points[0]}${letters}`;
  const ends = span(points);
  const each = points.map((value) => `${value}점`).join('이나 ');
  const amount = !ends ? each : ends[1] === 10 ? `${ends[0]}점 이상` : `${ends.join('~')}점`;
  return letters ? `${amount} 보너스 ${letters}` : amount;
}

/** Ends in a verb's stem, so that it can be joined to another or closed. */
function stateKo(subject: string, kind: ThrowKind): string {
  const spelt = spelling(kind);
  const noun = spelt ?? nounKo(kind);
  if (spelt !== null || !kind.option) {
    if (subject && kind.worth !== undefined) return `${subject}의 값이 ${count(kind.worth)}이`;
    if (subject) return `${subject}가 ${noun}이`;
    return spelt ? `${spelt} 기회가 나오` : `${noun}${/[점상]$/.test(noun) ? '이' : '가'} 나오`;
  }
  const without = barred(kind.option);
  const [only] = kind.option.length === 1 ? kind.option : [];
  const option = OPTIONS_KO[without ?? only ?? 'both'];
  if (without && noun && !subject)
    return `${option} 없는 ${noun}${noun.endsWith('점') || noun.endsWith('상') ? '이' : '가'} 나오`;
  const place = subject && noun ? `${subject}(${noun})` : subject || noun;
  if (place) return `${place}에 ${option}이 ${without ? '없' : '붙'}`;
  return without ? `${option}이 없는 기회가 있` : `${option}이 나오`;
}

function whenKo(stems: readonly string[]): string {
  const text = stems.join('고, ');
  return /[오이]$/.test(text)
    ? `${text.slice(0, -1)}${text.endsWith('오') ? '올' : '일'} 때`
    : `${text}을 때`;
}

function throwsKo({ place, throws, equal }: ThrowClause): string {
  const subjects = SUBJECTS_KO[place];
  if (equal) {
    const pair = subjects[0]
      ? `${subjects[0]}와 ${subjects[1]}`
      : `${place === 'next' ? '연속한 ' : ''}두 기회`;
    const kind = Object.keys(throws[1]!).length > 0 ? [stateKo('뒤의 기회', throws[1]!)] : [];
    return whenKo([`${pair}${equal === 'throw' ? '가' : '의'} ${PARTS_KO[equal]}`, ...kind]);
  }
  const [first, second] = throws.map((kind) => stateKo('', kind));
  const isTwice =
    first === second && (place === 'later' || place === 'another') && first!.endsWith('나오');
  if (isTwice) return whenKo([first!.replace(/나오$/, '두 번 이상 나오')]);
  const earlier = /^(.* 없는 .*)[이가] 나오$/.exec(first!)?.[1];
  if (earlier && (place === 'next' || place === 'later'))
    return whenKo([`${earlier} ${place === 'next' ? '바로 ' : ''}뒤에 ${second}`]);
  return whenKo(throws.map((kind, slot) => stateKo(subjects[slot]!, kind)));
}

const ko: typeof en = {
  or: '또는 ',
  clause: (clause) => {
    if ('place' in clause) return throwsKo(clause);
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
