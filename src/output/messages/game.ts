import type { GameError, GameErrorCode } from '../../game/error.js';
import type { ExplainedThrow, Explanation, Multiplier } from '../../game/explain.js';
import type { Catalogue, Lang } from './language.js';

/** What is needed of an error. One that has been through JSON has it too. */
type ErrorData = Pick<GameError, 'code' | 'message' | 'suggestion' | 'rules'>;

const en = {
  refusal: (error: ErrorData): string => error.message,
  suggestion: (game: string): string => `Did you mean ${game}?`,
  throwNumber: (index: number): string => `Throw ${index + 1}`,
  multiplier: ({ option, from }: Multiplier, index: number): string =>
    option === '#'
      ? 'its own penalty'
      : from === index
        ? 'its own star'
        : `throw ${from + 1}'s star`,
  score: 'Score',
};

/** Throws are counted from 1. */
export function nthThrowKo(number: number): string {
  return `${['첫 ', '두 ', '세 '][number - 1] ?? number}번째 기회`;
}

const koreanCauses = (rules: GameError['rules']): Record<GameErrorCode, string> => ({
  empty:
    rules?.throws === 3
      ? '입력이 비어 있습니다. 1S2D*3T처럼 세 번의 결과를 적어 주세요.'
      : '입력이 비어 있습니다.',
  'expected-points': `각 기회는 점수로 시작합니다. 여기에는 ${rules ? `0부터 ${rules.maxPoints}까지의 수` : '숫자'}가 와야 합니다.`,
  'leading-zero': '점수 앞에는 0을 붙일 수 없습니다.',
  'points-too-high': `점수가 너무 큽니다.${rules ? ` 0부터 ${rules.maxPoints}까지만 쓸 수 있습니다.` : ''}`,
  'expected-bonus': '점수 뒤에는 보너스 S, D, T 중 하나가 와야 합니다.',
  'second-option': '옵션은 한 기회에 하나만 붙일 수 있습니다.',
  'too-few-throws': `${rules ? `한 게임의 기회는 ${rules.throws}번입니다. ` : ''}기회가 모자랍니다.`,
  'too-many-throws': `${rules ? `한 게임의 기회는 ${rules.throws}번입니다. ` : ''}기회가 너무 많습니다.`,
  'trailing-text': '마지막 기회 뒤에 다른 글자가 있습니다. 게임 하나만 적어 주세요.',
  'split-points':
    '숫자가 떨어져 있어 하나의 점수인지 알 수 없습니다. 점수 뒤에는 보너스 S, D, T 중 하나가 와야 합니다.',
  'minus-sign': '점수는 음수일 수 없고, 빼기 기호로 기회를 나눌 수도 없습니다.',
  'bonus-first': '실제 다트와 달리 점수를 먼저, 보너스를 나중에 적습니다.',
  'korean-keyboard': '한글 자판으로 입력되었습니다. 보너스는 영문 S, D, T로 적어 주세요.',
  'invalid-type': '게임은 문자열이나 기회의 배열이어야 합니다.',
  'invalid-throw': '기회의 형식이 올바르지 않습니다.',
  'invalid-rules': '규칙이 올바르지 않습니다.',
});

const ko: typeof en = {
  refusal: (error) => koreanCauses(error.rules)[error.code],
  suggestion: (game) => `혹시 ${game} 아닌가요?`,
  throwNumber: (index) => nthThrowKo(index + 1),
  multiplier: ({ option, from }, index) =>
    option === '#'
      ? '이 기회의 아차상'
      : from === index
        ? '이 기회의 스타상'
        : `${nthThrowKo(from + 1)}의 스타상`,
  score: '총점',
};

export const gameMessages: Catalogue<typeof en> = { en, ko };

/** An error as a sentence for a player, with the game that was probably meant. */
export function describeError(error: ErrorData, lang: Lang = 'en'): string {
  const say = lang === 'ko' ? ko : en;
  const cause = say.refusal(error);
  return error.suggestion === null ? cause : `${cause} ${say.suggestion(error.suggestion)}`;
}

// Arithmetic reads the same in both languages.

export const signed = (value: number): string => (value < 0 ? `(${value})` : String(value));

export const raised = ({ points, power }: ExplainedThrow): string =>
  `${points}${'¹²³'.charAt(power - 1)}`;

/** Such as `2 + 8 + 27`. */
export function sumOfValues({ throws }: Explanation): string {
  return throws.map(({ value }, index) => (index === 0 ? value : signed(value))).join(' + ');
}

/** Such as `1×2 + 2²×2 + 3³`. */
export function arithmetic({ throws }: Explanation): string {
  const term = (thrown: ExplainedThrow): string =>
    [
      thrown.power === 1 ? thrown.points : raised(thrown),
      ...thrown.multipliers.map(({ factor }) => signed(factor)),
    ].join('×');
  return throws.map(term).join(' + ');
}
