import { revealingCases } from '../check/diagnosis/revealing.js';
import { GAME_COUNT, PAIR_COUNT, allScores, gameText } from '../game/games.js';
import { casesMessages } from '../output/messages/cases.js';
import { jsonLine } from '../text/harmless.js';
import { refuseOperands, type CommandLine } from './arguments.js';
import { paint, table } from './layout.js';
import { EXIT, complain, print, show, write } from './terminal.js';

export async function run(commandLine: CommandLine): Promise<number> {
  refuseOperands(commandLine);
  const say = casesMessages[commandLine.lang];
  const json = commandLine.flags.has('json');
  if (commandLine.flags.has('all')) {
    await writeAll(json);
    return EXIT.ok;
  }

  const cases = revealingCases().map((found) => ({ ...found, text: say.probes[found.probe] }));
  if (json) {
    print(...cases.map(jsonLine));
  } else if (process.stdout.isTTY) {
    const rows = cases.map(({ game, score, text }) => [paint('bold', game), String(score), text]);
    show(...table([say.columns.map((title) => paint('dim', title)), ...rows], [1]), '', say.howTo);
  } else {
    print(...cases.map(({ game, score }) => `${game}\t${score}`));
  }
  complain(say.caveat);
  return EXIT.ok;
}

async function writeAll(json: boolean): Promise<void> {
  const scores = allScores();
  for (let start = 0; start < GAME_COUNT; start += PAIR_COUNT) {
    let text = '';
    for (let game = start; game < start + PAIR_COUNT; game++) {
      text += json
        ? `{"game":"${gameText(game)}","score":${scores[game]}}\n`
        : `${gameText(game)}\t${scores[game]}\n`;
    }
    await write(text);
  }
}
