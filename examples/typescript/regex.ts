// One regular expression describes a throw.
export function solution(game: string): number {
  let total = 0;
  let previous = 0;
  for (const [, points, bonus, option] of game.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    let value = Number(points) ** ' SDT'.indexOf(bonus);
    if (option === '#') value *= -1;
    if (option === '*') {
      value *= 2;
      // Counting the previous throw once more doubles it.
      total += previous;
    }
    total += value;
    previous = value;
  }
  return total;
}
