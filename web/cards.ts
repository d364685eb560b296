import type { ExplainedThrow, Explanation } from '../src/game/explain.js';
import { STANDARD_RULES } from '../src/game/rules.js';
import { gameMessages, raised, signed } from '../src/output/messages/game.js';
import { html, svg } from './dom.js';
import { lang, say } from './lang.js';

/** A card for each throw, and an empty one for each that is still to come. */
export function cards({ throws }: Explanation): HTMLElement {
  const all = Array.from({ length: STANDARD_RULES.throws }, (_, index) => {
    const thrown = throws[index];
    const title = html('span', { class: 'card-title' }, gameMessages[lang].throwNumber(index));
    if (thrown === undefined)
      return html('li', { class: 'card empty' }, title, html('span', {}, say.notThrown));
    const link = throws[index - 1]?.multipliers.find(({ from }) => from === index);
    const arrow = link ? starLink(link.factor) : null;
    return html('li', { class: 'card' }, arrow, title, ...body(thrown, index));
  });
  return html('ol', { class: 'cards' }, ...all);
}

const tone = (option: string): string => (option === '*' ? 'star' : 'penalty');

function body(thrown: ExplainedThrow, index: number): HTMLElement[] {
  const { points, bonus, option, base, multipliers, value } = thrown;
  const mark = option ? html('span', { class: tone(option) }, option) : null;
  const factors = multipliers.map((by) => {
    const factor = html('b', {}, `×${signed(by.factor)}`);
    const cause = gameMessages[lang].multiplier(by, index);
    return html('span', { class: `multiplier ${tone(by.option)}` }, factor, ' ', cause);
  });
  return [
    html('span', { class: 'notation' }, `${points}${bonus}`, mark),
    html('span', { class: 'power' }, `${raised(thrown)} = ${base}`),
    ...factors,
    html('span', { class: 'value' }, String(value)),
  ];
}

/** An arrow from a star's card to the one before it. The multiplier there says the same in words. */
function starLink(factor: number): HTMLElement {
  const head = svg('svg', { viewBox: '0 0 14 10' }, svg('path', { d: 'M0 0h14L7 10z' }));
  const label = html('b', {}, `★ ×${factor}`);
  return html('span', { class: 'star-link', 'aria-hidden': 'true' }, head, label);
}
