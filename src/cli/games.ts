import { parseTyped, type TypedGame } from '../game/normalize.js';
import type { FullRules } from '../game/rules.js';
import { cliMessages } from '../output/messages/cli.js';
import { jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import { EXIT, complain, print } from './terminal.js';

const { existsSync } = process.getBuiltinModule('node:fs');

/** Reads games given as arguments. It shows the valid ones and refuses the others, in order. */
export async function showGames(
  commandLine: CommandLine,
  words: readonly string[],
  rules: FullRules,
  show: (game: TypedGame) => void,
): Promise<number> {
  let status: number = EXIT.ok;
  for (const word of words) {
    const result = parseTyped(word, rules);
    if (result.ok) {
      show(result);
      continue;
    }
    status = EXIT.atFault;
    const { refuse } = await import('./refusal.js');
    const { lines, json } = refuse(word, result.error, commandLine.lang);
    complain(...lines);
    if (commandLine.flags.has('json')) print(jsonLine(json));
    else if (words.length > 1) print('invalid');
  }
  const hints = shellHints(commandLine, words, rules);
  if (hints.length > 0) complain(...hints);
  return status;
}

/** What the shell seems to have done to the words before they got here. */
export function shellHints(
  { lang, command }: CommandLine,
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
  const joined = parseTyped(words.join(' '), rules);
  return joined.ok ? [say.shellSplit(joined.game)] : [];
}
