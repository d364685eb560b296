import { toAnswer } from '../../src/run/answers.js';
import { diagnose } from '../../src/check/diagnosis/diagnose.js';
import { simplest } from '../../src/check/diagnosis/simplicity.js';
import { gameText } from '../../src/game/games.js';
import { diagnosisRows } from '../../src/output/check-rows.js';
import { toReport } from '../../src/output/check.js';
import { THROW_TEXTS } from './reference.js';

/** Each throw in parts, with nothing from src/. */
export const PARTS = THROW_TEXTS.map((text) => {
  const [, digits, bonus, option] = /(\d+)(.)(.?)/.exec(text);
  const [points, power] = [Number(digits), ' SDT'.indexOf(bonus)];
  const own = { '': 1, '*': 2, '#': -1 }[option];
  return {
    text,
    points,
    bonus,
    power,
    option,
    own,
    back: option === '*' ? 2 : 1,
    base: points ** power,
    value: points ** power * own,
  };
});

export const right = (a, b, c) => a.value * b.back + b.value * c.back + c.value;

/** What a solution that is given three throws answers on every game. */
export function answersOf(solve) {
  const answers = new Int32Array(99 ** 3);
  let game = 0;
  for (const a of PARTS)
    for (const b of PARTS) for (const c of PARTS) answers[game++] = solve(a, b, c);
  return answers;
}

export const answersOfText = (solve) =>
  answersOf((a, b, c) => toAnswer(solve(a.text + b.text + c.text)));

/** Wrong by an amount that no misreading gives, where `fails` says so. */
export const failingWhen = (fails) =>
  answersOf((a, b, c) => right(a, b, c) + (fails(a, b, c) ? 12_345 : 0));

const SCORES = answersOf(right);

export const simplestFailure = (answers) =>
  simplest((game) => answers[game] !== SCORES[game] && answers[game] !== 1_000_000_006);

/** The diagnosis, in words too, with the number of failures. */
export function diagnosisOf(answers, lang = 'en') {
  let wrong = 0;
  for (let game = 0; game < answers.length; game++)
    if (answers[game] !== SCORES[game] && answers[game] !== 1_000_000_006) wrong++;
  const failure = { game: gameText(simplestFailure(answers)), returned: null };
  const report = toReport({ diagnosis: diagnose(answers, failure), wrong, warnings: [] }, lang);
  return { ...report.diagnosis, wrong, rows: diagnosisRows(report, lang) };
}
