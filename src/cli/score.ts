import { cliMessages } from '../output/messages/cli.js';
import { jsonLine } from '../text/harmless.js';
import { misuse, rulesOf, textFlag, type CommandLine } from './arguments.js';
import { showGames } from './games.js';
import { print } from './terminal.js';

export async function run(commandLine: CommandLine): Promise<number> {
  const say = cliMessages[commandLine.lang];
  const { operands } = commandLine;
  const rules = rulesOf(commandLine);
  const path = textFlag(commandLine, 'file');
  if (path !== undefined && operands.length > 0)
    throw misuse(commandLine, say.conflict('GAME', '--file'));
  if (path === undefined && operands.length === 0 && process.stdin.isTTY)
    throw misuse(commandLine, say.needsGame);

  if (operands.length === 0 || (operands.length === 1 && operands[0] === '-')) {
    return (await import('./score-file.js')).scoreFile(commandLine, path ?? '-', rules);
  }
  return showGames(commandLine, operands, rules, ({ game, score }) => {
    print(commandLine.flags.has('json') ? jsonLine({ game, score }) : String(score));
  });
}
