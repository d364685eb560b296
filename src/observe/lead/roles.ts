import type { ExplainedThrow } from '../../game/explain.js';
import { formatThrow, ownFactor, previousFactor, worth, type Throw } from '../../game/throw.js';
import type { Value } from '../record/values.js';
import type { Schedule, Stage, Throws, Visit } from './schedules.js';

/** What a subject should hold. An empty text stands for nothing, however a language spells that. */
export type Truth = string | number | readonly (string | number)[];

/** What a subject stands for in the game, such as the current throw's points. */
export interface Role {
  /** Its words are in output/messages/roles.ts, under this name. */
  readonly name: RoleName;
  readonly truth: (visit: Visit) => Truth;
}

const marksOf = ({ bonus, option }: Throw): string => bonus + (option ?? '');
const tokensOf = (thrown: Throw): string[] => [String(thrown.points), ...marksOf(thrown)];
const current = ({ throws, index }: Visit): ExplainedThrow => throws[index]!;
const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** The throws' values as far as the game has been read. `holdsPoints` counts points without their bonus. */
function valuesSoFar(visit: Visit, holdsPoints: boolean): number[] {
  const { throws, index, stage } = visit;
  const { points, base, option } = current(visit);
  const isDoubled = (at: number): boolean => at + 1 < index || stage === 'option';
  const factorOf = (at: number): number =>
    isDoubled(at) ? previousFactor(throws[at + 1]?.option) : 1;
  const earlier = throws.slice(0, index).map((thrown, at) => worth(thrown) * factorOf(at));
  if (stage === 'option') return [...earlier, base * ownFactor(option) + 0];
  if (stage === 'bonus') return [...earlier, base];
  return holdsPoints && stage !== 'before'
    ? [...earlier, stage === 'first-digit' ? 1 : points]
    : earlier;
}

const latestWithPoints = (visit: Visit): number => valuesSoFar(visit, true).at(-1) ?? 0;
const latestValue = (visit: Visit): number => valuesSoFar(visit, false).at(-1) ?? 0;

/** One item for each throw that has been read as far as a stage. */
function soFar<Item>(
  { throws, index, stage }: Visit,
  from: readonly Stage[],
  itemOf: (thrown: ExplainedThrow) => Item,
): Item[] {
  return throws.slice(0, from.includes(stage) ? index + 1 : index).map(itemOf);
}

function pointsSoFar(visit: Visit): number[] {
  const points = soFar(visit, ['points', 'bonus', 'option'], (thrown) => thrown.points);
  return visit.stage === 'first-digit' ? [...points, 1] : points;
}

function digitsRead(visit: Visit): string {
  if (visit.stage === 'first-digit') return '1';
  return visit.stage === 'points' ? String(current(visit).points) : '';
}

function characterAfterBonus(visit: Visit): string {
  return current(visit).option ?? String(visit.throws[visit.index + 1]?.points ?? '').charAt(0);
}

/** Roles about the whole game, for a program point that is visited once. The first that fits is told. */
const OF_GAME = {
  tokens: [({ throws }) => throws.flatMap(tokensOf)],
  throws: [({ throws }) => throws.map(formatThrow)],
  'all-points': [({ throws }) => throws.map(({ points }) => points)],
  bonuses: [({ throws }) => throws.map(({ bonus }) => bonus)],
  options: [({ throws }) => throws.map(({ option }) => option ?? '')],
  'all-marks': [
    ({ throws }) => throws.map(marksOf),
    ({ throws }) => throws.flatMap((thrown) => [...marksOf(thrown)]),
  ],
  bases: [({ throws }) => throws.map(({ base }) => base)],
  worths: [({ throws }) => throws.map(worth)],
  values: [({ throws }) => throws.map(({ value }) => value)],
  factors: [
    ({ throws }) =>
      throws.map(({ multipliers }) => multipliers.reduce((all, { factor }) => all * factor, 1)),
  ],
  score: [({ throws }) => sum(throws.map(({ value }) => value))],
} satisfies Record<string, Role['truth'][]>;

/**
 * Roles about the throw that is being read. A role may have several truths, since programs bring
 * the same thing up to date at different times. In `2D*1S*`, the first throw's base is 4, its worth
 * with its own option is 8, and its value in the end is 16.
 */
const OF_THROW = {
  throw: [(visit) => formatThrow(current(visit))],
  points: [
    (visit) => current(visit).points,
    (visit) => (visit.stage === 'first-digit' ? 1 : current(visit).points),
  ],
  bonus: [(visit) => current(visit).bonus],
  option: [(visit) => current(visit).option ?? ''],
  'after-bonus': [characterAfterBonus],
  marks: [(visit) => marksOf(current(visit))],
  power: [(visit) => current(visit).power],
  base: [(visit) => current(visit).base],
  worth: [(visit) => worth(current(visit))],
  value: [(visit) => current(visit).value, latestWithPoints, latestValue],
  previous: [
    ({ throws, index }) => (index > 0 ? worth(throws[index - 1]!) : 0),
    (visit) => valuesSoFar(visit, true).at(-2) ?? 0,
  ],
  digits: [digitsRead, (visit) => Number(digitsRead(visit))],
  'values-so-far': [
    (visit) => valuesSoFar(visit, false),
    (visit) => valuesSoFar(visit, true),
    (visit) => [
      ...valuesSoFar(visit, false),
      ...visit.throws.slice(visit.index + 1).map(({ base }) => base),
    ],
  ],
  'earlier-values': [(visit) => valuesSoFar(visit, true).slice(0, -1)],
  'points-so-far': [pointsSoFar],
  'bases-so-far': [(visit) => soFar(visit, ['bonus', 'option'], ({ base }) => base)],
  'throws-so-far': [(visit) => soFar(visit, ['option'], formatThrow)],
  total: [(visit) => sum(valuesSoFar(visit, false))],
  'earlier-total': [(visit) => sum(valuesSoFar(visit, true).slice(0, -1))],
  number: [({ index }) => index, ({ index }) => index + 1],
} satisfies Record<string, Role['truth'][]>;

export type RoleName = keyof typeof OF_GAME | keyof typeof OF_THROW | 'short-ten';

function rolesIn(table: Record<string, Role['truth'][]>): Role[] {
  return Object.entries(table).flatMap(([name, truths]) =>
    truths.map((truth) => ({ name: name as RoleName, truth })),
  );
}

const GAME_ROLES = rolesIn(OF_GAME);
const THROW_ROLES = rolesIn(OF_THROW);

/** What a role for the whole game asks of a variable. */
export function truthOf(name: RoleName, throws: Throws): Truth {
  const role = GAME_ROLES.find((known) => known.name === name);
  return role?.truth({ throws, index: 0, stage: 'before' }) ?? '';
}

/** Before a throw is read, what there is so far belongs to the throws before it. */
export function nameAt({ name, truth }: Role, { stage }: Visit): RoleName {
  if (truth === latestWithPoints && stage === 'before') return 'previous';
  if (truth === latestValue && stage !== 'bonus' && stage !== 'option') return 'previous';
  if (stage === 'before' && name === 'values-so-far') return 'earlier-values';
  return stage === 'before' && name === 'total' ? 'earlier-total' : name;
}

/** The game with each 10 written as one character, which is the program's own choice. */
function shortTen(character: string): Role[] {
  const text = ({ throws }: Visit): string =>
    throws.map(formatThrow).join('').replaceAll('10', character);
  return [(visit: Visit) => [...text(visit)], text].map((truth) => ({ name: 'short-ten', truth }));
}

/** The roles that a subject with these values may play, on a schedule. */
export function rolesFor({ unit }: Schedule, values: readonly Value[]): Role[] {
  if (unit !== 'game') return THROW_ROLES;
  // A character that no game has may stand for 10.
  const strangers = new Set(values.flatMap(({ text }) => text.match(/[^\dSDT*#"'[\], ]/g) ?? []));
  return [...GAME_ROLES, ...[...strangers].slice(0, 2).flatMap(shortTen)];
}
