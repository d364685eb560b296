export const BONUSES = ['S', 'D', 'T'] as const;
export const OPTIONS = ['*', '#'] as const;

export type Bonus = (typeof BONUSES)[number];
export type Option = (typeof OPTIONS)[number];

export interface Throw {
  readonly points: number;
  readonly bonus: Bonus;
  readonly option?: Option;
}

/** A throw as it may be passed in. A database gives `null` for no option. */
export interface GivenThrow extends Omit<Throw, 'option'> {
  readonly option?: Option | null;
}

// The scoring rules. Everything that scores or explains a game reads them from here.

export const POWER: Readonly<Record<Bonus, number>> = { S: 1, D: 2, T: 3 };

/** What an option multiplies its own throw by. */
export function ownFactor(option: Option | undefined): number {
  return option === '*' ? 2 : option === '#' ? -1 : 1;
}

/** What an option multiplies the throw before it by. */
export function previousFactor(option: Option | undefined): number {
  return option === '*' ? 2 : 1;
}

export function baseValue(points: number, bonus: Bonus): number {
  return points ** POWER[bonus];
}

/** What a throw adds before the next one is thrown. Adding 0 turns the -0 of `0S#` into 0. */
export function worth({ points, bonus, option }: Throw): number {
  return baseValue(points, bonus) * ownFactor(option) + 0;
}

export function makeThrow(points: number, bonus: Bonus, option: Option | undefined): Throw {
  return option === undefined ? { points, bonus } : { points, bonus, option };
}

export function formatThrow({ points, bonus, option }: Throw): string {
  return `${points}${bonus}${option ?? ''}`;
}

/** Every throw, by points, then S, D, T, then no option, `*`, `#`. */
export function listThrows(maxPoints: number): Throw[] {
  return Array.from({ length: maxPoints + 1 }, (_, points) =>
    BONUSES.flatMap((bonus) =>
      [undefined, ...OPTIONS].map((option) => makeThrow(points, bonus, option)),
    ),
  ).flat();
}
