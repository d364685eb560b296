import { GAME_COUNT } from '../game/games.js';
import type { Judgement, Reason, Verdict, Warning } from '../trial/report.js';
import type { Ending } from '../trial/solution.js';
import { cliMessages, describeSystemError } from './cli.js';
import { count, percent, plural } from './language.js';
import type { Catalogue } from './language.js';

/** A sentence for each code of a union, given that code's data. */
export type ByCode<Union extends { readonly code: string }> = {
  readonly [Code in Union['code']]: (data: Union & { readonly code: Code }) => string;
};

export function byCode<Union extends { readonly code: string }>(
  sentences: ByCode<Union>,
  data: Union,
): string {
  return sentences[data.code as Union['code']](data);
}

const ALL = count(GAME_COUNT);

const TOOLCHAINS: Readonly<Record<string, string>> = {
  python: 'Python 3.8+ (python.org; apt install python3)',
  java: 'JDK 8+ (adoptium.net; apt install default-jdk)',
  cpp: 'g++ / clang++ (apt install g++; macOS: xcode-select --install; Windows: msys2.org)',
  swift: 'Swift 5.7+ (swift.org/install)',
};

const flags = (names: readonly string[]): string =>
  names.map((name) => `--function ${name}`).join(', ');

const reasonsEn: ByCode<Reason> = {
  'compile-error': ({ output }) => output,
  unreadable: ({ cause }) =>
    `The file cannot be read: ${describeSystemError({ code: cause, message: cause }, cliMessages.en)}.`,
  'too-large': () => 'The source is larger than 1 MiB. Keep just the solution in it.',
  'unknown-language': ({ extensions }) =>
    `Its language is not known: the name must end in ${extensions.join(', ')}. For any other language, use --command.`,
  'missing-toolchain': ({ language, tried, variable }) =>
    `Could not find ${tried.join(' or ')}. Install ${TOOLCHAINS[language]}, or point ${variable} at one.`,
  'toolchain-failed': ({ output }) => `It could not be started:\n${output}`,
  'no-function': ({ wanted, candidates }) =>
    wanted === null
      ? 'No function takes a game and returns its score. Write one named solution, or judge a program that reads its input with --command.'
      : `No function named ${wanted} takes a game.${candidates.length > 0 ? ` Try ${flags(candidates)}.` : ''}`,
  'several-functions': ({ candidates }) =>
    `Several functions fit. Choose with ${flags(candidates)}.`,
  'missing-import': ({ name }) =>
    `It needs the import ${name}, which is not there. Install it, or put the file where the import points.`,
  'unsupported-syntax': ({ syntax }) =>
    `It relies on ${syntax}, which cannot be run here. Write the function without it, or use --command.`,
  budget: () => 'The solution is too slow to run every game within the time budget.',
  'stopped-early': () =>
    'Stopped early, because games that hang or die take long to run. More may fail.',
  'slow-fresh-state': () => 'Each game needs fresh state, which is too slow here to run them all.',
  'one-game': () => 'Only the game that was asked for was run.',
};

const warningsEn: ByCode<Warning> = {
  'state-leak': () =>
    'An answer depends on earlier calls, as with a global or static variable that is not reset. Each game was judged as a first call.',
  unrepeatable: () =>
    'The failing game passed when it was run again: the answers depend on chance, or on memory that was never set.',
  'maybe-not-simplest': () => 'Time ran out, so a simpler game may fail too.',
  redefined: ({ line }) =>
    `The function is defined more than once. The last one, at line ${line}, was judged.`,
  'out-of-range': ({ game, line }) =>
    `On ${game} it reads or writes out of range${line === null ? '' : `, at line ${line}`}. A right answer there is luck.`,
};

const endingsEn: ByCode<Ending> = {
  timeout: ({ seconds }) => `No answer within ${seconds} s`,
  memory: () => 'Ran out of memory',
  exit: ({ status }) => `Exited with status ${status} before it answered`,
  signal: ({ signal }) => `Killed by ${signal}`,
};

const en = {
  headline(
    name: string,
    { verdict, games, wrong, examplesPassed, examplesFailed, onlyGame }: Judgement,
  ): string {
    if (verdict === 'not-checked') return `${name} was not checked.`;
    if (verdict === 'compile-error') return `${name} does not compile.`;
    if (onlyGame) return `${name} ${wrong === 0 ? 'is right on' : 'fails on'} ${onlyGame.game}.`;
    if (verdict === 'correct') return `${name} is correct on all ${ALL} games.`;
    if (verdict === 'likely-correct')
      return `${name} is likely correct: it is right on the ${count(games)} of ${ALL} games that were run.`;
    const share =
      games === GAME_COUNT
        ? `${ALL} games (${percent(wrong, games)})`
        : `the ${plural(games, 'game')} run`;
    const examples =
      examplesPassed === 7
        ? ', though it passes all 7 published examples'
        : examplesFailed
          ? `, including ${examplesFailed} of the 7 published examples`
          : '';
    return `${name} ${verdict === 'wrong' ? 'is wrong' : 'fails'} on ${count(wrong)} of ${share}${examples}.`;
  },
  reasons: reasonsEn,
  warnings: warningsEn,
  endings: endingsEn,
  verdicts: {
    correct: 'correct',
    'likely-correct': 'likely correct',
    wrong: 'wrong',
    crash: 'crash',
    timeout: 'timeout',
    'compile-error': 'compile error',
    'not-checked': 'not checked',
  } satisfies Record<Verdict, string>,
  simplestFailure: 'Simplest failure',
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
  speed: (time: string, memory: string | null): string =>
    `${time} per game${memory === null ? '' : `, ${memory} at peak`}`,
  progress: (games: number): string => `${count(games)} of ${ALL} games`,
  building: 'preparing',
  columns: ['Solution', 'Verdict', 'Per game', 'Relative time', 'Peak memory'],
  needsFile: 'Give a solution file, or --command.',
};

const ko: typeof en = {
  headline(name, { verdict, games, wrong, examplesPassed, examplesFailed, onlyGame }) {
    if (verdict === 'not-checked') return `${name}: 채점하지 못했습니다.`;
    if (verdict === 'compile-error') return `${name}: 컴파일되지 않습니다.`;
    if (onlyGame)
      return `${name}: ${onlyGame.game} 게임${wrong === 0 ? '을 맞혔습니다' : '에서 실패합니다'}.`;
    if (verdict === 'correct') return `${name}: 게임 ${ALL}개를 모두 맞혔습니다.`;
    if (verdict === 'likely-correct')
      return `${name}: 정답으로 보입니다. 게임 ${ALL}개 중 실행한 ${count(games)}개를 모두 맞혔습니다.`;
    const share =
      games === GAME_COUNT
        ? `게임 ${ALL}개 중 ${count(wrong)}개(${percent(wrong, games)})`
        : `실행한 게임 ${count(games)}개 중 ${count(wrong)}개`;
    const result = `${share}에서 ${verdict === 'wrong' ? '틀립니다' : '실패합니다'}.`;
    if (examplesPassed === 7) return `${name}: 공개 예제 7개는 모두 통과하지만, ${result}`;
    return `${name}: ${result}${examplesFailed ? ` 공개 예제도 7개 중 ${examplesFailed}개를 통과하지 못합니다.` : ''}`;
  },
  reasons: {
    'compile-error': ({ output }) => output,
    unreadable: ({ cause }) =>
      `파일을 읽을 수 없습니다: ${describeSystemError({ code: cause, message: cause }, cliMessages.ko)}.`,
    'too-large': () => '소스가 1 MiB보다 큽니다. 풀이만 남겨 주세요.',
    'unknown-language': ({ extensions }) =>
      `언어를 알 수 없습니다. 확장자는 ${extensions.join(', ')} 중 하나여야 합니다. 다른 언어는 --command 옵션을 쓰세요.`,
    'missing-toolchain': ({ language, tried, variable }) =>
      `${tried.join(', ')} 명령을 찾지 못했습니다. ${TOOLCHAINS[language]} 설치 후 다시 실행하거나, ${variable} 환경 변수로 위치를 알려 주세요.`,
    'toolchain-failed': ({ output }) => `실행을 시작하지 못했습니다:\n${output}`,
    'no-function': ({ wanted, candidates }) =>
      wanted === null
        ? '게임을 받아 총점을 반환하는 함수가 없습니다. solution 함수를 작성해 주세요. 입력을 직접 읽는 프로그램은 --command 옵션으로 채점합니다.'
        : `게임을 받는 ${wanted} 함수가 없습니다.${candidates.length > 0 ? ` 고를 수 있는 함수: ${flags(candidates)}` : ''}`,
    'several-functions': ({ candidates }) =>
      `풀이로 보이는 함수가 여럿입니다. 골라 주세요: ${flags(candidates)}`,
    'missing-import': ({ name }) =>
      `풀이에 필요한 ${name} 모듈이 없습니다. 설치하거나, import 경로에 파일을 놓아 주세요.`,
    'unsupported-syntax': ({ syntax }) =>
      `${syntax} 문법은 여기서 실행할 수 없습니다. 이 문법 없이 함수를 작성하거나 --command 옵션을 쓰세요.`,
    budget: () => '풀이가 느려서 제한 시간 안에 모든 게임을 실행할 수 없습니다.',
    'stopped-early': () =>
      '끝나지 않거나 비정상 종료하는 게임은 오래 걸려서 채점을 일찍 멈췄습니다. 실패하는 게임이 더 있을 수 있습니다.',
    'slow-fresh-state': () =>
      '게임마다 상태를 초기화해야 하는데, 이 환경에서는 느려서 전부 실행할 수 없습니다.',
    'one-game': () => '지정한 게임 하나만 실행했습니다.',
  },
  warnings: {
    'state-leak': () =>
      '앞선 호출에 따라 답이 달라집니다. 초기화하지 않은 전역 변수나 static 변수가 있는지 보세요. 채점은 게임마다 첫 호출 상태로 했습니다.',
    unrepeatable: () =>
      '틀린 게임을 다시 실행하니 통과했습니다. 답이 난수나 초기화하지 않은 메모리에 따라 달라집니다.',
    'maybe-not-simplest': () =>
      '시간이 모자라 다 찾지 못했습니다. 더 간단한 반례가 있을 수 있습니다.',
    redefined: ({ line }) =>
      `함수가 두 번 이상 정의되어 있습니다. 마지막 정의(${line}번째 줄)를 채점했습니다.`,
    'out-of-range': ({ game, line }) =>
      `${game} 게임에서 범위를 벗어난 곳을 읽거나 씁니다${line === null ? '' : `(${line}번째 줄)`}. 답이 맞더라도 우연입니다.`,
  },
  endings: {
    timeout: ({ seconds }) => `${seconds}초 안에 답이 없음`,
    memory: () => '메모리 초과',
    exit: ({ status }) => `답하기 전에 종료됨 (종료 코드 ${status})`,
    signal: ({ signal }) => `${signal} 시그널로 종료됨`,
  },
  verdicts: {
    correct: '정답',
    'likely-correct': '정답 추정',
    wrong: '오답',
    crash: '런타임 에러',
    timeout: '시간 초과',
    'compile-error': '컴파일 에러',
    'not-checked': '채점 못 함',
  },
  simplestFailure: '가장 간단한 반례',
  nearestPassing: '통과하는 비슷한 게임',
  game: '게임',
  expected: (score, arithmetic) => `기댓값 ${score} = ${arithmetic}`,
  got: (returned) => `결괏값 ${returned === '' ? '빈 줄' : returned}`,
  crashed: '런타임 에러',
  timedOut: '시간 초과',
  error: '에러',
  line: (line) => `${line}번째 줄`,
  prints: '출력',
  warning: '경고',
  speed: (time, memory) => `게임당 ${time}${memory === null ? '' : `, 최대 메모리 ${memory}`}`,
  progress: (games) => `게임 ${ALL}개 중 ${count(games)}개`,
  building: '준비 중',
  columns: ['풀이', '결과', '게임당 시간', '상대 시간', '최대 메모리'],
  needsFile: '풀이 파일이나 --command 옵션을 지정해 주세요.',
};

export const checkMessages: Catalogue<typeof en> = { en, ko };

export function duration(ns: number): string {
  return ns < 100_000 ? `${count(ns)} ns` : `${(ns / 1e6).toPrecision(ns < 1e9 ? 3 : 6)} ms`;
}

export function megabytes(bytes: number): string {
  return `${count(Math.max(1, Math.round(bytes / 1e6)))} MB`;
}
