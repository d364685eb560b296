import type { Marks } from '../../fix/search/marks.js';
import type { CountLead, ErrorLead, Lead, ValueLead } from '../../observe/lead/lead.js';
import { nthThrowKo } from './game.js';
import type { Catalogue } from './language.js';
import { EACH, ROLES } from './roles.js';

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

const named = (values: readonly (readonly [string, string])[], is: string): string[] =>
  values.map(([name, value]) => `\`${name}\`${is}${value}`);

/** A role that some passing games broke may not be the variable's at all. */
const isSure = ({ games, fitting }: ValueLead): boolean => fitting === games;

function passingEn({ games, fitting = games }: { games: number; fitting?: number }): string {
  return `${fitting === games ? 'all' : `${fitting} of the`} ${games} passing games compared`;
}

function valueEn(lead: Lead & ValueLead): string[] {
  const { name, line, actual, expected, choices } = lead;
  const seen =
    lead.of === 'function'
      ? `line ${line} returns ${actual}`
      : `\`${name}\` is ${actual} ${lead.isAfter ? 'after' : 'at'} line ${line}`;
  const goes = isSure(lead) ? 'goes' : 'seems to go';
  const finding = `${lead.throw === null ? 'This' : `Throw ${lead.throw}`} ${goes} wrong: ${seen}.`;
  if (expected !== '')
    return [
      finding,
      `On ${passingEn(lead)}, that is ${ROLES[lead.role].en}, which here would be ${expected}.`,
    ];
  const what =
    choices.length > 0 ? `${choices.join(' or ')}; they do not show which` : 'something else';
  return [finding, `Going by ${passingEn(lead)}, it would be ${what}.`];
}

function countEn(lead: Lead & CountLead): string[] {
  const { name, line, actual, expected, of } = lead;
  const doer = {
    condition: `\`${name}\` on line ${line}`,
    line: `Line ${line}`,
    loop: `The loop on line ${line}`,
  }[of];
  const does = { condition: 'is true', line: 'runs', loop: 'turns' }[of];
  const never = { condition: 'is never true', line: 'never runs', loop: 'never turns' }[of];
  return [
    `${doer} ${actual === '0' ? never : `${does} ${times(actual)}`}.`,
    `On ${passingEn(lead)}, it ${does} once for each ${EACH[lead.each].en}, and this game has ${expected === '0' ? 'none' : expected}.`,
  ];
}

function errorEn(lead: Lead & ErrorLead): string[] {
  const { line, actual } = lead;
  if (lead.of === 'handler')
    return [
      `Line ${line} catches an exception${actual && ` (${actual})`}.`,
      `It catches none on the ${lead.games} passing games compared.`,
    ];
  const values = named(lead.values, ' is ').join(', ');
  return [`Line ${line} crashes (${actual}).`, ...(values ? [`Just before, ${values}.`] : [])];
}

const en = {
  /** What was seen, and then how it is known to be wrong. */
  sentences(lead: Lead): string[] {
    if (lead.role === 'endless')
      return [`The loop on line ${lead.line} was still turning when the game was stopped.`];
    if (lead.role === 'no-error') return errorEn(lead);
    return lead.role === 'count' ? countEn(lead) : valueEn(lead);
  },
  lookAt: ({ lines, isGap }: Marks): string =>
    isGap
      ? `Look between lines ${lines.join(' and ')}: something is likely missing there.`
      : `Look at line${lines.length > 1 ? 's' : ''} ${ranges(lines)}: the fault is likely there.`,
  noLead: 'No value stood out from those of the games that pass.',
  tooFewPass: 'Too few games pass to compare this one with.',
  readTheSteps: 'Follow the steps, and see where they leave the arithmetic above.',
};

function passingKo({ games, fitting = games }: { games: number; fitting?: number }): string {
  return `정답이 나온 게임 ${games}개${fitting === games ? '' : ` 중 ${fitting}개`}`;
}

function valueKo(lead: Lead & ValueLead): string[] {
  const { name, line, actual, expected, choices } = lead;
  const seen =
    lead.of === 'function'
      ? `${line}번째 줄의 반환값은 ${actual}입니다.`
      : `${line}번째 줄${lead.isAfter ? '을 실행하고 나면' : '에서'} \`${name}\` 값이 ${actual}입니다.`;
  const goes = isSure(lead) ? '어긋납니다' : '어긋나는 것 같습니다';
  const finding =
    lead.throw === null ? seen : `${nthThrowKo(lead.throw)}에서 계산이 ${goes}. ${seen}`;
  if (expected !== '')
    return [
      finding,
      `${passingKo(lead)}에서는 이 값이 '${ROLES[lead.role].ko}'에 해당했습니다.`,
      `그대로라면 여기서 예상되는 값은 ${expected}입니다.`,
    ];
  const what =
    choices.length > 0
      ? `예상되는 값은 ${choices.join(' 또는 ')}입니다. 어느 쪽인지는`
      : '이 값이 잘못된 것 같습니다. 올바른 값은';
  return [finding, `${passingKo(lead)}와 비교하면 ${what} 알아내지 못했습니다.`];
}

function countKo(lead: Lead & CountLead): string[] {
  const { name, line, actual, expected, of } = lead;
  const doer = { condition: `줄의 \`${name}\` 조건이`, line: '줄이', loop: '줄의 반복문이' }[of];
  const did = { condition: '참이었습니다', line: '실행됐습니다', loop: '돌았습니다' }[of];
  const never = { condition: '참이 되지', line: '실행되지', loop: '돌지' }[of];
  return [
    `이 게임에서는 ${line}번째 ${doer} ${actual === '0' ? `한 번도 ${never} 않았습니다` : `${actual}회 ${did}`}.`,
    `${passingKo(lead)}에서는 ${EACH[lead.each].ko} 한 번씩 ${did}.`,
    `그대로라면 이번에 예상되는 횟수는 ${expected}회입니다.`,
  ];
}

function errorKo(lead: Lead & ErrorLead): string[] {
  const { line, actual } = lead;
  if (lead.of === 'handler')
    return [
      `예외가 발생해 ${line}번째 줄로 넘어갑니다${actual && `(${actual})`}.`,
      `${passingKo(lead)}에서는 이런 일이 없었습니다.`,
    ];
  const values = named(lead.values, ' = ').join(', ');
  return [
    `${line}번째 줄에서 에러가 납니다(${actual}).`,
    ...(values ? [`에러 직전의 값: ${values}`] : []),
  ];
}

const ko: typeof en = {
  sentences(lead) {
    if (lead.role === 'endless')
      return [`${lead.line}번째 줄의 반복문이 끝나지 않아 실행을 멈췄습니다.`];
    if (lead.role === 'no-error') return errorKo(lead);
    return lead.role === 'count' ? countKo(lead) : valueKo(lead);
  },
  lookAt: ({ lines, isGap }) =>
    isGap
      ? `${lines.join('번째 줄과 ')}번째 줄 사이를 보세요. 빠진 코드가 있는 것 같습니다.`
      : `${ranges(lines).replaceAll('–', '~').replaceAll(', ', '번째 줄, ')}번째 줄에 원인이 있는 것 같습니다.`,
  noLead: '정답이 나온 게임과 비교했지만 의심스러운 값은 찾지 못했습니다.',
  tooFewPass: '정답이 나온 게임이 너무 적어 값을 비교할 수 없습니다.',
  readTheSteps: '실행 과정을 따라가면서 위의 기댓값 계산과 달라지는 곳을 찾아보세요.',
};

export const leadMessages: Catalogue<typeof en> = { en, ko };
