import { MOST_POINTS, MOST_THROWS } from '../../review/changes.js';
import { count, type Catalogue } from './language.js';

const en = {
  rulesTitle: 'If the rules changed',
  changes: {
    otherThrows: `1 to ${MOST_THROWS} throws`,
    higherPoints: `up to ${MOST_POINTS} points`,
  },
  holds: (games: number): string => `right on all ${count(games)} games tried`,
  notAsked: 'The real problem asks for none of this.',
  approachesTitle: (language: string): string => `Other approaches in ${language}`,
  columns: ['', 'Lines', 'Time', 'Against yours'],
  yours: 'yours',
  speed: 'Speed decides nothing here.',
  read: 'Read the code',
  noSuchApproach: (name: string, names: readonly string[]): string =>
    `There is no approach named ${name}. There are ${names.join(', ')}.`,
};

const ko: typeof en = {
  rulesTitle: '규칙이 바뀐다면',
  changes: { otherThrows: `기회 1~${MOST_THROWS}번`, higherPoints: `최고 ${MOST_POINTS}점` },
  holds: (games) => `시도한 게임 ${count(games)}개를 모두 맞혔습니다`,
  notAsked: '실제 문제에서는 여기까지 요구하지 않습니다.',
  approachesTitle: (language) => `다른 ${language} 풀이`,
  columns: ['', '줄 수', '시간', '내 풀이 대비'],
  yours: '내 풀이',
  speed: '이 문제에서 속도는 중요하지 않습니다.',
  read: '코드 보기',
  noSuchApproach: (name, names) =>
    `${name} 풀이는 없습니다. ${names.join(', ')} 중에서 골라 주세요.`,
};

export const reviewMessages: Catalogue<typeof en> = { en, ko };
