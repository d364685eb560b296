import { MOST_ATTEMPTS, type Result, type Verdict } from '../../check/result.js';
import type { Progress } from '../../check/sweep/trial.js';
import { GAME_COUNT, PUBLISHED_EXAMPLES } from '../../game/games.js';
import { languageNamed } from '../../languages/table.js';
import type { Definition } from '../../syntax/rivals.js';
import { count, percent, plural, type Catalogue } from './language.js';

const ALL = count(GAME_COUNT);
/** The first games are chosen to be telling, so a share of only a few would mislead. */
export const FEWEST_FOR_A_SHARE = 1000;

const numbered = (game: string): number =>
  PUBLISHED_EXAMPLES.findIndex((example) => example === game) + 1;

const duration = (ns: number): string => `${count(ns)} ns`;

const listed = (...parts: (string | false)[]): string => parts.filter(Boolean).join('; ');

function failuresEn({ verdict, games, wrong }: Result): string {
  const verb = verdict === 'wrong' ? 'is wrong' : 'fails';
  if (wrong === GAME_COUNT) return `${verb} on every game`;
  if (games === GAME_COUNT)
    return `${verb} on ${count(wrong)} of ${ALL} games (${percent(wrong, games)})`;
  if (games < FEWEST_FOR_A_SHARE) return `${verb}. Too few games were run to say how often`;
  return `${verb} on ${count(wrong)} of the ${plural(games, 'game')} run (${percent(wrong, games)})`;
}

const en = {
  headline(name: string, result: Result): string {
    const { verdict, games, wrong, examplesPassed, onlyGame, reason, language } = result;
    if (verdict === 'not-checked') return `${name} was not checked.`;
    if (verdict === 'compile-error')
      return `${name} ${languageNamed(language)?.isScript ? 'has a syntax error' : 'does not compile'}.`;
    if (reason?.code === 'load-failed')
      return `${name} fails while it loads, at line ${reason.line}.`;
    if (onlyGame) return `${name} ${wrong === 0 ? 'is right on' : 'fails on'} ${onlyGame.game}.`;
    if (verdict === 'correct') return `${name} is correct on all ${ALL} games.`;
    if (verdict === 'likely-correct')
      return `${name} is likely correct: it is right on the ${count(games)} of ${ALL} games that were run.`;
    const isWhole = examplesPassed === 7 && games >= FEWEST_FOR_A_SHARE;
    return `${name} ${failuresEn(result)}${isWhole ? ', though it passes all 7 published examples' : ''}.`;
  },
  failedExamples: (games: readonly string[]): string =>
    games.length === 7
      ? 'It fails all 7 published examples.'
      : `It fails published example${games.length > 1 ? 's' : ''} ${games.map((game) => `${numbered(game)} (${game})`).join(', ')}.`,
  verdicts: {
    correct: 'correct',
    'likely-correct': 'likely correct',
    wrong: 'wrong',
    crash: 'crash',
    timeout: 'timeout',
    'compile-error': 'compile error',
    'not-checked': 'not checked',
  } satisfies Record<Verdict, string>,
  rightOnOneGame: 'right on this game',
  simplestFailure: 'Simplest failure',
  simplestCrash: 'Simplest crash',
  nearestPassing: 'But this passes',
  game: 'Game',
  expected: (score: number, arithmetic: string): string => `expected ${score} = ${arithmetic}`,
  got: (returned: string): string => `got ${returned === '' ? 'an empty line' : returned}`,
  crashed: 'crashed',
  timedOut: 'timed out',
  error: 'Error',
  line: (line: number): string => `line ${line}`,
  prints: 'Prints',
  warning: 'Warning',
  duration,
  nextReview: 'Learn more from it',
  nextTrace: 'See its values',
  nextFix: 'Look for a fix',
  progress: ({ games, failure }: Progress): string =>
    `${count(games)} of ${ALL} games${failure ? `; it fails on ${failure}` : ''}`,
  building: 'preparing',
  columns: ['Solution', 'Verdict', 'Failures', 'Simplest'],
  notes: (attempts: number, failing: number, warnings: number): string =>
    listed(
      attempts > 0 && `${attempts} attempts${failing > 0 ? `, ${failing} not right` : ''}`,
      warnings > 0 && plural(warnings, 'warning'),
    ),
  withDefinitions: (definitions: readonly Definition[]): string =>
    `with ${definitions.map(({ name, line }) => `${name} from line ${line}`).join(', ')}`,
  attempts: (all: number, hasOneThatCounts: boolean): string =>
    `The file holds ${all} attempts${all > MOST_ATTEMPTS ? `, and ${MOST_ATTEMPTS} are checked at most` : ''}.${hasOneThatCounts ? ' The one at → counts.' : ''}`,
  pickAttempt: '--line picks one.',
  runtime: (runtime: string): string => `Run with ${runtime}.`,
  speedColumns: (language: string): string[] => [language, 'Per game', 'Relative', 'Memory'],
  atLeast: (wrong: number): string => `${count(wrong)}+`,
  tally: (parts: readonly [string, number][], total: number): string =>
    `${plural(total, 'solution')}: ${parts.map(([verdict, size]) => `${size} ${verdict}`).join(', ')}.`,
  passedOver: (folder: string, found: number, others: number): string =>
    `${folder === '.' ? 'This folder' : folder}: found ${plural(found, 'dart solution')}, and passed over ${plural(others, 'other file')}.`,
  otherLanguage: (file: string): string =>
    `${file} looks like one, but was not checked: stardart does not run that kind of file. --command can judge a program in any language.`,
  noneFound:
    'A file is run if its path or text has "dart", "다트" or "17682", and its code looks like a solution. Name any other file itself.',
  needsFile: 'Give a solution file, a folder, or --command.',
};

function failuresKo({ verdict, games, wrong }: Result): string {
  const verb = verdict === 'wrong' ? '틀립니다' : '실패합니다';
  if (wrong === GAME_COUNT) return `모든 게임에서 ${verb}`;
  if (games < FEWEST_FOR_A_SHARE)
    return `${verdict === 'wrong' ? '틀리는' : '실패하는'} 게임이 있습니다. 실행한 게임이 적어 비율은 알 수 없습니다`;
  const whole = games === GAME_COUNT ? `게임 ${ALL}개` : `실행한 게임 ${count(games)}개`;
  return `${whole} 중 ${count(wrong)}개(${percent(wrong, games)})에서 ${verb}`;
}

const ko: typeof en = {
  headline(name, result) {
    const { verdict, games, wrong, examplesPassed, onlyGame, reason, language } = result;
    const about = name === '' ? '' : `${name}: `;
    if (verdict === 'not-checked') return `${about}채점하지 못했습니다.`;
    if (verdict === 'compile-error')
      return `${about}${languageNamed(language)?.isScript ? '문법 오류가 있습니다' : '컴파일되지 않습니다'}.`;
    if (reason?.code === 'load-failed')
      return `${about}파일을 불러오다가 ${reason.line}번째 줄에서 실패합니다.`;
    if (onlyGame)
      return `${about}${onlyGame.game} 게임${wrong === 0 ? '을 맞혔습니다' : '에서 틀립니다'}.`;
    if (verdict === 'correct') return `${about}게임 ${ALL}개를 모두 맞혔습니다.`;
    if (verdict === 'likely-correct')
      return `${about}정답으로 보입니다. 게임 ${ALL}개 중 실행한 ${count(games)}개를 모두 맞혔습니다.`;
    return `${about}${examplesPassed === 7 ? '예제 7개는 모두 통과하지만, ' : ''}${failuresKo(result)}.`;
  },
  failedExamples: (games) =>
    games.length === 7
      ? '예제 7개도 모두 틀립니다.'
      : `예제 ${games.map((game) => `${numbered(game)}번(${game})`).join(', ')}도 틀립니다.`,
  verdicts: {
    correct: '정답',
    'likely-correct': '정답 추정',
    wrong: '오답',
    crash: '런타임 에러',
    timeout: '시간 초과',
    'compile-error': '컴파일 에러',
    'not-checked': '채점 못 함',
  },
  rightOnOneGame: '이 게임은 통과',
  simplestFailure: '가장 간단한 반례',
  simplestCrash: '에러가 나는 게임',
  nearestPassing: '비슷하지만 통과',
  game: '게임',
  expected: (score, arithmetic) => `기댓값 ${score} = ${arithmetic}`,
  got: (returned) => `결괏값 ${returned === '' ? '빈 줄' : returned}`,
  crashed: '런타임 에러',
  timedOut: '시간 초과',
  error: '에러',
  line: (line) => `${line}번째 줄`,
  prints: '출력',
  warning: '경고',
  duration,
  nextReview: '더 배울 점 보기',
  nextTrace: '값 따라가 보기',
  nextFix: '고칠 곳 찾기',
  progress: ({ games, failure }) =>
    `게임 ${ALL}개 중 ${count(games)}개${failure ? `, 반례 ${failure}` : ''}`,
  building: '준비 중',
  columns: ['풀이', '결과', '틀린 게임', '반례'],
  notes: (attempts, failing, warnings) =>
    listed(
      attempts > 0 && `풀이 ${attempts}개${failing > 0 ? ` 중 ${failing}개 실패` : ''}`,
      warnings > 0 && `경고 ${warnings}개`,
    ),
  withDefinitions: (definitions) =>
    `${definitions.map(({ name, line }) => `${line}번째 줄의 ${name}`).join(', ')} 정의 사용`,
  attempts: (all, hasOneThatCounts) =>
    `파일에 풀이가 ${all}개 있습니다.${all > MOST_ATTEMPTS ? ` 한 번에 ${MOST_ATTEMPTS}개까지만 채점합니다.` : ''}${hasOneThatCounts ? ' 위 결과는 화살표(→)로 표시한 풀이를 채점한 것입니다.' : ''}`,
  pickAttempt: '다른 풀이를 고르려면 --line을 쓰세요.',
  runtime: (runtime) => `실행 환경: ${runtime}`,
  speedColumns: (language) => [language, '게임당 시간', '상대 시간', '메모리'],
  atLeast: (wrong) => `${count(wrong)} 이상`,
  tally: (parts, total) =>
    `풀이 ${total}개: ${parts.map(([verdict, size]) => `${verdict} ${size}개`).join(', ')}`,
  passedOver: (folder, found, others) =>
    `${folder === '.' ? '현재' : folder} 폴더에서 다트 게임 풀이 ${count(found)}개를 찾았고, 다른 파일 ${count(others)}개는 건너뛰었습니다.`,
  otherLanguage: (file) =>
    `${file}: 풀이로 보이지만, 실행할 수 없는 종류의 파일이라 채점하지 못했습니다. 다른 언어는 --command 옵션으로 채점합니다.`,
  noneFound:
    '경로나 내용에 dart, 다트, 17682가 들어 있고 코드가 이 문제의 풀이로 보이는 파일만 실행합니다. 그 밖의 파일은 직접 지정해 주세요.',
  needsFile: '풀이 파일이나 폴더, 또는 --command 옵션을 지정해 주세요.',
};

export const checkMessages: Catalogue<typeof en> = { en, ko };

export function megabytes(bytes: number): string {
  return `${count(Math.max(1, Math.round(bytes / 1e6)))} MB`;
}
