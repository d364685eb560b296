// Split the text twice: into its numbers, and into the marks between them.
export function solution(game: string): number {
  const values = game.split(/\D+/, 3).map(Number);
  const marks = game.split(/\d+/).slice(1);
  for (let index = 0; index < 3; index++) {
    const [bonus, option] = marks[index];
    values[index] **= ' SDT'.indexOf(bonus);
    if (option === '#') values[index] *= -1;
    if (option === '*') values[index] *= 2;
    if (option === '*' && index > 0) values[index - 1] *= 2;
  }
  return values[0] + values[1] + values[2];
}
