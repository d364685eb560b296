// Split into numbers and marks, then pair each throw with its own marks and the next throw's.
export function solution(game: string): number {
  const numbers = game.split(/\D+/, 3).map(Number);
  const marks = game.split(/\d+/).slice(1);
  return numbers
    .map((points, index) => ({ points, own: marks[index], next: marks[index + 1] ?? '' }))
    .map(({ points, own, next }) => {
      const factor = own.endsWith('*') ? 2 : own.endsWith('#') ? -1 : 1;
      return points ** ' SDT'.indexOf(own[0]) * factor * (next.endsWith('*') ? 2 : 1);
    })
    .reduce((sum, value) => sum + value);
}
