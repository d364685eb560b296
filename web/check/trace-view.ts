import { checkMessages } from '../../src/output/messages/check.js';
import { traceMessages } from '../../src/output/messages/trace.js';
import { played } from '../../src/output/rows.js';
import { traceRows, traceSummary, whyNoRows, type TraceRow } from '../../src/output/trace-rows.js';
import { harmless } from '../../src/text/harmless.js';
import type { Lead } from '../../src/observe/lead/lead.js';
import type { Trace } from '../../src/trace/trace.js';
import { button, enable, html } from '../dom.js';
import { lang, say } from '../lang.js';
import type { LineMark } from './editor.js';
import { leadView } from './lead-view.js';

type LineRow = TraceRow & { readonly line: number };

/** The step that each trace was left at, for when it is drawn again, as it is with its marks. */
const places = new WeakMap<Trace['steps'], number>();

/** Steps through a trace, beginning at its lead. */
export function traceView(
  trace: Trace,
  mark: (marks: LineMark[]) => void,
  onClose: () => void,
): HTMLElement {
  const { lead, run, isCutOff, uncovered } = trace;
  const steps = traceRows(trace, lang).filter((row): row is LineRow => row.line !== null);
  const range = { type: 'range', min: 1, max: steps.length };
  const slider = html('input', { ...range, 'aria-label': say.step, 'data-focus': 'slider' });
  const caption = html('p', { class: 'step', 'aria-live': 'polite' });
  const stepBy = (count: number) => (): void => go(slider.valueAsNumber + count);
  const back = button({ 'aria-label': say.stepBack, 'data-focus': 'back' }, stepBy(-1), '←');
  const next = button(
    { 'aria-label': say.stepOn, class: 'primary', 'data-focus': 'next' },
    stepBy(1),
    '→',
  );
  slider.addEventListener('input', () => go(slider.valueAsNumber));

  function go(number: number): void {
    const { line, kind, name, text } = steps[number - 1]!;
    places.set(trace.steps, number);
    mark(marksAt(steps.slice(0, number), trace.marks?.lines ?? []));
    const place = `${number} / ${steps.length} · ${checkMessages[lang].line(line)}`;
    const code = kind === 'condition' ? `${name} → ${text}` : text;
    caption.replaceChildren(html('small', {}, place), html('code', {}, code));
    slider.valueAsNumber = number;
    enable(back, number > 1);
    enable(next, number < steps.length);
  }

  const body =
    steps.length > 0
      ? [html('div', { class: 'stepper' }, back, slider, next), caption]
      : [html('p', {}, whyNoRows(trace, lang))];
  const atLead = steps.findIndex(({ isLead }) => isLead) + 1;
  if (steps.length > 0) go(places.get(trace.steps) ?? (atLead || 1));
  const { game, expected, outcome, tone } = played(run!.game, run, lang);
  const got = html('b', { class: tone }, outcome);
  const title = html('p', {}, html('code', {}, game), ` ${expected} `, got);
  return html(
    'div',
    { class: 'trace' },
    html('header', {}, title, button({ class: 'small' }, onClose, say.close)),
    leadView(
      traceSummary(trace, lang),
      lead?.expected && lead.role !== 'count' ? comparison(lead) : null,
    ),
    ...body,
    isCutOff ? html('small', {}, traceMessages[lang].cutOff) : null,
    uncovered.length > 0 ? html('small', {}, traceMessages[lang].uncovered(uncovered)) : null,
  );
}

function comparison({ expected, actual }: Lead): HTMLElement {
  const side = (tone: string, title: string, value: string): HTMLElement =>
    html('p', { class: tone }, html('small', {}, title), html('code', {}, harmless(value)));
  const sides = [side('good', say.shouldBe, expected), side('bad', say.is, actual)];
  return html('div', { class: 'beside' }, ...sides);
}

/** Each line keeps the last values that it set. A condition is shown only while it is the current step. */
function marksAt(steps: readonly LineRow[], marked: readonly number[]): LineMark[] {
  const current = steps.at(-1)!;
  const byLine = new Map<number, Map<string, string>>();
  for (const { line, name, text } of steps.filter(
    (step) => step.kind !== 'condition' || step === current,
  )) {
    const values = byLine.get(line) ?? new Map<string, string>();
    // The current line goes last.
    byLine.delete(line);
    byLine.set(line, values.set(name, text));
  }
  const toneOf = (line: number): LineMark['tone'] =>
    line !== current.line ? 'past' : current.kind === 'error' ? 'error' : 'current';
  return [
    ...marked.map((line): LineMark => ({ line, tone: 'lead' })),
    ...[...byLine].map(([line, values]) => ({
      line,
      tone: toneOf(line),
      text: [...values.values()].join('   '),
    })),
  ];
}
