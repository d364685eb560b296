import { table } from '../dist/cli/layout.js';
import { ranges } from '../dist/output/messages/lead.js';
import { harmless } from '../dist/text/harmless.js';
import { groupsOf, hasFaultyLine } from './scorecard.js';
import { median } from './tools.js';

const HEADINGS = {
  files: 'Files',
  leads: 'Leads',
  marked: 'Marked',
  onlyInnocent: 'Only innocent',
  fixes: 'Fixes',
  atFaultyLine: 'At a faulty line',
  teachers: "Teacher's",
  withWhy: 'With a why',
};

const times = (ratio) => (ratio === null ? '' : `${ratio.toFixed(1)}×`);

export function fileLine(file, { verdict, faulty, lead, marks, fix, problem }, ratio) {
  const marked = (lines) => `${hasFaultyLine(lines, faulty) ? '✓' : '✗'} ${ranges(lines)}`;
  const parts = [
    `${file}: ${verdict}, faulty ${ranges(faulty)}`,
    lead ? 'a lead' : 'no lead',
    marks.length > 0 ? `marks ${marked(marks)}` : 'no marks',
    fix
      ? `fix ${marked(fix.lines)} by ${fix.rules.join(' + ')}`
      : `no fix${problem ? ` (${problem})` : ''}`,
    ...(fix ? [fix.why ? 'a why' : 'no why'] : []),
    `${times(ratio.trace)} and ${times(ratio.fix)} check`,
  ];
  const changes = fix?.diff.filter((line) => /^[-+]/.test(line)) ?? [];
  return [parts.join(' | '), ...changes.map((line) => `    ${line}`)].map(harmless).join('\n');
}

/** `ratios` are those of the files that ran this time. */
export function totalLines({ groups }, files, ratios) {
  const timed = Object.entries(ratios).map(([file, ratio]) => ({ ...files[file], ratio }));
  const timedGroups = new Map(groupsOf(timed));
  const rows = Object.entries(groups).map(([name, counts]) => [
    name,
    ...Object.keys(HEADINGS).map((key) => String(counts[key] ?? '')),
    ...['trace', 'fix'].map((job) =>
      times(median(timedGroups.get(name)?.map(({ ratio }) => ratio[job]) ?? [])),
    ),
  ]);
  const headings = ['', ...Object.values(HEADINGS), 'Trace / check', 'Fix / check'];
  return table([headings, ...rows], [...headings.keys()].slice(1));
}

export function ruleLines({ wins }) {
  const counts = [...new Set(Object.values(wins))].sort((more, fewer) => fewer - more);
  const rulesWith = (count) => Object.keys(wins).filter((rule) => wins[rule] === count);
  return [
    'Wins  Rules',
    ...counts.map((count) => `${String(count).padStart(4)}  ${rulesWith(count).join(', ')}`),
  ];
}

export function withoutRuleLines(rule, wins, rows) {
  const ran = Object.keys(rows);
  const lost = ran.filter((file) => !rows[file].fix);
  return [
    `Fixes that ${rule} takes part in: ${wins}. Searched again without it: ${ran.length}.`,
    `Lost: ${lost.join(', ') || 'none'}.`,
  ];
}
