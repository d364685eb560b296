// Walk the characters, and keep each throw's value in an array.
export function solution(game: string): number {
  const values = [0, 0, 0];
  let current = -1;
  let points = 0;
  for (const character of game) {
    if (character >= '0' && character <= '9') {
      points = points * 10 + Number(character);
    } else if (character === '*') {
      values[current] *= 2;
      if (current > 0) values[current - 1] *= 2;
    } else if (character === '#') {
      values[current] *= -1;
    } else {
      values[++current] = points ** ' SDT'.indexOf(character);
      points = 0;
    }
  }
  return values[0] + values[1] + values[2];
}
