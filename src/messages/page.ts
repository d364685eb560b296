import type { Catalogue } from './language.js';

const en = {
  title: 'stardart: score and check the Dart Game',
  views: 'Views',
  scoreView: 'Score',
  checkView: 'Check',
  otherLang: '한국어',
  credit:
    'The problem is Kakao’s, number 17682 on Programmers. stardart is not affiliated with either.',

  scoreTitle: 'See a game add up',
  scoreLead: 'Type or paste three throws, or pick them on the board.',
  game: 'Game',
  tryOne: 'Try',
  board: 'Dart board. The arrow keys move between throws.',
  cell: (points: number, bonus: string): string =>
    `${points}${bonus}: ${points} points, bonus ${bonus}`,
  star: 'Star',
  penalty: 'Penalty',
  undo: 'Undo',
  clear: 'Clear',
  notThrown: 'not thrown yet',
  soFar: 'So far',
  copyLink: 'Copy link',
  rules: [
    ['S D T', 'raise the points to the power 1, 2, 3'],
    ['*', 'doubles this throw and the one just before it'],
    ['#', 'negates this throw'],
  ],

  checkTitle: 'Check a solution on all 970,299 games',
  checkLead:
    'Paste, open or drop JavaScript or TypeScript. It runs in this browser, and is sent nowhere.',
  editor: 'Your solution',
  loading: 'Loading the editor…',
  run: 'Check',
  stop: 'Stop',
  open: 'Open a file',
  example: 'Try a wrong example',
  restore: 'Bring back my code',
  stopped: 'Stopped.',
  emptySource: 'Paste a solution first, or try the wrong example.',
  notSaved: 'This browser cannot save the draft, so a reload will lose it.',
  couldNotRun: (cause: string): string => `The check could not run: ${cause}`,
  couldNotLoad: 'A part of the page did not load. Reload to try again.',
  notAScript: (name: string): string =>
    `${name} is not JavaScript or TypeScript. For other languages, see below.`,
  maybeOtherLanguage: 'Only JavaScript and TypeScript run here. For other languages, see below.',
  needsImport: (name: string): string =>
    `It needs the import ${name}, and this page cannot load imports. Put that code into the solution, or use the command line.`,
  noFunction: 'No function takes a game and returns its score. Write one named solution.',
  whichFunction: 'Several functions fit. Which one is it?',
  subject: 'This solution',
  openGame: (game: string): string => `Open ${game} in the score view`,
  passes: 'right',

  othersTitle: 'Python, Java, C++, Swift and the rest',
  othersLead:
    'This page cannot run them. With stardart installed, this command gives the same report:',
  casesTitle: 'Or try these 12 games by hand',
  copy: 'Copy',
  copyOf: (text: string): string => `Copy ${text}`,
  copied: 'Copied',
  notCopied: 'Could not copy',
};

const ko: typeof en = {
  title: 'stardart: 다트 게임 계산과 채점',
  views: '화면',
  scoreView: '계산',
  checkView: '채점',
  otherLang: 'English',
  credit:
    '카카오가 출제한 프로그래머스 17682번 문제입니다. stardart는 카카오, 프로그래머스와 관련이 없습니다.',

  scoreTitle: '총점이 계산되는 과정 보기',
  scoreLead: '기회 세 번을 입력하거나 붙여 넣으세요. 다트판에서 골라도 됩니다.',
  game: '게임',
  tryOne: '예시',
  board: '다트판. 방향키로 칸을 옮깁니다.',
  cell: (points, bonus) => `${points}${bonus}: 점수 ${points}, 보너스 ${bonus}`,
  star: '스타상',
  penalty: '아차상',
  undo: '되돌리기',
  clear: '지우기',
  notThrown: '아직 안 던짐',
  soFar: '지금까지',
  copyLink: '링크 복사',
  rules: [
    ['S D T', '점수의 1제곱, 2제곱, 3제곱'],
    ['*', '스타상: 이 기회와 바로 앞 기회를 2배로'],
    ['#', '아차상: 이 기회를 마이너스로'],
  ],

  checkTitle: '게임 970,299개 전부로 풀이 채점하기',
  checkLead:
    'JavaScript나 TypeScript 풀이를 붙여 넣거나, 파일을 열거나 끌어다 놓으세요. 코드는 이 브라우저에서만 실행되고 어디에도 전송되지 않습니다.',
  editor: '내 풀이',
  loading: '편집기를 불러오는 중…',
  run: '채점하기',
  stop: '멈추기',
  open: '파일 열기',
  example: '틀린 예시로 해 보기',
  restore: '내 코드 되돌리기',
  stopped: '멈췄습니다.',
  emptySource: '먼저 풀이를 붙여 넣거나, 틀린 예시로 해 보세요.',
  notSaved: '이 브라우저에는 코드를 저장할 수 없어서 새로 고치면 사라집니다.',
  couldNotRun: (cause) => `채점을 실행하지 못했습니다: ${cause}`,
  couldNotLoad: '페이지의 일부를 불러오지 못했습니다. 새로 고쳐 주세요.',
  notAScript: (name) =>
    `${name} 파일은 JavaScript나 TypeScript가 아닙니다. 다른 언어는 아래 안내를 보세요.`,
  maybeOtherLanguage:
    '여기서는 JavaScript와 TypeScript만 실행됩니다. 다른 언어는 아래 안내를 보세요.',
  needsImport: (name) =>
    `풀이에 ${name} 모듈이 필요한데, 이 페이지에서는 모듈을 불러올 수 없습니다. 그 코드를 풀이 안에 넣거나 명령줄에서 채점하세요.`,
  noFunction: '게임을 받아 총점을 반환하는 함수가 없습니다. solution 함수를 작성해 주세요.',
  whichFunction: '풀이로 보이는 함수가 여럿입니다. 어느 것을 채점할까요?',
  subject: '이 풀이',
  openGame: (game) => `계산 화면에서 ${game} 열기`,
  passes: '통과',

  othersTitle: 'Python, Java, C++, Swift 등 다른 언어',
  othersLead:
    '이 페이지에서는 실행할 수 없습니다. stardart를 설치하고 아래 명령을 실행하면 같은 결과를 볼 수 있습니다.',
  casesTitle: '또는 이 게임 12개를 직접 넣어 보세요',
  copy: '복사',
  copyOf: (text) => `${text} 복사`,
  copied: '복사됨',
  notCopied: '복사 실패',
};

export const pageMessages: Catalogue<typeof en> = { en, ko };
