import { explain, type Explanation } from '../game/explain.js';
import { formatThrow } from '../game/throw.js';
import { cliMessages } from '../output/messages/cli.js';
import { gameMessages, raised, signed, sumOfValues } from '../output/messages/game.js';
import type { Lang } from '../output/messages/language.js';
import { jsonLine } from '../text/harmless.js';
import { misuse, rulesOf, type CommandLine } from './arguments.js';
import { shellHints, showGames } from './games.js';
import { paint, table } from './layout.js';
import { EXIT, complain, print, show } from './terminal.js';

export async function run(commandLine: CommandLine): Promise<number> {
  const say = cliMessages[commandLine.lang];
  const rules = rulesOf(commandLine);
  if (commandLine.operands.length === 0) throw misuse(commandLine, say.needsGame);
  if (commandLine.operands.length > 1) {
    const hints = shellHints(commandLine, commandLine.operands, rules);
    if (hints.length === 0) throw misuse(commandLine, say.oneGameOnly);
    complain(...hints);
    return EXIT.atFault;
  }
  return showGames(commandLine, commandLine.operands, rules, ({ game }) => {
    const explanation = explain(game, rules);
    if (commandLine.flags.has('json')) print(jsonLine(explanation));
    else show(...layOut(explanation, commandLine.lang));
  });
}

function layOut(explanation: Explanation, lang: Lang): string[] {
  const say = gameMessages[lang];
  const rows = explanation.throws.map((thrown, index) => [
    say.throwNumber(index),
    formatThrow(thrown),
    [raised(thrown), ...thrown.multipliers.map(({ factor }) => signed(factor))].join(' × '),
    `= ${thrown.value}`,
    paint(
      'dim',
      thrown.multipliers
        .map((by) => `${say.multiplier(by, index)} ×${signed(by.factor)}`)
        .join(', '),
    ),
  ]);
  const sum = `${sumOfValues(explanation)} = ${paint('bold', String(explanation.score))}`;
  return table([...rows, [say.score, sum]]);
}
