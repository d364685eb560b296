import type { SearchProgress } from '../../check/options.js';
import type { Why } from '../../fix/explain/why.js';
import { GAME_COUNT } from '../../game/games.js';
import { count, type Catalogue } from './language.js';

const ALL = count(GAME_COUNT);
const CHANGES_MAKE = ['One change makes', 'Two changes make', 'Three changes make'];
const CHANGES_KO = ['한', '두', '세'];

const linesNamed = (lines: readonly number[]): string =>
  `line${lines.length > 1 ? 's' : ''} ${lines.join(', ')}`;
const subjectKo = (name: string): string => (name === '' ? '' : `${name}: `);

const en = {
  fixed: (name: string, changes: number): string =>
    `${CHANGES_MAKE[changes - 1]} ${name} right on all ${ALL} games.`,
  likelyFixed: (name: string, changes: number, games: number): string =>
    `${CHANGES_MAKE[changes - 1]} ${name} right on the ${count(games)} games that were run.`,
  noProof: 'That is no proof, since the other games could not be run in time.',
  alternative: 'Or this, which is proven too:',
  noFix: (name: string): string => `No small change was found that makes ${name} right.`,
  notSearched: (name: string): string => `No change to ${name} was tried.`,
  outOfTime: 'Time ran out before every change was tried. --budget gives it more.',
  why(why: Why): string {
    const { game, when, after } = why;
    const start = `On ${game}, ${when ? `when \`${when.code}\` is ${when.value}, ` : ''}`;
    if (why.kind === 'guard')
      return `${start}the code crashes; the fix first tests \`${after.code}\`, which is ${after.value}.`;
    const { kind, line, before } = why;
    // The fixed code may come to its value on another line.
    if (kind === 'variable')
      return `${start}\`${before.code}\` is ${before.value} after line ${line}; the fixed code goes on with ${after.value}.`;
    const subject = after.code === before.code ? 'with the fix, it' : `\`${after.code}\``;
    return `${start}\`${before.code}\` on line ${line} is ${before.value}; ${subject} is ${after.value}.`;
  },
  byChance: 'Its answers change from run to run. Remove the chance first.',
  keepsState: 'It keeps state from one game to the next. Move that state into the function first.',
  noCopy: 'stardart could not make a changed copy of it that runs.',
  shared: (lines: readonly number[]): string =>
    `What another attempt needs too is not edited: ${linesNamed(lines)}. To have that searched, put this attempt in a file of its own.`,
  mistakes: 'Common mistakes',
  mistakesPage: 'docs/mistakes.md',
  offLimits: (lines: readonly number[]): string =>
    `What reaches files, processes or the network is not edited, nor are its conditions: ${linesNamed(lines)}.`,
  searching: ({ stage, tried, total }: SearchProgress): string =>
    stage === 'proving'
      ? 'proving a fix on every game'
      : `tried ${count(tried)} of ${count(total)} changes`,
  needsOneFile: (command: string): string => `${command} takes one solution file.`,
  noCommand: (command: string): string =>
    `${command} cannot work on a --command, since it needs the source. Give it a solution file.`,
};

const ko: typeof en = {
  fixed: (name, changes) =>
    `${subjectKo(name)}${CHANGES_KO[changes - 1]} 가지만 고치면 게임 ${ALL}개를 모두 맞힙니다.`,
  likelyFixed: (name, changes, games) =>
    `${subjectKo(name)}${CHANGES_KO[changes - 1]} 가지만 고치면 실행해 본 게임 ${count(games)}개를 맞힙니다.`,
  noProof: '나머지 게임은 시간 안에 실행하지 못해서, 정답이라고 확정할 수는 없습니다.',
  alternative: '이렇게 고쳐도 모두 맞힙니다.',
  noFix: (name) => `${subjectKo(name)}조금만 고쳐서 정답이 되는 방법은 찾지 못했습니다.`,
  notSearched: (name) => `${subjectKo(name)}수정안을 하나도 시도하지 못했습니다.`,
  outOfTime: '시간이 모자라 다 시도하지 못했습니다. --budget 옵션으로 시간을 늘릴 수 있습니다.',
  why(why) {
    const { game, when, after } = why;
    const start = `${game}에서 ${when ? `\`${when.code}\` 값이 ${when.value}일 때, ` : ''}`;
    if (why.kind === 'guard')
      return `${start}실행 중 오류가 납니다. 고친 코드는 \`${after.code}\` 조건을 먼저 확인하며, 이때 그 값은 ${after.value}입니다.`;
    const { kind, line, before } = why;
    if (kind === 'variable')
      return `${start}${line}번째 줄을 지난 뒤 \`${before.code}\` 값은 ${before.value}입니다. 고친 코드는 이 값이 ${after.value}인 상태로 넘어갑니다.`;
    const subject = after.code === before.code ? '고친 코드에서는' : `\`${after.code}\` 값은`;
    return `${start}${line}번째 줄의 \`${before.code}\` 값은 ${before.value}이고, ${subject} ${after.value}입니다.`;
  },
  byChance: '실행할 때마다 답이 달라집니다. 우연에 기대는 부분을 먼저 없애 주세요.',
  keepsState: '앞 게임의 값이 다음 게임까지 남습니다. 그 변수를 먼저 함수 안으로 옮겨 주세요.',
  noCopy: '이 코드를 고쳐서 실행해 볼 사본을 만들지 못했습니다.',
  shared: (lines) =>
    `다른 풀이도 함께 쓰는 코드(${lines.join(', ')}번째 줄)는 고치지 않습니다. 그 부분까지 살펴보려면 이 풀이만 따로 저장해 주세요.`,
  mistakes: '자주 하는 실수',
  mistakesPage: 'docs/mistakes.ko.md',
  offLimits: (lines) =>
    `파일, 프로세스, 네트워크를 다루는 문장(${lines.join(', ')}번째 줄)과 그 조건은 고치지 않습니다.`,
  searching: ({ stage, tried, total }) =>
    stage === 'proving'
      ? '고친 코드를 모든 게임으로 확인하는 중'
      : `수정안 ${count(total)}개 중 ${count(tried)}개 시도`,
  needsOneFile: (command) => `${command} 명령에는 풀이 파일 하나를 지정해 주세요.`,
  noCommand: (command) =>
    `${command} 명령은 소스 코드가 필요해서 --command 옵션을 쓸 수 없습니다. 풀이 파일을 지정해 주세요.`,
};

export const fixMessages: Catalogue<typeof en> = { en, ko };
