import type { Catalogue, Lang } from './language.js';

/** Each command's forms, and examples of it. */
const USES = {
  score: {
    forms: ['GAME...', '--file PATH'],
    examples: [
      '"1S2D*3T" "1D2S#10S"',
      '--file games.txt --json',
      '--throws 2 --max-points 20 "20T*1S"',
    ],
  },
  explain: { forms: ['GAME'], examples: ['"1S*2T*3S"', '--json "1D#2S*3S"'] },
  check: {
    forms: ['FILE|FOLDER...', '--command CMD'],
    examples: [
      'solution.py',
      'Solution.java --game "1S1S10S*"',
      'scan.ts regex.ts',
      'my-study',
      'dart.swift --function solutionA --function solutionB',
      '--command "java -jar dart.jar"',
    ],
  },
  trace: { forms: ['FILE'], examples: ['solution.py', 'Solution.java --game "1S1S10S*"'] },
  fix: { forms: ['FILE'], examples: ['solution.py'] },
  review: {
    forms: ['FILE', '--command CMD'],
    examples: ['solution.py', 'solution.py --show regex'],
  },
  cases: { forms: [''], examples: ['', '--all | cut -f1 > games.txt'] },
  web: { forms: [''], examples: ['', '--port 0'] },
};

const en = {
  titles: { usage: 'Usage:', options: 'Options:', examples: 'Examples:', anyOptions: '[OPTIONS]' },
  stardart: `Score Kakao's Dart Game (Programmers 17682), and judge solutions to it.

Usage: stardart [COMMAND] [OPTIONS]

Commands:
  score GAME...        Print each game's score (the default command)
  explain GAME         Show the arithmetic, throw by throw
  check FILE...        Judge solutions, or a folder, on all 970,299 games
  trace FILE           Show a solution's values on a game that it fails
  fix FILE             Find a small change that makes a solution right
  review FILE          See what a right solution can still learn
  cases                List 12 games that expose most mistakes
  web                  Serve the page on this computer

Examples:
  stardart "1S2D*3T"           Prints 37. The quotes keep * from the shell.
  stardart explain "1S*2T*3S"
  stardart check solution.py
  stardart score --help

Exit status: 0 all is well; 1 an invalid game or a solution at fault; 2 the job could not be done.`,
  commands: {
    score: "Print each game's score, one per line.",
    explain: "Show a game's arithmetic, throw by throw.",
    check: `Judge solutions on all 970,299 games, and say why a wrong one is wrong.
Takes JavaScript, TypeScript, Python, Java, C++ and Swift files as you saved them, and Markdown posts.

The code runs with your own rights, with no sandbox. Check only code that you trust.`,
    trace: `Show what a solution does on its simplest failing game, and which value goes wrong first.
The code runs with no sandbox.`,
    fix: `Search for a small change that makes a solution right on all 970,299 games, and show it. The file is never written.
The code runs with no sandbox.
Exit status: 0 already right, or a fix is proven; 1 none was found; 2 the job could not be done.`,
    review: `Check a solution. If it is right, try it under other rules, and compare it with other approaches in its language.
The code runs with no sandbox. The exit status is that of check.`,
    cases: `List 12 games that expose most mistakes, with their scores.
In a pipe, each line is the game, a tab and the score.`,
    web: 'Serve the page on 127.0.0.1 and print its address. Ctrl-C stops it.',
  },
  flags: {
    '--file PATH': 'Read one game per line; - is standard input',
    '--throws N': 'Throws in a game, 1 to 1000 (default: 3)',
    '--max-points N': 'The most points of a throw, 1 to 1000 (default: 10)',
    '--function NAME': 'The function to call (default: solution); check takes several',
    '--line N': 'Take the attempt that holds line N, in a file with several',
    '--game GAME': 'Run just this game',
    '--command CMD': 'Judge a program that reads a game per line and prints an answer per line',
    '--timeout SECONDS': 'The limit per game; for --command, without output (default: 2)',
    '--budget SECONDS': 'The limit per solution (default: 120; for fix, up to 60)',
    '--show NAME': "Print an approach's code, in the file's language",
    '--all': 'For cases, list all 970,299 games; for trace, show every step',
    '--port N': 'The port; 0 takes any free one (default: 17682)',
    '--json': 'One JSON object per line',
    '--lang en|ko': 'The language of messages (default: your locale)',
    '-h, --help': 'Show this help',
    '-V, --version': 'Show the version',
  },
};

const ko: typeof en = {
  titles: { usage: '사용법:', options: '옵션:', examples: '예시:', anyOptions: '[옵션]' },
  stardart: `카카오 다트 게임(프로그래머스 17682)의 총점을 계산하고 풀이를 채점합니다.

사용법: stardart [명령] [옵션]

명령:
  score GAME...        게임마다 총점 출력 (기본 명령)
  explain GAME         기회별 계산 과정 보기
  check FILE...        게임 970,299개 전부로 풀이 채점 (폴더도 가능)
  trace FILE           틀리는 게임에서 값이 바뀌는 과정 보기
  fix FILE             정답이 되도록 고칠 곳 찾기
  review FILE          맞힌 풀이에서 더 배울 점 보기
  cases                실수를 잘 드러내는 게임 12개 보기
  web                  웹 페이지 서버 실행

예시:
  stardart "1S2D*3T"           37을 출력합니다. 따옴표는 셸이 *를 바꾸지 못하게 합니다.
  stardart explain "1S*2T*3S"
  stardart check solution.py
  stardart score --help

종료 코드: 0 정상, 1 잘못된 게임이나 틀린 풀이, 2 실행 실패(사용법 오류, 파일 없음 등).`,
  commands: {
    score: '게임의 총점을 한 줄에 하나씩 출력합니다.',
    explain: '게임의 계산 과정을 기회별로 보여 줍니다.',
    check: `게임 970,299개 전부로 풀이를 채점하고, 틀렸다면 이유를 알려 줍니다.
JavaScript, TypeScript, Python, Java, C++, Swift 파일과 마크다운 글을 고치지 않고 그대로 채점할 수 있습니다.

코드는 샌드박스 없이 사용자 권한으로 실행됩니다. 믿을 수 있는 코드만 채점하세요.`,
    trace: `가장 간단한 반례에서 풀이가 실행되는 과정과 처음 어긋나는 값을 보여 줍니다.
코드는 샌드박스 없이 실행됩니다.`,
    fix: `조금만 고쳐서 게임 970,299개를 모두 맞히는 방법을 찾아 보여 줍니다. 파일은 바꾸지 않습니다.
코드는 샌드박스 없이 실행됩니다.
종료 코드: 0 이미 정답이거나 고칠 방법을 찾음, 1 찾지 못함, 2 실행 실패.`,
    review: `풀이를 채점하고, 정답이면 규칙이 바뀌어도 맞히는지 확인한 뒤 같은 언어의 다른 풀이와 비교합니다.
코드는 샌드박스 없이 실행됩니다. 종료 코드는 check와 같습니다.`,
    cases: `실수를 잘 드러내는 게임 12개를 총점과 함께 보여 줍니다.
파이프로 넘기면 줄마다 게임, 탭, 총점을 출력합니다.`,
    web: '127.0.0.1에서 웹 페이지를 띄우고 주소를 출력합니다. Ctrl-C로 끝냅니다.',
  },
  flags: {
    '--file PATH': '한 줄에 게임 하나씩 읽기 (-는 표준 입력)',
    '--throws N': '한 게임의 기회 수, 1~1000 (기본값: 3)',
    '--max-points N': '한 기회의 최고 점수, 1~1000 (기본값: 10)',
    '--function NAME': '호출할 함수 (기본값: solution). check에서는 여러 번 써서 비교',
    '--line N': '파일에 풀이가 여럿일 때 N번째 줄이 든 풀이 고르기',
    '--game GAME': '이 게임만 실행',
    '--command CMD': '한 줄에 게임 하나를 읽고 답 하나를 출력하는 프로그램 채점',
    '--timeout SECONDS': '게임당 제한 시간. --command에서는 출력이 없는 시간 (기본값: 2)',
    '--budget SECONDS': '풀이당 제한 시간 (기본값: 120, fix는 최대 60)',
    '--show NAME': '그 이름의 풀이 코드를 파일과 같은 언어로 출력',
    '--all': 'cases에서는 게임 970,299개를 모두, trace에서는 모든 단계를 출력',
    '--port N': '포트 번호. 0이면 빈 포트를 고름 (기본값: 17682)',
    '--json': '한 줄에 JSON 객체 하나씩 출력',
    '--lang en|ko': '메시지 언어 (기본값: 시스템 언어)',
    '-h, --help': '이 도움말 보기',
    '-V, --version': '버전 보기',
  },
};

const helpMessages: Catalogue<typeof en> = { en, ko };

/** The help of a command that takes these flags or, without one, of stardart. */
export function helpFor(
  command: keyof typeof USES | null,
  flags: readonly string[],
  lang: Lang,
): string[] {
  const say = helpMessages[lang];
  const options = Object.entries(say.flags)
    .filter(([spelling]) => flags.includes(/--(\S+)/.exec(spelling)![1]!))
    .map(([spelling, meaning]) => `  ${spelling.padEnd(21)}${meaning}`);
  if (command === null) return [...say.stardart.split('\n'), '', say.titles.options, ...options];

  const { forms, examples } = USES[command];
  const typed = (words: string): string => `  stardart ${command} ${words}`.trimEnd();
  return [
    ...say.commands[command].split('\n'),
    ...['', say.titles.usage, ...forms.map((form) => `${typed(form)} ${say.titles.anyOptions}`)],
    ...['', say.titles.options, ...options],
    ...['', say.titles.examples, ...examples.map(typed)],
  ];
}
