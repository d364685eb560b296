import { explain } from '../../src/game/explain.js';
import type { Trace } from '../../src/judge/trace.js';
import { checkMessages } from '../../src/messages/check.js';
import { arithmetic } from '../../src/messages/game.js';
import { repairMessages } from '../../src/messages/repair.js';
import { describeOutcome, withError } from '../../src/messages/report.js';
import { harmless } from '../../src/text/harmless.js';
import { button, enable, html } from '../dom.js';
import { lang, say } from '../lang.js';
import type { LineMark } from './editor.js';

/** Steps through a trace. Each line keeps the last values that it set. */
export function traceView(
  trace: Trace,
  mark: (marks: LineMark[]) => void,
  onClose: () => void,
): HTMLElement {
  const messages = repairMessages[lang];
  const run = withError(trace.run, lang)!;
  const steps = trace.steps.map(({ line, name, value }) => ({
    line,
    name,
    text: harmless(`${name} = ${value}`),
    isError: false,
  }));
  if (run.error !== null && run.line !== null && !trace.problem)
    steps.push({ line: run.line, name: '', text: `✗ ${harmless(run.error)}`, isError: true });

  const slider = html('input', {
    type: 'range',
    min: 1,
    max: steps.length,
    value: 1,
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
      line !== current.line ? 'past' : current.isError ? 'error' : 'current';
    mark(
      [...byLine].map(([line, values]) => ({
        line,
        tone: toneOf(line),
        text: [...values.values()].join('   '),
      })),
    );

    const gap =
      trace.omitted?.after === number - 1 ? ` ${messages.omitted(trace.omitted.count)}` : '';
    const place = `${number} / ${steps.length} · ${checkMessages[lang].line(current.line)}${gap}`;
    caption.replaceChildren(html('small', {}, place), html('code', {}, current.text));
    slider.valueAsNumber = number;
    enable(back, number > 1);
    enable(next, number < steps.length);
  }

  const body =
    steps.length > 0
      ? [html('div', { class: 'stepper' }, back, slider, next), caption]
      : [html('p', {}, trace.problem ? messages.problems[trace.problem] : messages.noSteps)];
  if (steps.length > 0) go(1);
  const sum = checkMessages[lang].expected(run.expected, arithmetic(explain(run.game)));
  const title = html(
    'p',
    {},
    html('code', {}, run.game),
    ` ${sum} `,
    html('b', { class: 'bad' }, harmless(describeOutcome(run, lang))),
  );
  return html(
    'div',
    { class: 'trace' },
    html('header', {}, title, button({ class: 'small' }, onClose, say.close)),
    ...body,
  );
}
