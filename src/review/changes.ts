import { seededRandom } from '../game/random.js';
import { formatThrow, listThrows, type Throw } from '../game/throw.js';
import { by } from '../text/collections.js';

/** A change of the rules, with the games that it is tried on. */
export interface RuleChange {
  /** The plainest, and then the rest in a mixed order, since time may run out among them. */
  readonly games: readonly (readonly Throw[])[];
  /** Whether a game is one that only this change allows. */
  readonly allows: (game: readonly Throw[]) => boolean;
}

export const SAMPLE_SIZE = 2000;
export const MOST_THROWS = 6;
export const MOST_POINTS = 20;
const PLAIN: Throw = { points: 1, bonus: 'S' };

export function textOf(game: readonly Throw[]): string {
  return game.map(formatThrow).join('');
}

/** How far a game is from one of nothing but `1S`. */
function weightOf(game: readonly Throw[]): number {
  const weights = game.map(({ points, bonus, option }, index) => {
    const own = Math.abs(points - 1) + 30 * 'SDT'.indexOf(bonus) + (option ? 50 : 0);
    return 1000 + own * (1 - index / 100);
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

function simplestFirst(games: readonly (readonly Throw[])[]): (readonly Throw[])[] {
  const distinct = new Map(games.map((game) => [textOf(game), game]));
  return [...distinct.values()].sort(by(weightOf));
}

/** Each game that is one step simpler. */
export function simplerThan(game: readonly Throw[]): (readonly Throw[])[] {
  const steps = game.flatMap((thrown, index) => [
    game.toSpliced(index, 1),
    ...[PLAIN, { option: undefined }, { bonus: 'S' } as const, { points: 1 }, { points: 11 }].map(
      (change) => game.with(index, { ...thrown, ...change }),
    ),
  ]);
  return simplestFirst(steps).filter((step) => weightOf(step) < weightOf(game));
}

function changeOf(
  plainest: Throw[][],
  mostPoints: number,
  allows: RuleChange['allows'],
): RuleChange {
  const pick = seededRandom();
  const lengths = Array.from({ length: MOST_THROWS }, (_, index) => index + 1);
  const throws = listThrows(mostPoints);
  const games = new Map(plainest.map((game) => [textOf(game), game]));
  while (games.size < SAMPLE_SIZE) {
    const game = Array.from({ length: pick(lengths) }, () => pick(throws));
    if (allows(game)) games.set(textOf(game), game);
  }
  return { games: [...games.values()], allows };
}

export function ruleChanges(): Record<'otherThrows' | 'higherPoints', RuleChange> {
  const plainGames = [1, 2, 4, 5, 6].map((length) => Array.from({ length }, () => PLAIN));
  const eleven = [PLAIN, PLAIN, { ...PLAIN, points: 11 }];
  const isHigh = ({ points }: Throw): boolean => points > 10;
  return {
    otherThrows: changeOf(
      plainGames,
      10,
      (game) => game.length > 0 && game.length !== 3 && !game.some(isHigh),
    ),
    higherPoints: changeOf([eleven], MOST_POINTS, (game) => game.length === 3 && game.some(isHigh)),
  };
}
