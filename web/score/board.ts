import { STANDARD_RULES } from '../../src/game/rules.js';
import { BONUSES, type Throw } from '../../src/game/throw.js';
import { enable, svg } from '../dom.js';
import { labelled, say } from '../lang.js';

const SECTORS = STANDARD_RULES.maxPoints;
/** From the rim inwards: S, D and T. The bull inside them is 0, cut into three. */
const RADII = [196, 146, 98, 52] as const;

const point = (radius: number, turn: number): [number, number] => [
  radius * Math.sin(2 * Math.PI * turn),
  -radius * Math.cos(2 * Math.PI * turn),
];

interface Cell {
  readonly thrown: Throw;
  readonly element: SVGGElement;
  /** Where a dart's number is pinned. */
  readonly pin: [number, number];
}

function makeCell(points: number, ring: number): Cell {
  const bonus = BONUSES[ring]!;
  const [outer, inner] = points === 0 ? [RADII[3], 0] : [RADII[ring]!, RADII[ring + 1]!];
  const width = 1 / (points === 0 ? BONUSES.length : SECTORS);
  const middle = (points === 0 ? ring : points) * width;
  const [from, to] = [middle - width / 2, middle + width / 2];
  const corner = (radius: number, turn: number): string => point(radius, turn).join(' ');
  const d = `M${corner(outer, from)}A${outer} ${outer} 0 0 1 ${corner(outer, to)}L${corner(inner, to)}A${inner} ${inner} 0 0 0 ${corner(inner, from)}Z`;
  const [x, y] = point(points === 0 ? outer * 0.56 : (outer + inner) / 2, middle);
  const colour = `${bonus === 'D' ? 'band' : 'bed'}-${(points + Number(bonus === 'T')) % 2}`;
  const shade = points === 0 ? 'zero' : colour;
  const shapes = [svg('path', { d }), svg('text', { x, y }, `${points}${bonus}`)];
  const element = svg('g', { role: 'button', tabindex: -1, class: `cell ${shade}` }, ...shapes);
  return {
    thrown: { points, bonus },
    element: labelled(element, () => say.cell(points, bonus)),
    pin: [x, y - 16],
  };
}

export interface Board {
  readonly element: SVGSVGElement;
  show(throws: readonly Throw[], isOpen: boolean): void;
}

export function makeBoard(onThrow: (thrown: Throw) => void): Board {
  const grid = Array.from({ length: SECTORS + 1 }, (_, points) =>
    BONUSES.map((_, ring) => makeCell(points, ring)),
  );
  const cells = grid.flat();
  const pins = svg('g', { 'aria-hidden': 'true', class: 'pins' });
  // Drawn last, because a cell's own outline would lie under its neighbours.
  const focusRing = svg('path', { class: 'focus-ring' });

  grid.forEach((sector, points) => {
    sector.forEach(({ element, thrown }, ring) => {
      const pick = (): void => {
        if (element.ariaDisabled !== 'true') onThrow(thrown);
      };
      const moves: Record<string, () => Cell | undefined> = {
        ArrowRight: () => grid[(points + 1) % grid.length]![ring],
        ArrowLeft: () => grid.at(points - 1)![ring],
        ArrowDown: () => sector[(ring + 1) % sector.length],
        ArrowUp: () => sector.at(ring - 1),
      };
      element.addEventListener('click', pick);
      element.addEventListener('keydown', (event) => {
        if (event.key === 'Enter' || event.key === ' ') pick();
        else if (Object.hasOwn(moves, event.key) && !event.altKey)
          moves[event.key]!()?.element.focus();
        else return;
        event.preventDefault();
      });
      // The board is one stop for the Tab key.
      element.addEventListener('focus', () => {
        for (const cell of cells) cell.element.tabIndex = cell.element === element ? 0 : -1;
        focusRing.setAttribute('d', element.firstElementChild!.getAttribute('d')!);
      });
    });
  });
  grid[1]![0]!.element.tabIndex = 0;

  const rim = svg('circle', { r: 204, class: 'rim' });
  const layers = [rim, ...cells.map((cell) => cell.element), focusRing, pins];
  const frame = { class: 'board', viewBox: '-206 -206 412 412', role: 'group' };
  const element = svg('svg', frame, ...layers);
  return {
    element: labelled(element, 'board'),
    show(throws, isOpen) {
      element.classList.toggle('off', !isOpen);
      for (const cell of cells) enable(cell.element, isOpen);
      const hit = throws.map(({ points, bonus }) => grid[points]![BONUSES.indexOf(bonus)]!);
      pins.replaceChildren(
        ...hit.map((cell, index) => {
          const sharing = [...hit.keys()].filter((other) => hit[other] === cell);
          const shift = (sharing.indexOf(index) - (sharing.length - 1) / 2) * 17;
          const transform = `translate(${cell.pin[0] + shift} ${cell.pin[1]})`;
          const number = svg('text', {}, String(index + 1));
          return svg('g', { transform }, svg('circle', { r: 8.5 }), number);
        }),
      );
    },
  };
}
