import { isRight, type Result } from '../check/result.js';
import { ALL_LANGUAGES } from '../languages/table.js';
import { summaryOf } from '../output/check-rows.js';
import { checkMessages, megabytes } from '../output/messages/check.js';
import type { Lang } from '../output/messages/language.js';
import { MARKS, nameOf, paragraphs } from './check-screen.js';
import { columnsOf, paint, table, widthOf } from './layout.js';

const BAR_WIDTH = 8;
/** What the columns beside a solution's name take. */
const OTHER_COLUMNS = 46;

/** The tables that close a check of several solutions. */
export function comparison(results: readonly Result[], lang: Lang): string[] {
  const say = checkMessages[lang];
  const summaries = results.map((result) => ({ result, ...summaryOf(result, lang) }));
  const rows = summaries.map(({ result, tone, verdict, failures, game }) => {
    const attempts = result.attempts ?? [];
    const failing = attempts.filter((attempt) => summaryOf(attempt, lang).tone === 'bad').length;
    const notes = say.notes(attempts.length, failing, result.warnings.length);
    return [shortName(result), `${MARKS[tone]} ${verdict}`, failures, game, notes];
  });
  const sizeOf = (word: string): number =>
    summaries.filter(({ verdict }) => verdict === word).length;
  const tally = [say.rightOnOneGame, ...Object.values(say.verdicts)]
    .map((word): [string, number] => [word, sizeOf(word)])
    .filter(([, size]) => size > 0);
  // Times in different languages say nothing about the solutions.
  const speeds = ALL_LANGUAGES.map(({ name, title }) => {
    const alike = results.filter(({ language }) => language === name);
    return speedTable(alike, title, lang);
  });
  return paragraphs(table([[...dim(say.columns), ''], ...rows], [2]), ...speeds, [
    say.tally(tally, results.length),
  ]);
}

function speedTable(results: readonly Result[], title: string, lang: Lang): string[] {
  const say = checkMessages[lang];
  const timed = results.filter((result) => isRight(result) && result.nsPerGame !== null);
  const times = timed.map(({ nsPerGame }) => nsPerGame!);
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const rows = timed.map((result) => {
    const ns = result.nsPerGame!;
    const bar = '█'.repeat(Math.max(1, Math.round((BAR_WIDTH * ns) / slowest)));
    const memory = result.peakMemoryBytes === null ? '-' : megabytes(result.peakMemoryBytes);
    return [shortName(result), say.duration(ns), `${bar} ${(ns / fastest).toFixed(1)}×`, memory];
  });
  return rows.length > 1 ? table([dim(say.speedColumns(title)), ...rows], [1, 3]) : [];
}

function dim(titles: readonly string[]): string[] {
  return titles.map((title) => paint('dim', title));
}

/** The end of a path tells solutions apart, and each has been named in full above. */
function shortName(result: Result): string {
  const room = Math.max(16, columnsOf(process.stdout) - OTHER_COLUMNS);
  let name = nameOf(result);
  while (widthOf(name) > room) name = `…${name.slice(2)}`;
  return name;
}
