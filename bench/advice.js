// Scores the leads and fixes on a folder of wrong solutions. docs/architecture.md says how to use it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { fix } from '../dist/fix/fix.js';
import { unfixed } from '../dist/fix/found.js';
import { judge } from '../dist/check/judge.js';
import { fixSettingsOf } from '../dist/check/options.js';
import { notRun } from '../dist/check/result.js';
import { observe } from '../dist/observe/observe.js';
import { findMarks } from '../dist/trace/marking.js';
import { NodeHost } from '../dist/system/host.js';
import { readSubmission } from '../dist/system/submission.js';
import { RULES as ALL_RULES } from '../dist/fix/rules/table.js';
import { reasonOf } from '../dist/syntax/reason.js';
import { fileLine, ruleLines, totalLines, withoutRuleLines } from './advice-screen.js';
import { rowOf, scorecardText, totalsOf } from './scorecard.js';
import { Misuse } from './tools.js';

const RULES = ALL_RULES.map(({ name }) => name);

const readIfThere = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);

export async function advice(folder, { only = '', without }) {
  // As in the command line: optimising a grammar takes far longer than using it.
  setFlagsFromString('--liftoff-only');
  const labels = readLabels(folder);
  const keptPath = join(folder, 'scorecard.json');
  const kept = JSON.parse(readIfThere(keptPath) ?? '{ "files": {} }').files;
  const chosen = labels.filter(({ file }) => file.includes(only));
  if (chosen.length === 0) throw new Misuse(`No file has "${only}" in its name.`);
  if (without !== undefined) return leaveOut(without, folder, chosen, kept);

  const start = performance.now();
  const { rows, ratios } = await scoreAll(folder, chosen);
  const minutes = (performance.now() - start) / 60_000;

  // A file that was not run this time keeps its row.
  const known = { ...kept, ...rows };
  const files = labels.filter(({ file }) => file in known).map(({ file }) => [file, known[file]]);
  const all = Object.fromEntries(files);
  const totals = totalsOf(Object.values(all), RULES);
  writeFileSync(keptPath, scorecardText({ totals, files: all }));

  const ran = Object.keys(rows).length;
  console.log(['', ...totalLines(totals, all, ratios), '', ...ruleLines(totals), ''].join('\n'));
  console.log(`Ran ${ran} of ${labels.length} files in ${minutes.toFixed(1)} minutes.`);
  if (files.length > ran)
    console.log(`The totals count ${files.length - ran} earlier rows too; the times do not.`);
}

function readLabels(folder) {
  const path = join(folder, 'expected.json');
  const form = `${path} must list each file, as [{ "file": "a.py", "lines": [3, 4] }].`;
  let labels;
  try {
    labels = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new Misuse(`${form}\n${error.message}`);
  }
  const isLabel = (label) => typeof label?.file === 'string' && Array.isArray(label.lines);
  if (!Array.isArray(labels) || !labels.every(isLabel)) throw new Misuse(form);
  return labels;
}

/** A rule can only have earned the fixes that it took part in, so only those are searched again. */
async function leaveOut(rule, folder, labels, kept) {
  if (!RULES.includes(rule)) throw new Misuse(`Choose a rule from: ${RULES.join(', ')}`);
  if (!labels.some(({ file }) => file in kept))
    throw new Misuse('Score these files with every rule first.');
  const won = labels.filter(({ file }) => kept[file]?.fix?.rules.includes(rule));
  const { rows } = await scoreAll(folder, won, rule);
  console.log(withoutRuleLines(rule, won.length, rows).join('\n'));
}

/** One file at a time, so that they do not disturb each other's timing. */
async function scoreAll(folder, labels, withoutRule) {
  const rows = {};
  const ratios = {};
  for (const { file, lines } of labels) {
    const found = await adviceOn(join(folder, file), { ...fixSettingsOf({}), withoutRule });
    const { check, trace, fixes, ratio } = found;
    if (check.verdict === 'not-checked') {
      console.log(`${file} was not run: ${check.reason.code}`);
      continue;
    }
    const teacher = readIfThere(join(folder, 'teacher', file));
    rows[file] = rowOf({ faulty: lines, teacher, check, trace, fixes });
    ratios[file] = ratio;
    console.log(fileLine(file, rows[file], ratio));
  }
  return { rows, ratios };
}

/** The trace and the fix go on from one check, as they do in the page. */
async function adviceOn(path, settings) {
  const host = new NodeHost(path, undefined);
  try {
    const submission = await readSubmission(path);
    const [judged, checkMs] = await timed(() => judge(submission, settings, host));
    const [trace, traceMs] = await timed(async () => {
      const observed = await observe(judged, settings);
      return { ...observed, marks: await findMarks(judged, observed, settings) };
    });
    const failed = (error) => unfixed(notRun(reasonOf(error)));
    const [fixes, fixMs] = await timed(() => fix(submission, settings, host, judged).catch(failed));
    const [ofTrace, ofFix] = [traceMs, fixMs].map((ms) => (checkMs + ms) / checkMs);
    return { check: judged.result, trace, fixes, ratio: { trace: ofTrace, fix: ofFix } };
  } catch (error) {
    return { check: notRun(reasonOf(error)) };
  } finally {
    await host.close();
  }
}

async function timed(job) {
  const start = performance.now();
  return [await job(), performance.now() - start];
}
