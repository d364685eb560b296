import type { Trace } from '../../src/judge/trace.js';
import { checkMessages } from '../../src/messages/check.js';
import { played } from '../../src/reports/rows.js';
import { traceRows, whyNoRows } from '../../src/reports/trace-rows.js';
import { button, enable, html } from '../dom.js';
import { lang, say } from '../lang.js';
import type { LineMark } from './editor.js';

/** Steps through a trace. Each line keeps the last values that it set. */
export function traceView(
  trace: Trace,
  mark: (marks: LineMark[]) => void,
  onClose: () => void,
): HTMLElement {
  const rows = traceRows(trace, lang);
  const steps = rows.flatMap(({ line, ...row }, index) => {
    const above = rows[index - 1];
    return line === null ? [] : { ...row, line, gap: above?.kind === 'gap' ? above.text : '' };
  });
  const slider = html('input', {
    type: 'range',
    min: 1,
    max: steps.length,
    'aria-label': say.step,
  });
  const caption = html('p', { class: 'step', 'aria-live': 'polite' });
  const back = button({ 'aria-label': say.stepBack }, () => go(slider.valueAsNumber - 1), '←');
  const next = button(
    { 'aria-label': say.stepOn, class: 'primary' },
    () => go(slider.valueAsNumber + 1),
    '→',
  );
  slider.addEventListener('input', () => go(slider.valueAsNumber));

  function go(number: number): void {
    const current = steps[number - 1]!;
    const byLine = new Map<number, Map<string, string>>();
    for (const { line, name, text } of steps.slice(0, number)) {
      const values = byLine.get(line) ?? new Map<string, string>();
      // The current line goes last.
      byLine.delete(line);
      byLine.set(line, values.set(name, text));
    }
    const toneOf = (line: number): LineMark['tone'] =>
      line !== current.line ? 'past' : current.kind === 'error' ? 'error' : 'current';
    mark(
      [...byLine].map(([line, values]) => ({
        line,
        tone: toneOf(line),
        text: [...values.values()].join('   '),
      })),
    );

    const place = `${number} / ${steps.length} · ${checkMessages[lang].line(current.line)} ${current.gap}`;
    caption.replaceChildren(html('small', {}, place), html('code', {}, current.text));
    slider.valueAsNumber = number;
    enable(back, number > 1);
    enable(next, number < steps.length);
  }

  const body =
    steps.length > 0
      ? [html('div', { class: 'stepper' }, back, slider, next), caption]
      : [html('p', {}, whyNoRows(trace, lang))];
  if (steps.length > 0) go(1);
  const { game, expected, outcome, tone } = played(trace.run!.game, trace.run, lang);
  const answer = html('b', { class: tone }, outcome);
  const title = html('p', {}, html('code', {}, game), ` ${expected} `, answer);
  const header = html('header', {}, title, button({ class: 'small' }, onClose, say.close));
  return html('div', { class: 'trace' }, header, ...body);
}
