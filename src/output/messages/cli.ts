import type { Catalogue } from './language.js';

const en = {
  unknownCommand: (word: string, commands: string): string =>
    `Unknown command: ${word}. The commands are ${commands}.`,
  unknownFlag: (flag: string, command: string): string => `${command} has no option ${flag}.`,
  missingValue: (flag: string): string => `${flag} needs a value.`,
  unwantedValue: (flag: string): string => `${flag} takes no value.`,
  repeatedFlag: (flag: string): string => `${flag} can be given only once.`,
  badLang: (value: string): string => `--lang takes en or ko, not "${value}".`,
  badWholeNumber: (flag: string, value: string, min: number, max: number): string =>
    `${flag} takes a whole number from ${min} to ${max}, not "${value}".`,
  badSeconds: (flag: string, value: string, max: number): string =>
    `${flag} takes seconds, above 0 and at most ${max}, not "${value}".`,
  conflict: (first: string, second: string): string => `Give ${first} or ${second}, not both.`,
  unwantedWord: (word: string, command: string): string =>
    `${command} takes no argument, but got "${word}".`,
  needsGame: 'Give a game, such as "1S2D*3T".',
  oneGameOnly: 'explain takes one game at a time.',
  seeHelp: (command: string): string => `See: ${command} --help`,

  shellSplit: (game: string): string =>
    `The shell seems to have split one game into words. Put it in quotes: "${game}"`,
  shellExpanded: (file: string): string =>
    `"${file}" is a file here: the shell seems to have replaced an unquoted * with file names. Put the game in quotes.`,
  useCheck: 'That looks like a solution. To judge it, run:',
  useFileFlag: 'To score the games in a file, use --file.',

  serving: 'Open that address in a browser. Ctrl-C stops the server.',
  portBusy: (port: number): string =>
    `Port ${port} is in use. Choose another with --port, or any free one with --port 0.`,
  cannotListen: (port: number, cause: string): string => `Cannot use port ${port}: ${cause}.`,

  standardInput: 'standard input',
  atLine: (source: string, line: number): string => `${source}, line ${line}`,
  lineTooLong: 'The line is longer than 64 KiB: expected one game per line.',
  cannotRead: (path: string, cause: string): string => `Cannot read ${path}: ${cause}.`,
  cannotWrite: (cause: string): string => `Cannot write the output: ${cause}.`,
  failed: (cause: string): string => `Could not finish: ${cause}`,
  systemErrors: {
    ENOENT: 'no such file',
    ENOTDIR: 'no such folder',
    EISDIR: 'it is a folder',
    EACCES: 'permission denied',
    ENOSPC: 'the disk is full',
    NOEXEC: 'no program may run from it',
    NOT_TEXT: 'it is not text',
  },
};

const ko: typeof en = {
  unknownCommand: (word, commands) =>
    `알 수 없는 명령입니다: ${word}. 쓸 수 있는 명령은 ${commands}입니다.`,
  unknownFlag: (flag, command) => `${command} 명령에는 ${flag} 옵션이 없습니다.`,
  missingValue: (flag) => `${flag} 옵션에는 값이 필요합니다.`,
  unwantedValue: (flag) => `${flag} 옵션은 값을 받지 않습니다.`,
  repeatedFlag: (flag) => `${flag} 옵션은 한 번만 쓸 수 있습니다.`,
  badLang: (value) => `--lang 값은 en 또는 ko여야 합니다. 입력한 값: "${value}"`,
  badWholeNumber: (flag, value, min, max) =>
    `${flag} 값은 ${min}부터 ${max}까지의 정수여야 합니다. 입력한 값: "${value}"`,
  badSeconds: (flag, value, max) =>
    `${flag} 값은 0보다 크고 ${max} 이하인 초 단위 수여야 합니다. 입력한 값: "${value}"`,
  conflict: (first, second) => `${first}, ${second} 중 하나만 지정해 주세요.`,
  unwantedWord: (word, command) => `${command} 명령은 인자를 받지 않습니다. 입력한 값: "${word}"`,
  needsGame: '게임을 입력해 주세요. 예: "1S2D*3T"',
  oneGameOnly: 'explain 명령은 한 번에 게임 하나만 받습니다.',
  seeHelp: (command) => `도움말: ${command} --help`,

  shellSplit: (game) =>
    `셸이 게임 하나를 여러 단어로 나눈 것 같습니다. 따옴표로 감싸 주세요: "${game}"`,
  shellExpanded: (file) =>
    `"${file}" 파일이 있습니다. 셸이 따옴표 없는 *를 파일 이름으로 바꾼 것 같습니다. 게임을 따옴표로 감싸 주세요.`,
  useCheck: '풀이 파일인 것 같습니다. 채점하려면 이렇게 실행하세요.',
  useFileFlag: '파일에 든 게임을 계산하려면 --file 옵션을 쓰세요.',

  serving: '브라우저에서 이 주소를 여세요. Ctrl-C로 서버를 끝냅니다.',
  portBusy: (port) =>
    `${port}번 포트는 이미 사용 중입니다. --port 옵션으로 다른 번호를 고르거나, --port 0으로 빈 포트를 쓰세요.`,
  cannotListen: (port, cause) => `${port}번 포트를 쓸 수 없습니다: ${cause}.`,

  standardInput: '표준 입력',
  atLine: (source, line) => `${source}, ${line}번째 줄`,
  lineTooLong: '줄이 64 KiB보다 깁니다. 한 줄에 게임 하나씩 적어 주세요.',
  cannotRead: (path, cause) => `읽을 수 없습니다: ${path} (${cause})`,
  cannotWrite: (cause) => `결과를 쓸 수 없습니다: ${cause}.`,
  failed: (cause) => `작업을 마치지 못했습니다: ${cause}`,
  systemErrors: {
    ENOENT: '찾을 수 없습니다',
    ENOTDIR: '폴더가 없습니다',
    EISDIR: '폴더가 아니라 파일을 지정해 주세요',
    EACCES: '권한이 없습니다',
    ENOSPC: '디스크가 가득 찼습니다',
    NOEXEC: '프로그램을 실행할 수 없는 폴더입니다',
    NOT_TEXT: '텍스트 파일이 아닙니다',
  },
};

export const cliMessages: Catalogue<typeof en> = { en, ko };

/** Words for a system error such as `ENOENT`. */
export function describeSystemError(error: unknown, say: typeof en): string {
  const { code = '', message = String(error) } = error as { code?: string; message?: string };
  const known: Record<string, string> = say.systemErrors;
  return known[code] ?? message;
}
