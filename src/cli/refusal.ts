import type { GameError } from '../game/error.js';
import type { FullRules } from '../game/rules.js';
import { describeRefusal, gameMessages } from '../messages/game.js';
import type { Lang } from '../messages/language.js';
import { clip, harmless } from '../text/harmless.js';
import { widthOf } from './layout.js';

const CONTEXT = 36;

export interface Refusal {
  /** For standard error: the cause, then the text with a caret under the place. */
  readonly lines: string[];
  readonly json: { game: string | null; error: { code: string; offset: number; message: string } };
}

export function refuse(typed: string, error: GameError, rules: FullRules, lang: Lang): Refusal {
  const { code, offset } = error;
  const message = describeRefusal(error, rules, gameMessages[lang]);
  const before = harmless(
    offset > CONTEXT ? `…${typed.slice(offset - CONTEXT, offset)}` : typed.slice(0, offset),
  );
  const caret = [
    `  ${before}${harmless(clip(typed.slice(offset), CONTEXT))}`,
    `  ${' '.repeat(widthOf(before))}^`,
  ];
  return {
    lines: typed.trim() === '' ? [message] : [message, ...caret],
    json: { game: typed, error: { code, offset, message } },
  };
}
