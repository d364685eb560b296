import { GameError } from '../game/error.js';
import { readTyped } from '../game/normalize.js';
import type { ScoredGame } from '../game/normalize.js';
import type { FullRules } from '../game/rules.js';
import { cliMessages } from '../messages/cli.js';
import { jsonLine } from '../text/harmless.js';
import type { Call } from './arguments.js';
import { EXIT, complain, print } from './terminal.js';

const { existsSync } = process.getBuiltinModule('node:fs');

/** Reads games given as arguments. It shows the valid ones and refuses the others, in order. */
export async function showGames(
  call: Call,
  words: readonly string[],
  rules: FullRules,
  show: (game: ScoredGame) => void,
): Promise<number> {
  let status: number = EXIT.ok;
  for (const word of words) {
    const result = readTyped(word, rules);
    if (!(result instanceof GameError)) {
      show(result);
      continue;
    }
    status = EXIT.atFault;
    const { lines, json } = (await import('./refusal.js')).refuse(word, result, rules, call.lang);
    complain(...lines);
    if (call.flags.has('json')) print(jsonLine(json));
    else if (words.length > 1) print('invalid');
  }
  const hints = shellHints(call, words, rules);
  if (hints.length > 0) complain(...hints);
  return status;
}

/** What the shell seems to have done to the words before they got here. */
export function shellHints(
  { lang, command }: Call,
  words: readonly string[],
  rules: FullRules,
): string[] {
  const say = cliMessages[lang];
  // Valid games count too: beside a file named 1S2D3T, the shell turns 1S2D*3T into that game.
  const file = words.find((word) => !word.includes('*') && existsSync(word));
  if (file !== undefined) {
    return command === 'score'
      ? [say.shellExpanded(file), say.useFileFlag]
      : [say.shellExpanded(file)];
  }
  if (words.length < 2) return [];
  const joined = readTyped(words.join(' '), rules);
  return joined instanceof GameError ? [] : [say.shellSplit(joined.game)];
}
