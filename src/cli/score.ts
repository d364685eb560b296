import { cliMessages } from '../messages/cli.js';
import { jsonLine } from '../text/harmless.js';
import { misuse, rulesOf, textFlag } from './arguments.js';
import type { Call } from './arguments.js';
import { showGames } from './games.js';
import { print } from './terminal.js';

export async function run(call: Call): Promise<number> {
  const say = cliMessages[call.lang];
  const { operands } = call;
  const rules = rulesOf(call);
  const path = textFlag(call, 'file');
  if (path !== undefined && operands.length > 0) throw misuse(call, say.conflict('GAME', '--file'));
  if (path === undefined && operands.length === 0 && process.stdin.isTTY)
    throw misuse(call, say.needsGame);

  if (operands.length === 0 || (operands.length === 1 && operands[0] === '-')) {
    return (await import('./score-file.js')).scoreFile(call, path ?? '-', rules);
  }
  return showGames(call, operands, rules, (scored) => {
    print(call.flags.has('json') ? jsonLine(scored) : String(scored.score));
  });
}
