import { hasWarning, type Verdict } from '../check/result.js';
import type { Fix, Fixes } from '../fix/found.js';
import { languageNamed } from '../languages/table.js';
import { harmless } from '../text/harmless.js';
import { toReport, type Report } from './check.js';
import { leadSentences, toLeadReport, type LeadReport } from './lead.js';
import { fixMessages } from './messages/fix.js';
import type { Lang } from './messages/language.js';
import type { Tone } from './rows.js';

type ReportedFix = Pick<Fix, 'lines' | 'diff' | 'source' | 'changes'> & {
  readonly why: string | null;
};

/** What `fix` found. The verdict is that of the file as it is. */
export interface FixReport extends Pick<
  Fixes,
  'suspectLines' | 'offLimits' | 'isOutOfTime' | 'tried'
> {
  readonly file: string | null;
  readonly verdict: Verdict;
  readonly fixes: readonly ReportedFix[];
  readonly likelyFix: (ReportedFix & { readonly games: number }) | null;
  readonly lead: LeadReport | null;
  readonly check: Report;
}

export function toFixReport(found: Fixes, lang: Lang): FixReport {
  const { check, likelyFix, suspectLines, offLimits, tried, isOutOfTime } = found;
  const reported = (fix: Fix): ReportedFix => {
    const { lines, diff, changes } = fix;
    const source = languageNamed(check.language)?.declaringUtf8?.(fix.source) ?? fix.source;
    return { lines, diff, source, changes, why: whyText(fix, lang) };
  };
  return {
    file: check.file,
    verdict: check.verdict,
    fixes: found.fixes.map(reported),
    likelyFix: likelyFix && { ...reported(likelyFix), games: likelyFix.games },
    lead: toLeadReport(found.lead, found.marks, lang),
    suspectLines,
    offLimits,
    tried,
    isOutOfTime,
    check: toReport(check, lang),
  };
}

export function whyText({ why }: Fix, lang: Lang): string | null {
  return why && harmless(fixMessages[lang].why(why));
}

export interface FixRows {
  readonly tone: Tone;
  readonly headline: string;
  readonly notes: string[];
  /** The proven ones, or else the likely one. */
  readonly fixes: readonly Fix[];
  /** Shown where no fix says why. */
  readonly lead: readonly string[];
}

export function fixRows(found: Fixes, name: string, lang: Lang): FixRows {
  const say = fixMessages[lang];
  const { likelyFix, offLimits, sharedLines, tried } = found;
  const fixes = likelyFix ? [likelyFix] : found.fixes;
  const [best] = fixes;
  // Beside a fix, its diff says where to look.
  const lead = best?.why ? [] : leadSentences(found.lead, best ? null : found.marks, lang);
  if (likelyFix) {
    const headline = say.likelyFixed(name, likelyFix.changes, likelyFix.games);
    return { tone: 'neutral', headline, notes: [say.noProof], fixes, lead };
  }
  if (best)
    return { tone: 'good', headline: say.fixed(name, best.changes), notes: [], fixes, lead };
  const notes = [
    ...(tried === 0 && !found.isOutOfTime ? [whyNothingWasTried(found, lang)] : []),
    ...(offLimits.length > 0 ? [say.offLimits(offLimits)] : []),
    ...(sharedLines.length > 0 ? [say.shared(sharedLines)] : []),
  ];
  const headline = tried === 0 ? say.notSearched(name) : say.noFix(name);
  return { tone: 'bad', headline, notes, fixes, lead };
}

function whyNothingWasTried({ check }: Fixes, lang: Lang): string {
  const say = fixMessages[lang];
  if (hasWarning(check, 'unrepeatable')) return say.byChance;
  return hasWarning(check, 'state-leak') ? say.keepsState : say.noCopy;
}
