import { languageNamed } from '../../languages/table.js';
import type { Uncopied } from '../../run/host.js';
import { LIMITS } from '../../run/limits.js';
import type { Ending } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import type { Damage } from '../../syntax/damage.js';
import type { Reason } from '../../syntax/reason.js';
import { checkMessages } from './check.js';
import { cliMessages, describeSystemError } from './cli.js';
import type { ByCode, Catalogue } from './language.js';

/** Windows ends a process that crashes with one of these as its status. */
const CRASHES = new Map<number, Catalogue<string>>([
  [0xc0000005, { en: 'access violation', ko: '잘못된 메모리 접근' }],
  [0xc000001d, { en: 'illegal instruction', ko: '잘못된 명령' }],
  [0xc0000094, { en: 'division by zero', ko: '0으로 나누기' }],
  [0xc00000fd, { en: 'stack overflow', ko: '스택 오버플로' }],
  [0xc0000135, { en: 'a DLL is missing', ko: 'DLL 없음' }],
  [0xc0000374, { en: 'heap corruption', ko: '힙 손상' }],
  [0xc0000409, { en: 'aborted', ko: '강제 중단' }],
]);

const flags = (names: readonly string[]): string =>
  names.map((name) => `--function ${name}`).join(', ');
const titleOf = (language: string): string => languageNamed(language)!.title;
const systemError = (code: string, lang: 'en' | 'ko'): string =>
  describeSystemError({ code, message: code }, cliMessages[lang]);
const below = (text: string | null): string =>
  text === null ? '' : `\n${text.replace(/^/gm, '  ')}`;

const DAMAGE: Readonly<Record<Damage, Catalogue<string>>> = {
  separator: { en: 'a separator line', ko: '구분선' },
  credit: { en: "a blog's credit line", ko: '블로그의 출처 표시' },
  title: { en: "text above the code, like a post's title", ko: '코드 위에 딸려 온 글' },
  footer: { en: "text below the code, like a blog's footer", ko: '코드 아래에 딸려 온 글' },
  fence: { en: 'a Markdown fence', ko: '마크다운 코드 블록 기호' },
  address: { en: 'an address on a line of its own', ko: '코드에 섞인 웹 주소' },
  'curly-quotes': { en: 'curly quotes', ko: '둥근 따옴표' },
  'odd-characters': {
    en: 'no-break or invisible characters',
    ko: '특수 공백이나 보이지 않는 문자',
  },
  indented: { en: 'the whole text indented', ko: '코드 전체의 들여쓰기' },
  'no-class': { en: 'a method without its class', ko: '클래스 밖의 메서드' },
};

const COPY_LIMIT = `${LIMITS.COPIED_BYTES / 2 ** 20} MiB`;
const NOT_COPIED: Readonly<Record<Uncopied['cause'], Catalogue<string>>> = {
  listed: {
    en: 'It lists that folder, and only files that it opens by name are copied',
    ko: '폴더의 파일 목록을 읽는데, 이름으로 여는 파일만 복사합니다',
  },
  'too-large': {
    en: `Only plain files of up to ${COPY_LIMIT} are copied`,
    ko: `${COPY_LIMIT} 이하의 일반 파일만 복사합니다`,
  },
  unreadable: { en: 'Copying it failed', ko: '복사에 실패했습니다' },
};

const atEn = (line: number | null): string => (line === null ? '' : `, at line ${line}`);

const reasonsEn: ByCode<Reason> = {
  'compile-error': ({ output }) => output,
  unreadable: ({ cause }) => `The file cannot be read: ${systemError(cause, 'en')}.`,
  'too-large': () => 'The source is larger than 1 MiB. Keep just the solution in it.',
  'too-deep': () =>
    'The source is nested over 1,000 deep, or is too tangled to read. Keep just the solution in it.',
  'unknown-language': ({ extensions }) =>
    `Its language is not known: the name must end in ${extensions.join(', ')} or .md. For any other language, use --command.`,
  'missing-toolchain': ({ language, tried, variable }) =>
    `Could not find ${tried.join(' or ')} in working order. Install ${languageNamed(language)!.toolchain}, or point ${variable} at one.`,
  'toolchain-failed': ({ output }) =>
    `A program that it needs failed, through no fault of the solution. Check that it is installed whole, and not too old:\n${output}`,
  'cannot-start': ({ program, cause }) =>
    `The system would not start ${program} (${cause}), through no fault of the solution. Something such as Smart App Control or a virus scanner may have blocked it.`,
  'broken-install': ({ cause }) =>
    `One of stardart's own files cannot be loaded (${cause}). Install stardart again, and keep it out of bundles.`,
  'temporary-folder': ({ folder, cause }) =>
    `The temporary folder ${folder} cannot be used: ${systemError(cause, 'en')}. Point TMPDIR, or TEMP on Windows, at another.`,
  'no-function': ({ wanted, candidates, signature, commentedAt }) => {
    if (commentedAt)
      return `The function at line ${commentedAt} is commented out. Take the comment marks away.`;
    return wanted === null
      ? `No function takes a game and returns its score. Put the logic into one named solution, which takes only the game and returns rather than prints, or judge a program that reads its input with --command.${below(signature)}`
      : `No function named ${wanted} takes a game and returns its score.${candidates.length > 0 ? ` Try ${flags(candidates)}.` : ''}`;
  },
  'no-attempt': ({ line, lines }) =>
    `No solution holds line ${line}. Try ${lines.map((start) => `--line ${start}`).join(', ')}.`,
  'several-functions': ({ candidates }) =>
    `Several functions fit. Choose with ${flags(candidates)}.`,
  'needs-arguments': ({ owner }) =>
    `${owner} cannot be made without arguments. Give it a constructor that takes none, or make the function static.`,
  'missing-import': ({ name }) =>
    `It needs the import ${name}, which is not there. Install it, or put the file where the import points.`,
  'not-copied': ({ file, cause }) =>
    `It runs in a temporary copy of its folder, and needs ${file}, which was not copied whole. ${NOT_COPIED[cause].en}. Put the data into the solution's own file.`,
  'unsupported-syntax': ({ syntax }) =>
    `It relies on ${syntax}, which cannot be run here. Write the function without it, or use --command.`,
  'unsupported-language': ({ language }) =>
    `A browser cannot run ${titleOf(language)}. Use stardart check in a terminal.`,
  'foreign-language': ({ title }) =>
    `Its code looks like ${title}, which stardart does not run. --command can judge a program in any language.`,
  'one-answer': () =>
    'The program answers one game and exits. Make it read a game per line until its input ends, and print an answer for each.',
  'load-failed': () =>
    'The solution needs this top-level code, and it fails before any game is run.',
  budget: () => 'Running every game would take longer than the time budget.',
  'stopped-early': () =>
    'Stopped early, because games that hang or die take long to run. More may fail.',
  'slow-fresh-state': () => 'Each game needs fresh state, which is too slow here to run them all.',
  'one-game': () => 'Only the game that was asked for was run.',
};

const warningsEn: ByCode<Warning> = {
  'state-leak': () =>
    'An answer depends on earlier calls, as with a global or static variable that is not reset. Each game was judged as a first call.',
  unrepeatable: () =>
    'A failing game passed when it was run again: the answers depend on chance, or on memory that was never set.',
  'maybe-not-simplest': () => 'Time ran out, so a simpler game may fail too.',
  redefined: ({ line }) =>
    `The function is defined more than once. The last one, at line ${line}, was judged.`,
  'other-problem': ({ line }) =>
    `The solution at line ${line} seems to be for another problem, so it was left out. Submit the file without it.`,
  'chosen-definitions': ({ definitions }) =>
    `The file defines some names more than once. This attempt was judged ${checkMessages.en.withDefinitions(definitions)}.`,
  'fails-at-top': ({ line, error }) =>
    `Line ${line}, outside the function, ${error === null ? 'never finishes, or ends the program' : `fails: ${error}`}. It was passed over here, but can fail a submission.`,
  'missing-include': ({ line, name }) =>
    `Line ${line} lacks an #include${name === null ? '' : ` for ${name}`}. It was supplied here, but a submission may not compile without it.`,
  'left-out': ({ line, name }) =>
    `Line ${line} asks for ${name}, which is not there. It was left out here, but can fail a submission.`,
  'needs-main-block': ({ line }) =>
    `The solution needs what the __main__ block at line ${line} sets up, so that was run here. Programmers imports the file and does not run it, so a submission would fail. Move the set-up out of the block.`,
  narrowing: ({ line }) =>
    `Line ${line} narrows a number inside { }, as from double to int. GCC allows that, but clang does not, so a submission may not compile. Add a cast.`,
  'missing-foundation': ({ line }) =>
    `Line ${line} needs import Foundation. It was supplied here, but a submission may not compile without it.`,
  'out-of-range': ({ game, line, index }) =>
    index === undefined
      ? `On ${game} it reads or writes out of range${atEn(line)}. A right answer there is luck.`
      : `On ${game} it writes to index ${index}, which is out of range${atEn(line)}. JavaScript gives no error for that, but most other languages would go wrong.`,
  overflow: ({ game, line }) =>
    `On ${game} a signed integer overflows${atEn(line)}. C++ does not say what happens then, so a right answer there is luck.`,
  'never-set': ({ name, line }) =>
    `The answer depends on ${name ?? 'a variable'}, which is read before it is set${atEn(line)}. Give it a first value: C++ does not start it at 0.`,
  pasted: ({ damage }) =>
    `The file will not run elsewhere as it is. It has ${damage.map(({ kind, line }) => `${DAMAGE[kind].en} (line ${line})`).join(', ')}. A mended copy was judged.`,
};

const endingsEn: ByCode<Ending> = {
  timeout: ({ seconds }) => `No answer within ${seconds} s`,
  memory: () => 'Ran out of memory',
  exit: ({ status }) =>
    CRASHES.has(status)
      ? `Crashed: ${CRASHES.get(status)!.en}`
      : `Exited with status ${status} before it answered`,
  signal: ({ signal }) => `Killed by ${signal}`,
};

const en = { reasons: reasonsEn, warnings: warningsEn, endings: endingsEn };

const atKo = (line: number | null): string => (line === null ? '' : `(${line}번째 줄)`);

const ko: typeof en = {
  reasons: {
    'compile-error': ({ output }) => output,
    unreadable: ({ cause }) =>
      cause === 'ENOENT'
        ? '파일을 찾을 수 없습니다.'
        : `읽을 수 없습니다. ${systemError(cause, 'ko')}.`,
    'too-large': () => '소스가 1 MiB보다 큽니다. 풀이만 남겨 주세요.',
    'too-deep': () =>
      '코드가 1,000단계 넘게 중첩되어 있거나 너무 복잡해서 읽을 수 없습니다. 풀이만 남겨 주세요.',
    'unknown-language': ({ extensions }) =>
      `언어를 알 수 없습니다. 확장자는 ${extensions.join(', ')}, .md 중 하나여야 합니다. 다른 언어는 --command 옵션을 쓰세요.`,
    'missing-toolchain': ({ language, tried, variable }) =>
      `쓸 수 있는 ${tried.join(', ')} 명령을 찾지 못했습니다. ${languageNamed(language)!.toolchain} 설치 후 다시 실행하거나, ${variable} 환경 변수로 위치를 알려 주세요.`,
    'toolchain-failed': ({ output }) =>
      `채점에 필요한 프로그램이 실행되지 않았습니다. 풀이의 잘못은 아닙니다. 제대로 설치되어 있는지, 버전이 너무 낮지 않은지 확인해 주세요.\n${output}`,
    'cannot-start': ({ program, cause }) =>
      `운영체제가 프로그램(${program})을 실행해 주지 않았습니다(${cause}). 풀이의 잘못은 아닙니다. 스마트 앱 컨트롤이나 백신이 막았을 수 있습니다.`,
    'broken-install': ({ cause }) =>
      `stardart의 파일을 불러오지 못했습니다(${cause}). stardart를 다시 설치하고, 번들에는 넣지 마세요.`,
    'temporary-folder': ({ folder, cause }) =>
      `임시 폴더(${folder})를 쓸 수 없습니다. ${systemError(cause, 'ko')}. TMPDIR(Windows는 TEMP) 환경 변수로 다른 폴더를 지정해 주세요.`,
    'no-function': ({ wanted, candidates, signature, commentedAt }) => {
      if (commentedAt)
        return `${commentedAt}번째 줄의 함수가 주석으로 처리되어 있습니다. 주석 기호를 지워 주세요.`;
      return wanted === null
        ? `dartResult 문자열을 받아 총점을 반환하는 함수가 없습니다. 문자열 하나만 받고, 총점을 출력하지 않고 반환하는 solution 함수를 작성해 주세요. 입력을 직접 읽는 프로그램은 --command 옵션으로 채점합니다.${below(signature)}`
        : `dartResult 문자열을 받아 총점을 반환하는 ${wanted} 함수가 없습니다.${candidates.length > 0 ? ` 고를 수 있는 함수: ${flags(candidates)}` : ''}`;
    },
    'no-attempt': ({ line, lines }) =>
      `${line}번째 줄에는 풀이가 없습니다. 고를 수 있는 풀이: ${lines.map((start) => `--line ${start}`).join(', ')}`,
    'several-functions': ({ candidates }) =>
      `풀이로 보이는 함수가 여럿입니다. 골라 주세요: ${flags(candidates)}`,
    'needs-arguments': ({ owner }) =>
      `${owner} 객체를 인자 없이 만들 수 없습니다. 인자가 없는 생성자를 추가하거나 함수를 static으로 바꿔 주세요.`,
    'missing-import': ({ name }) =>
      `풀이에 필요한 ${name} 모듈이 없습니다. 설치하거나, import 경로에 파일을 놓아 주세요.`,
    'not-copied': ({ file, cause }) =>
      `풀이는 임시 폴더에서 실행하는데, 풀이에 필요한 경로(${file})를 그곳에 복사하지 못했습니다. ${NOT_COPIED[cause].ko}. 필요한 데이터를 풀이 파일 안에 넣어 주세요.`,
    'unsupported-syntax': ({ syntax }) =>
      `${syntax} 문법은 여기서 실행할 수 없습니다. 이 문법 없이 함수를 작성하거나 --command 옵션을 쓰세요.`,
    'unsupported-language': ({ language }) =>
      `${titleOf(language)} 코드는 브라우저에서 실행할 수 없습니다. 터미널에서 stardart check 명령을 쓰세요.`,
    'foreign-language': ({ title }) =>
      `${title} 코드로 보이는데, stardart가 지원하지 않는 언어입니다. 다른 언어는 --command 옵션으로 채점합니다.`,
    'one-answer': () =>
      '프로그램이 게임 하나에만 답하고 끝납니다. 입력이 끝날 때까지 한 줄씩 읽고, 줄마다 답을 출력하게 해 주세요.',
    'load-failed': () => '풀이에 필요한 함수 밖의 코드가 게임을 실행하기도 전에 실패합니다.',
    budget: () => '시간이 오래 걸려 일부 게임만 채점했습니다.',
    'stopped-early': () =>
      '끝나지 않거나 비정상 종료하는 게임은 오래 걸려서 채점을 일찍 멈췄습니다. 틀리는 게임이 더 있을 수 있습니다.',
    'slow-fresh-state': () => '게임마다 프로그램을 새로 시작해야 해서 일부 게임만 채점했습니다.',
    'one-game': () => '지정한 게임 하나만 실행했습니다.',
  },
  warnings: {
    'state-leak': () =>
      '앞선 호출에 따라 답이 달라집니다. 전역 변수나 static 변수에 앞선 호출의 값이 남아 있지 않은지 보세요. 게임마다 프로그램을 새로 시작한 것으로 보고 채점했습니다.',
    unrepeatable: () =>
      '틀린 게임을 다시 실행하니 통과했습니다. 답이 난수나 초기화하지 않은 메모리에 따라 달라집니다.',
    'maybe-not-simplest': () =>
      '시간이 모자라 다 찾지 못했습니다. 더 간단한 반례가 있을 수 있습니다.',
    redefined: ({ line }) =>
      `함수가 두 번 이상 정의되어 있습니다. 마지막 정의(${line}번째 줄)를 채점했습니다.`,
    'other-problem': ({ line }) =>
      `${line}번째 줄의 solution은 다른 문제의 풀이로 보여서 빼고 채점했습니다. 제출할 때도 빼 주세요.`,
    'chosen-definitions': ({ definitions }) =>
      `파일에 여러 번 정의된 이름이 있습니다. 이 풀이는 이렇게 채점했습니다: ${checkMessages.ko.withDefinitions(definitions)}`,
    'fails-at-top': ({ line, error }) =>
      `함수 밖의 ${line}번째 줄${error === null ? '이 끝나지 않거나 프로그램을 종료합니다' : `에서 에러가 납니다(${error})`}. 여기서는 건너뛰었지만, 제출하면 실패할 수 있습니다.`,
    'missing-include': ({ line, name }) =>
      `${line}번째 줄${name === null ? '' : `의 ${name}`}에 필요한 #include가 빠졌습니다. 여기서는 대신 넣었지만, 제출하면 컴파일되지 않을 수 있습니다.`,
    'left-out': ({ line, name }) =>
      `${line}번째 줄에서 불러오는 ${name} 항목이 없습니다. 여기서는 빼고 채점했지만, 제출하면 실패할 수 있습니다.`,
    'needs-main-block': ({ line }) =>
      `풀이에 필요한 값을 ${line}번째 줄의 __main__ 블록에서 만들고 있어, 이 블록도 실행했습니다. 프로그래머스는 파일을 import해서 채점하므로 이 블록이 실행되지 않아 실패합니다. 필요한 코드를 블록 밖으로 옮겨 주세요.`,
    narrowing: ({ line }) =>
      `${line}번째 줄의 { } 안에서 값을 더 좁은 자료형으로 바꿉니다(예: double → int). GCC는 허용하지만 clang에서는 에러라서, 제출하면 컴파일되지 않을 수 있습니다. 형 변환을 직접 적어 주세요.`,
    'missing-foundation': ({ line }) =>
      `${line}번째 줄에 필요한 import Foundation이 빠졌습니다. 여기서는 대신 넣었지만, 제출하면 컴파일되지 않을 수 있습니다.`,
    'out-of-range': ({ game, line, index }) =>
      index === undefined
        ? `${game} 게임에서 범위를 벗어난 곳을 읽거나 씁니다${atKo(line)}. 답이 맞더라도 우연입니다.`
        : `${game} 게임에서 배열 범위를 벗어난 ${index}번 인덱스에 값을 저장합니다${atKo(line)}. JavaScript에서는 에러가 나지 않지만, 대부분의 다른 언어에서는 문제가 됩니다.`,
    overflow: ({ game, line }) =>
      `${game} 게임에서 정수 오버플로가 일어납니다${atKo(line)}. 답이 맞더라도 우연입니다.`,
    'never-set': ({ name, line }) =>
      `초기화하지 않은 ${name === null ? '' : `${name} `}변수 때문에 답이 달라집니다${atKo(line)}. C++의 지역 변수는 0에서 시작하지 않으니 초깃값을 주세요.`,
    pasted: ({ damage }) =>
      `이 파일은 그대로는 다른 곳에서 실행되지 않습니다. 원인: ${damage.map(({ kind, line }) => DAMAGE[kind].ko + atKo(line)).join(', ')}. 복사본을 고쳐서 채점했습니다.`,
  },
  endings: {
    timeout: ({ seconds }) => `${seconds}초 안에 끝나지 않음`,
    memory: () => '메모리 초과',
    exit: ({ status }) =>
      CRASHES.has(status)
        ? `비정상 종료: ${CRASHES.get(status)!.ko}`
        : `값을 반환하기 전에 종료됨 (종료 코드 ${status})`,
    signal: ({ signal }) => `${signal} 시그널로 종료됨`,
  },
};

export const reasonMessages: Catalogue<typeof en> = { en, ko };
