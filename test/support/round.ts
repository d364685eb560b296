import { join } from 'node:path';
import { judge } from '../../dist/judge/judge.js';
import { settingsOf } from '../../dist/judge/options.js';
import { Round } from '../../dist/judge/round.js';
import { traceJudged } from '../../dist/judge/trace.js';
import { languageOfFile } from '../../dist/languages/table.js';
import { NodeHost } from '../../dist/node/host.js';
import { folderWith } from './cli.js';

export const fileWith = (name, text) => join(folderWith({ [name]: text }), name);

/** Each text that a search would try, best first, going by one game and with no search. */
export async function candidatesOf(name, text, game = '1S10S*2D#') {
  const host = new NodeHost(fileWith(name, text), undefined);
  const settings = settingsOf({ game });
  try {
    const judged = await judge({ text, language: languageOfFile(name) }, settings, host);
    const { loaded, copy } = judged.opened;
    const round = new Round(loaded, copy, await traceJudged(judged, settings), settings);
    const all = round.candidates.map((one) => ({ kind: one.rule, text: round.applied(text, one) }));
    return Object.assign(all, { offLimits: round.offLimits });
  } finally {
    await host.close();
  }
}
