import { GAME_COUNT } from '../game/games.js';
import { isRight } from '../judge/result.js';
import { checkMessages, megabytes } from '../messages/check.js';
import { count, type Lang } from '../messages/language.js';
import type { Report } from '../messages/report.js';
import { LANGUAGES, LANGUAGE_NAMES } from '../source/language.js';
import { mark, nameOf, paragraphs } from './check-screen.js';
import { columnsOf, paint, table, widthOf } from './layout.js';

const BAR_WIDTH = 8;
/** What the columns beside a solution's name take. */
const OTHER_COLUMNS = 46;

/** The tables that close a check of several solutions. */
export function comparison(reports: readonly Report[], lang: Lang): string[] {
  const say = checkMessages[lang];
  const rows = reports.map((report) => {
    const { verdict, games, wrong, counterexample } = report;
    const failures = games === GAME_COUNT ? count(wrong) : say.atLeast(wrong);
    return [
      shortName(report),
      `${mark(report)} ${say.verdicts[verdict]}`,
      wrong > 0 ? failures : '',
      counterexample?.game ?? '',
    ];
  });
  const tally = Object.entries(say.verdicts)
    .map(([verdict, word]): [string, number] => [
      word,
      reports.filter((one) => one.verdict === verdict).length,
    ])
    .filter(([, size]) => size > 0);
  // Times in different languages say nothing about the solutions.
  const speeds = LANGUAGE_NAMES.map((language) =>
    speedTable(
      reports.filter((one) => one.language === language),
      LANGUAGES[language].title,
      lang,
    ),
  );
  return paragraphs(table([dim(say.columns), ...rows], [2]), ...speeds, [
    say.tally(tally, reports.length),
  ]);
}

function speedTable(reports: readonly Report[], title: string, lang: Lang): string[] {
  const say = checkMessages[lang];
  const timed = reports.filter((report) => isRight(report) && report.nsPerGame !== null);
  const times = timed.map(({ nsPerGame }) => nsPerGame!);
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const rows = timed.map((report) => {
    const ns = report.nsPerGame!;
    const bar = '█'.repeat(Math.max(1, Math.round((BAR_WIDTH * ns) / slowest)));
    const memory = report.peakMemoryBytes === null ? '-' : megabytes(report.peakMemoryBytes);
    return [shortName(report), say.duration(ns), `${bar} ${(ns / fastest).toFixed(1)}×`, memory];
  });
  return rows.length > 1 ? table([dim(say.speedColumns(title)), ...rows], [1, 3]) : [];
}

function dim(titles: readonly string[]): string[] {
  return titles.map((title) => paint('dim', title));
}

/** The end of a path tells solutions apart, and each has been named in full above. */
function shortName(report: Report): string {
  const room = Math.max(16, columnsOf(process.stdout) - OTHER_COLUMNS);
  let name = nameOf(report);
  while (widthOf(name) > room) name = `…${name.slice(2)}`;
  return name;
}
