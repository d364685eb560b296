import type { ExplainedThrow } from '../../game/explain.js';
import { BONUSES, type Bonus } from '../../game/throw.js';

export type Throws = readonly ExplainedThrow[];

/** How far into a throw the code has read. `first-digit` is the 1 of a 10. */
export type Stage = 'before' | 'first-digit' | 'points' | 'bonus' | 'option';

/** What one visit to a program point is about. */
export interface Visit {
  readonly throws: Throws;
  readonly index: number;
  readonly stage: Stage;
}

type Test = (thrown: ExplainedThrow, index: number) => boolean;

/** The throws that a program point may be visited for, once each. */
const TESTS = {
  throw: () => true,
  'later-throw': (_, index) => index > 0,
  single: ({ bonus }) => bonus === 'S',
  double: ({ bonus }) => bonus === 'D',
  triple: ({ bonus }) => bonus === 'T',
  'double-or-triple': ({ bonus }) => bonus !== 'S',
  star: ({ option }) => option === '*',
  penalty: ({ option }) => option === '#',
  option: ({ option }) => option !== undefined,
  'no-option': ({ option }) => option === undefined,
  'first-star': ({ option }, index) => option === '*' && index === 0,
  'later-star': ({ option }, index) => option === '*' && index > 0,
  ten: ({ points }) => points === 10,
  'one-digit': ({ points }) => points < 10,
  zero: ({ points }) => points === 0,
} satisfies Record<string, Test>;

export type FilterName = keyof typeof TESTS;

/** Some programs have a branch for each bonus, and repeat the rest in each. */
export interface ThrowFilter {
  readonly name: FilterName;
  readonly bonus: Bonus | null;
}

export const FILTERS: readonly ThrowFilter[] = [null, ...BONUSES].flatMap((bonus) =>
  (Object.keys(TESTS) as FilterName[]).map((name) => ({ name, bonus })),
);

/** Their indexes in the game. */
export function throwsKeptBy(throws: Throws, { name, bonus }: ThrowFilter): number[] {
  const fits = (thrown: ExplainedThrow, index: number): boolean =>
    TESTS[name](thrown, index) && (bonus === null || bonus === thrown.bonus);
  return [...throws.keys()].filter((index) => fits(throws[index]!, index));
}

/** When a program point is visited in a game. */
export interface Schedule {
  readonly visits: (throws: Throws) => Visit[];
  readonly unit: 'game' | 'throw' | 'character';
}

function forThrows(filter: ThrowFilter, stage: Stage): Schedule {
  const visits = (throws: Throws): Visit[] =>
    throwsKeptBy(throws, filter).map((index) => ({ throws, index, stage }));
  return { visits, unit: 'throw' };
}

function forCharacters(stages: readonly Stage[], skipped: number = 0): Schedule {
  const has = ({ points, option }: ExplainedThrow, stage: Stage): boolean =>
    stage === 'first-digit' ? points === 10 : stage !== 'option' || option !== undefined;
  const visits = (throws: Throws): Visit[] =>
    throws
      .flatMap((thrown, index) =>
        stages.filter((stage) => has(thrown, stage)).map((stage) => ({ throws, index, stage })),
      )
      .slice(skipped);
  return { visits, unit: 'character' };
}

const STAGES: readonly Stage[] = ['before', 'points', 'bonus', 'option'];

export const SCHEDULES: readonly Schedule[] = [
  { unit: 'game', visits: (throws) => [{ throws, index: throws.length - 1, stage: 'option' }] },
  ...FILTERS.flatMap((filter) => STAGES.map((stage) => forThrows(filter, stage))),
  {
    unit: 'throw',
    visits: (throws) =>
      forThrows({ name: 'throw', bonus: null }, 'option').visits(throws).reverse(),
  },
  ...[0, 1].flatMap((skipped) => [
    forCharacters(['first-digit', 'points', 'bonus', 'option'], skipped),
    forCharacters(['points', 'bonus', 'option'], skipped),
  ]),
  forCharacters(['first-digit', 'points']),
  forCharacters(['bonus', 'option']),
];
