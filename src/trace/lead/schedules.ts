import type { ExplainedThrow } from '../../game/explain.js';
import { BONUSES, type Bonus } from '../../game/throw.js';

export type Throws = readonly ExplainedThrow[];

/** How far into a throw the code has read. `one` is the first digit of a 10. */
export type Stage = 'before' | 'one' | 'points' | 'bonus' | 'option';

/** What one visit to a place in the code is about. */
export interface Visit {
  readonly throws: Throws;
  readonly index: number;
  readonly stage: Stage;
}

type Test = (thrown: ExplainedThrow, index: number) => boolean;

/** The throws that a place may be visited for, once each. */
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

export type ChoiceName = keyof typeof TESTS;

/** Some programs have a branch for each bonus, and repeat the rest in each. */
export interface Choice {
  readonly name: ChoiceName;
  readonly bonus: Bonus | null;
}

export const CHOICES: readonly Choice[] = [null, ...BONUSES].flatMap((bonus) =>
  (Object.keys(TESTS) as ChoiceName[]).map((name) => ({ name, bonus })),
);

/** The indexes of the throws that a choice is about. */
export function chosen(throws: Throws, { name, bonus }: Choice): number[] {
  const fits = (thrown: ExplainedThrow, index: number): boolean =>
    TESTS[name](thrown, index) && (bonus === null || bonus === thrown.bonus);
  return [...throws.keys()].filter((index) => fits(throws[index]!, index));
}

/** When a place is visited in a game. */
export interface Schedule {
  readonly visits: (throws: Throws) => Visit[];
  readonly unit: 'game' | 'throw' | 'character';
}

function forThrows(choice: Choice, stage: Stage): Schedule {
  const visits = (throws: Throws): Visit[] =>
    chosen(throws, choice).map((index) => ({ throws, index, stage }));
  return { visits, unit: 'throw' };
}

function forCharacters(stages: readonly Stage[], skipped: number = 0): Schedule {
  const has = ({ points, option }: ExplainedThrow, stage: Stage): boolean =>
    stage === 'one' ? points === 10 : stage !== 'option' || option !== undefined;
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
  ...CHOICES.flatMap((choice) => STAGES.map((stage) => forThrows(choice, stage))),
  {
    unit: 'throw',
    visits: (throws) => forThrows(CHOICES[0]!, 'option').visits(throws).reverse(),
  },
  ...[0, 1].flatMap((skipped) => [
    forCharacters(['one', 'points', 'bonus', 'option'], skipped),
    forCharacters(['points', 'bonus', 'option'], skipped),
  ]),
  forCharacters(['one', 'points']),
  forCharacters(['bonus', 'option']),
];
