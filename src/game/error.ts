export type GameErrorCode =
  | 'empty'
  | 'expected-points'
  | 'leading-zero'
  | 'points-too-high'
  | 'expected-bonus'
  | 'second-option'
  | 'too-few-throws'
  | 'too-many-throws'
  | 'trailing-text'
  | 'split-points'
  | 'minus-sign'
  | 'bonus-first'
  | 'korean-keyboard'
  | 'invalid-type'
  | 'invalid-throw'
  | 'invalid-rules';

const CAUSES: Readonly<Record<GameErrorCode, string>> = {
  empty: 'The game is empty',
  'expected-points': 'A throw must start with its points',
  'leading-zero': 'Points cannot start with 0',
  'points-too-high': 'The points are too high',
  'expected-bonus': 'The points have no bonus',
  'second-option': 'A throw can have only one option',
  'too-few-throws': 'The game has too few throws',
  'too-many-throws': 'The game has too many throws',
  'trailing-text': 'More text follows the game',
  'split-points': 'These digits are apart, so they may not be one number',
  'minus-sign': 'Points cannot be negative, and a dash is not a separator',
  'bonus-first': 'Here the points come before the bonus, unlike in real darts',
  'korean-keyboard': 'This was typed with the Korean keyboard on',
  'invalid-type': 'The value has the wrong type',
  'invalid-throw': 'The throw is malformed',
  'invalid-rules': 'The rules are not valid',
};

/** Why a game, a throw or a set of rules was refused. */
export class GameError extends Error {
  override readonly name = 'GameError';

  constructor(
    readonly code: GameErrorCode,
    /** The index in the text, or of the throw in an array. */
    readonly offset: number,
    /** What should have stood at `offset`, in English. */
    readonly expected: string,
    /** The game that was probably meant. */
    readonly suggestion: string | null = null,
    /** The rules that the game was read under, where they are known. */
    readonly rules: { readonly throws: number; readonly maxPoints: number } | null = null,
  ) {
    super(`${CAUSES[code]}: expected ${expected}.`);
  }

  /** An error's `message` is not among the fields that JSON would keep. */
  toJSON(): Omit<GameError, 'toJSON'> {
    return { ...this, message: this.message };
  }
}
