import { harmless } from '../text/harmless.js';
import type { Lead } from '../observe/lead/lead.js';
import type { Lang } from './messages/language.js';
import { leadMessages } from './messages/lead.js';
import type { Row } from './rows.js';

export type LeadReport = Pick<Lead, 'lines' | 'name' | 'role' | 'expected' | 'actual'> & {
  readonly text: string;
};

export function toLeadReport(lead: Lead | null, lang: Lang): LeadReport | null {
  if (!lead) return null;
  const { lines, name, role, expected, actual } = lead;
  return {
    lines,
    name,
    role,
    expected,
    actual,
    text: leadMessages[lang].sentences(lead).join(' '),
  };
}

export function leadRow(lead: Lead, lang: Lang): Row {
  const say = leadMessages[lang];
  return { label: say.lines(lead.lines), lines: say.sentences(lead).map(harmless) };
}
