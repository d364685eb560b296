import { formatThrow, ownFactor, previousFactor, worth, type Throw } from '../../game/throw.js';
import type { Schedule, Visit } from './schedules.js';

/** What a variable should hold. An empty text stands for nothing, however a language spells that. */
export type Truth = string | number | readonly (string | number)[];

export interface Role {
  /** The sentence for it is in the messages, under this name. */
  readonly name: RoleName;
  truth(visit: Visit): Truth;
}

const marksOf = ({ bonus, option }: Throw): string => bonus + (option ?? '');
const tokensOf = ({ points, bonus, option }: Throw): string[] => [
  String(points),
  bonus,
  ...(option ?? []),
];
const current = ({ throws, index }: Visit): Visit['throws'][number] => throws[index]!;
const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** The throws' values as far as the game has been read. `holdsPoints` counts points without their bonus. */
function valuesSoFar(visit: Visit, holdsPoints: boolean): number[] {
  const { throws, index, stage } = visit;
  const { points, base, option } = current(visit);
  const isDoubled = (at: number): boolean => at + 1 < index || stage === 'option';
  const earlier = throws
    .slice(0, index)
    .map(
      (thrown, at) => worth(thrown) * (isDoubled(at) ? previousFactor(throws[at + 1]!.option) : 1),
    );
  if (stage === 'option') return [...earlier, base * ownFactor(option) + 0];
  if (stage === 'bonus') return [...earlier, base];
  return holdsPoints && stage !== 'before' ? [...earlier, stage === 'one' ? 1 : points] : earlier;
}

/** One item for each throw that has been read as far as a stage. */
function soFar<Item>(
  { throws, index, stage }: Visit,
  from: readonly Visit['stage'][],
  itemOf: (thrown: Visit['throws'][number]) => Item,
): Item[] {
  return throws.slice(0, from.includes(stage) ? index + 1 : index).map(itemOf);
}

function pointsSoFar(visit: Visit): number[] {
  const points = soFar(visit, ['points', 'bonus', 'option'], (thrown) => thrown.points);
  return visit.stage === 'one' ? [...points, 1] : points;
}

function digitsRead(visit: Visit): string {
  if (visit.stage === 'one') return '1';
  return visit.stage === 'points' ? String(current(visit).points) : '';
}

function characterAfterBonus(visit: Visit): string {
  return current(visit).option ?? String(visit.throws[visit.index + 1]?.points ?? '').charAt(0);
}

const WHOLE = {
  tokens: [({ throws }) => throws.flatMap(tokensOf)],
  throws: [({ throws }) => throws.map(formatThrow)],
  'all-points': [({ throws }) => throws.map(({ points }) => points)],
  bonuses: [({ throws }) => throws.map(({ bonus }) => bonus)],
  options: [({ throws }) => throws.map(({ option }) => option ?? '')],
  'all-marks': [
    ({ throws }) => throws.map(marksOf),
    ({ throws }) => throws.flatMap((one) => [...marksOf(one)]),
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

/** A role may have several truths, since programs keep the same thing at different moments. */
const PARTIAL = {
  throw: [(visit) => formatThrow(current(visit))],
  points: [
    (visit) => current(visit).points,
    (visit) => (visit.stage === 'one' ? 1 : current(visit).points),
  ],
  bonus: [(visit) => current(visit).bonus],
  option: [(visit) => current(visit).option ?? ''],
  'after-bonus': [characterAfterBonus],
  marks: [(visit) => marksOf(current(visit))],
  power: [(visit) => current(visit).power],
  base: [(visit) => current(visit).base],
  worth: [(visit) => worth(current(visit))],
  value: [
    (visit) => current(visit).value,
    (visit) => valuesSoFar(visit, true).at(-1) ?? 0,
    (visit) => valuesSoFar(visit, false).at(-1) ?? 0,
  ],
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

export type RoleName = keyof typeof WHOLE | keyof typeof PARTIAL | 'short-ten';

function rolesIn(table: Record<string, Role['truth'][]>): Role[] {
  return Object.entries(table).flatMap(([name, truths]) =>
    truths.map((truth) => ({ name: name as RoleName, truth })),
  );
}

const WHOLE_ROLES = rolesIn(WHOLE);
const PARTIAL_ROLES = rolesIn(PARTIAL);

/** What a role for the whole game asks of a variable. */
export function truthsOf(name: RoleName, throws: Visit['throws']): Truth[] {
  const roles = WHOLE_ROLES.filter((role) => role.name === name);
  return roles.map((role) => role.truth({ throws, index: 0, stage: 'before' }));
}

/** Before a throw is read, what there is so far belongs to the throws before it. */
export function nameAt({ name }: Role, { stage }: Visit): RoleName {
  if (stage === 'before' && name === 'values-so-far') return 'earlier-values';
  return stage === 'before' && name === 'total' ? 'earlier-total' : name;
}

/** The game with each 10 written as one character, which is the program's own choice. */
function shortTen(character: string): Role[] {
  const text = ({ throws }: Visit): string =>
    throws.map(formatThrow).join('').replaceAll('10', character);
  return [(visit: Visit) => [...text(visit)], text].map((truth) => ({ name: 'short-ten', truth }));
}

/** The roles that a variable may play on a schedule. `strangers` are characters that no game has. */
export function rolesFor({ unit }: Schedule, strangers: readonly string[]): Role[] {
  return unit === 'game' ? [...WHOLE_ROLES, ...strangers.flatMap(shortTen)] : PARTIAL_ROLES;
}
