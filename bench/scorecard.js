// What is kept of the advice on each file, and its totals. Times are not kept: they never repeat.
import { whyText } from '../dist/output/fix.js';
import { toLeadReport } from '../dist/output/lead.js';

export function rowOf({ faulty, teacher, check, trace, fixes }) {
  const [best] = fixes.fixes;
  return {
    language: check.language,
    verdict: check.verdict,
    passesExamples: check.examplesFailed === 0,
    faulty,
    lead: toLeadReport(trace.lead, null, 'en')?.text ?? null,
    marks: trace.marks.lines,
    fix: best ? fixOf(best, teacher) : null,
    problem: problemOf(fixes),
  };
}

function fixOf(fix, teacher) {
  const withoutSpaces = (text) => text?.replace(/\s/g, '');
  return {
    lines: fix.lines,
    rules: fix.rules,
    diff: fix.diff.trimEnd().split('\n'),
    why: whyText(fix, 'en'),
    isTeachers: withoutSpaces(fix.source) === withoutSpaces(teacher),
  };
}

/** Why a search did not come to its end. */
function problemOf({ check, isOutOfTime }) {
  if (isOutOfTime) return 'out-of-time';
  return check.verdict === 'not-checked' ? check.reason.code : null;
}

export function hasFaultyLine(lines, faulty) {
  return lines.some((line) => faulty.includes(line));
}

/** The rows that each line of the totals is about. */
export function groupsOf(rows) {
  const languages = [...new Set(rows.map(({ language }) => language))].sort();
  return [
    ...languages.map((name) => [name, rows.filter(({ language }) => language === name)]),
    ['pass the examples', rows.filter(({ passesExamples }) => passesExamples)],
    ['all', rows],
  ];
}

export function totalsOf(rows, rules) {
  const groups = groupsOf(rows).map(([name, members]) => [name, countsOf(members)]);
  const wins = rules.map((rule) => [
    rule,
    rows.filter(({ fix }) => fix?.rules.includes(rule)).length,
  ]);
  return { groups: Object.fromEntries(groups), wins: Object.fromEntries(wins) };
}

function countsOf(rows) {
  const marked = rows.filter(({ marks }) => marks.length > 0);
  const fixed = rows.filter(({ fix }) => fix);
  return {
    files: rows.length,
    leads: rows.filter(({ lead }) => lead).length,
    marked: marked.length,
    onlyInnocent: marked.filter(({ marks, faulty }) => !hasFaultyLine(marks, faulty)).length,
    fixes: fixed.length,
    atFaultyLine: fixed.filter(({ fix, faulty }) => hasFaultyLine(fix.lines, faulty)).length,
    teachers: fixed.filter(({ fix }) => fix.isTeachers).length,
    withWhy: fixed.filter(({ fix }) => fix.why).length,
  };
}

/** JSON with a line for each fact, so that it diffs well. A list of numbers is one fact. */
export function scorecardText(scorecard) {
  const oneLine = (list) => `[${list.match(/\d+/g).join(', ')}]`;
  return `${JSON.stringify(scorecard, null, 2).replace(/\[\n[\d,\s]+\]/g, oneLine)}\n`;
}
