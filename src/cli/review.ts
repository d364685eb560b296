import { settingsOf, type Options } from '../check/options.js';
import { notRun } from '../check/result.js';
import { languageNamed } from '../languages/table.js';
import { cliMessages } from '../output/messages/cli.js';
import { reviewMessages } from '../output/messages/review.js';
import { approachCells, changeRows, toReviewReport } from '../output/review.js';
import { FIRST_APPROACH } from '../review/comparison.js';
import type { Review } from '../review/review.js';
import { reasonOf } from '../syntax/reason.js';
import { approachFiles } from '../system/approaches.js';
import { languageToJudge, reviewCommand, reviewFile } from '../system/files.js';
import { misuse, textFlag, type CommandLine } from './arguments.js';
import {
  MARKS,
  commandFor,
  nextSteps,
  paragraphs,
  playedCells,
  showReport,
} from './check-screen.js';
import { attemptOptions, onlyFile, programOf, reporting } from './judging.js';
import { paint, table } from './layout.js';
import { EXIT, print } from './terminal.js';

export function run(commandLine: CommandLine): Promise<number> {
  if (commandLine.flags.has('show')) return showApproach(commandLine);
  const program = programOf(commandLine);
  const subject = program ?? onlyFile(commandLine);
  const job = (options: Options): Promise<Review> =>
    (program === undefined ? reviewFile : reviewCommand)(subject, settingsOf(options));
  return reporting(commandLine, job, toReviewReport, showReview);
}

function showReview(review: Review, commandLine: CommandLine): void {
  const { check, otherThrows } = review;
  const after = otherThrows ? layOut(review, commandLine) : nextSteps(check, commandLine);
  showReport(check, commandLine.lang, [], after);
}

function layOut(review: Review, commandLine: CommandLine): string[] {
  const { lang } = commandLine;
  const say = reviewMessages[lang];
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const changes = changeRows(review, lang).flatMap(({ label, tone, played, lines }) => {
    const texts = [...(played ? [playedCells(played).join('   ')] : []), ...lines];
    return texts.map((text, index) => [index === 0 ? `${MARKS[tone]} ${label}` : '', text]);
  });
  const rules = [
    paint('bold', say.rulesTitle),
    ...indented([...table(changes), paint('dim', say.notAsked)]),
  ];
  if (review.approaches.length === 0) return rules;
  const title = say.approachesTitle(languageNamed(review.check.language)!.title);
  const approaches = [...table(approachCells(review, lang), [1, 2, 3]), paint('dim', say.speed)];
  const command = commandFor('review', review.check, commandLine, ['--show', FIRST_APPROACH]);
  return paragraphs(
    rules,
    [paint('bold', title), ...indented(approaches)],
    table([[say.read, command]]),
  );
}

/** Prints an approach's code, in the language of the solution. */
async function showApproach(commandLine: CommandLine): Promise<number> {
  const { lang, flags } = commandLine;
  const clash = (['json', 'command'] as const).find((flag) => flags.has(flag));
  if (clash) throw misuse(commandLine, cliMessages[lang].conflict('--show', `--${clash}`));
  const [file, wanted] = [onlyFile(commandLine), textFlag(commandLine, 'show')!];
  const settings = settingsOf(attemptOptions(commandLine));
  const language = await languageToJudge(file, settings).catch(reasonOf);
  if ('code' in language) {
    showReport({ ...notRun(language), file }, lang);
    return EXIT.notDone;
  }
  const approaches = approachFiles(language);
  const approach = approaches.find(({ name }) => name === wanted);
  const names = approaches.map(({ name }) => name);
  if (!approach) throw misuse(commandLine, reviewMessages[lang].noSuchApproach(wanted, names));
  print(approach.text.trimEnd());
  return EXIT.ok;
}
