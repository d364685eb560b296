// Makes the recordings that recordings.ts reads. Unlike that, it needs a build and the toolchains.
import { gameIndex } from '../../dist/game/games.js';
import { judge } from '../../dist/check/judge.js';
import { loadAsSubmitted } from '../../dist/check/load/main-block.js';
import { settingsOf } from '../../dist/check/options.js';
import { observe } from '../../dist/observe/observe.js';
import { languageOfFile } from '../../dist/languages/table.js';
import { NodeHost } from '../../dist/system/host.js';
import { Outline } from '../../dist/syntax/outline.js';
import { parse } from '../../dist/syntax/parse.js';
import { fileWith } from './cli.js';

const PRINT_LIMIT = 8 * 1024 * 1024;
const LIMIT_MS = 5000;
/** What else is printed, such as the addresses in a stack trace, differs from run to run. */
// eslint-disable-next-line no-control-regex
const NOTE = /\x1e[^\x1e\x1f]*\x1f/g;

async function withHost(name, text, use) {
  const host = new NodeHost(fileWith(name, text), undefined);
  return use(host, languageOfFile(name)).finally(() => host.close());
}

/** What a real trace runs: the traced game, the passing ones, and each build's broken lines. */
export function planOfTrace(name, text, game) {
  return withHost(name, text, async (host, language) => {
    const settings = settingsOf({ game });
    const judged = await judge({ text, language }, settings, host);
    const { build } = judged.opened.loaded;
    const variants = build.variants.bind(build);
    const errorLines = [];
    build.variants = async (all) => {
      const built = await variants(all);
      if (built.errorLines.length > 0) errorLines.push(built.errorLines);
      return built;
    };
    const { run, executions } = await observe(judged, settings);
    return {
      run: { ...run, prints: '' },
      errorLines,
      passing: executions.slice(1).map((execution) => execution.game),
    };
  });
}

/** For each copy, the notes that it prints on its games, which it plays in turn, each with fresh state. */
export function printsOf(name, text, copies) {
  return withHost(name, text, async (host, language) => {
    const source = await parse(text, language, host.readGrammar);
    const { build } = await loadAsSubmitted(
      new Outline(source),
      language,
      settingsOf({ game: '1S1S1S' }),
      host,
    );
    const launchers = new Map();
    const prints = [];
    for (const { edits, games } of copies) {
      const key = JSON.stringify(edits);
      if (!launchers.has(key)) launchers.set(key, (await build.variants([edits])).launcher);
      const runner = launchers.get(key).start(PRINT_LIMIT);
      const request = { games: Int32Array.from(games, gameIndex), fresh: games.length > 1 };
      if (games.length > 0) await runner.run(request, LIMIT_MS);
      prints.push((await runner.stop()).match(NOTE)?.join('') ?? '');
    }
    return prints;
  });
}
