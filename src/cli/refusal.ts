import type { GameError } from '../game/error.js';
import { describeError } from '../output/messages/game.js';
import type { Lang } from '../output/messages/language.js';
import { withCaret } from './layout.js';

const CONTEXT = 36;

export interface Refusal {
  /** For standard error: the cause, then the text with a caret under the place. */
  readonly lines: string[];
  readonly json: { game: string | null; error: { code: string; offset: number; message: string } };
}

export function refuse(typed: string, error: GameError, lang: Lang): Refusal {
  const { code, offset } = error;
  const message = describeError(error, lang);
  const caret = withCaret(typed, offset, CONTEXT).map((line) => `  ${line}`);
  return {
    lines: typed.trim() === '' ? [message] : [message, ...caret],
    json: { game: typed, error: { code, offset, message } },
  };
}
