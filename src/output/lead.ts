import type { Marks } from '../fix/search/marks.js';
import type { Lead } from '../observe/lead/lead.js';
import { harmless } from '../text/harmless.js';
import type { Lang } from './messages/language.js';
import { leadMessages } from './messages/lead.js';

export interface LeadReport extends Pick<Lead, 'name' | 'expected' | 'actual'> {
  /** Where the fault is likely to be: three lines at most, or none. */
  readonly lines: readonly number[];
  /** `none` where there are only lines. */
  readonly role: Lead['role'] | 'none';
  readonly text: string;
}

export function toLeadReport(
  lead: Lead | null,
  marks: Marks | null,
  lang: Lang,
): LeadReport | null {
  const lines = marks?.lines ?? [];
  if (!lead && lines.length === 0) return null;
  const { name = '', role = 'none', expected = '', actual = '' } = lead ?? {};
  return { lines, name, role, expected, actual, text: leadSentences(lead, marks, lang).join(' ') };
}

/** The finding, how it is known, and where to look. */
export function leadSentences(lead: Lead | null, marks: Marks | null, lang: Lang): string[] {
  const say = leadMessages[lang];
  const where = marks && marks.lines.length > 0 ? [say.lookAt(marks)] : [];
  return [...(lead ? say.sentences(lead) : []), ...where].map(harmless);
}
