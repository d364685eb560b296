// A star reaches back only one throw, so two variables do the work of an array.
export function solution(game: string): number {
  let settled = 0;
  let previous = 0;
  let current = 0;
  let points = 0;
  for (const character of game) {
    if (character >= '0' && character <= '9') {
      points = points * 10 + Number(character);
    } else if (character === '*') {
      previous *= 2;
      current *= 2;
    } else if (character === '#') {
      current *= -1;
    } else {
      settled += previous;
      previous = current;
      current = points ** ' SDT'.indexOf(character);
      points = 0;
    }
  }
  return settled + previous + current;
}
