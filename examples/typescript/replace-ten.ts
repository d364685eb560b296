// Write each 10 as one character, so that the points are never longer than that.
export function solution(game: string): number {
  const values: number[] = [];
  for (const character of game.replaceAll('10', 'X')) {
    const last = values.length - 1;
    if (character === '*') {
      values[last] *= 2;
      if (last > 0) values[last - 1] *= 2;
    } else if (character === '#') {
      values[last] *= -1;
    } else if ('SDT'.includes(character)) {
      values[last] **= ' SDT'.indexOf(character);
    } else {
      values.push(character === 'X' ? 10 : Number(character));
    }
  }
  return values[0] + values[1] + values[2];
}
