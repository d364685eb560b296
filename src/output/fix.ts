import { hasWarning, type Verdict } from '../check/result.js';
import type { Stretch } from '../fix/explain/diff.js';
import type { Fix, Fixes } from '../fix/fix.js';
import { harmless } from '../text/harmless.js';
import { toReport, type Report } from './check.js';
import { leadSentences, toLeadReport, type LeadReport } from './lead.js';
import { fixMessages } from './messages/fix.js';
import type { Lang } from './messages/language.js';
import type { Tone } from './rows.js';

/** What `fix` found. The verdict is that of the file as it is. */
export interface FixReport extends Omit<Fixes, 'check' | 'fixes' | 'lead' | 'marks'> {
  readonly file: string | null;
  readonly verdict: Verdict;
  readonly fixes: readonly (Omit<Fix, 'hunks' | 'rules' | 'why'> & {
    readonly why: string | null;
  })[];
  readonly lead: LeadReport | null;
  readonly check: Report;
}

export function toFixReport({ check, marks, ...found }: Fixes, lang: Lang): FixReport {
  const fixes = found.fixes.map((fix) => {
    const { lines, diff, source, changes } = fix;
    return { lines, diff, source, changes, why: whyText(fix, lang) };
  });
  const lead = toLeadReport(found.lead, marks, lang);
  return {
    file: check.file,
    verdict: check.verdict,
    ...found,
    fixes,
    lead,
    check: toReport(check, lang),
  };
}

export function whyText({ why }: Fix, lang: Lang): string | null {
  return why && harmless(fixMessages[lang].why(why));
}

/** A changed indentation is shown with dots, since nobody can see a space. */
export function visibleParts(parts: readonly Stretch[]): Stretch[] {
  let isIndent = true;
  return parts.map(({ text, isChanged }) => {
    const code = harmless(text.replaceAll('\t', '    '));
    isIndent &&= code.trim() === '';
    return { text: isIndent && isChanged ? '·'.repeat(code.length) : code, isChanged };
  });
}

export interface FixRows {
  readonly tone: Tone;
  readonly headline: string;
  readonly notes: string[];
  /** Shown where no fix says why. */
  readonly lead: readonly string[];
}

export function fixRows(found: Fixes, name: string, lang: Lang): FixRows {
  const say = fixMessages[lang];
  const { check, offLimits } = found;
  const [best] = found.fixes;
  // Beside a fix, its diff says where to look.
  const lead = best?.why ? [] : leadSentences(found.lead, best ? null : found.marks, lang);
  if (best) return { tone: 'good', headline: say.fixed(name, best.changes), notes: [], lead };
  const isByChance = hasWarning(check, 'unrepeatable');
  const notes = [
    ...(isByChance ? [say.byChance] : []),
    ...(offLimits.length > 0 ? [say.offLimits(offLimits)] : []),
  ];
  return { tone: 'bad', headline: say.noFix(name), notes, lead };
}
