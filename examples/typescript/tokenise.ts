// First turn the text into throws, then score the throws.
interface Throw {
  points: number;
  power: number;
  option: string;
}

function tokenise(game: string): Throw[] {
  const throws: Throw[] = [];
  for (let at = 0; at < game.length;) {
    const width = game.startsWith('10', at) ? 2 : 1;
    const points = Number(game.slice(at, at + width));
    const power = ' SDT'.indexOf(game[at + width]);
    at += width + 1;
    const option = game[at] === '*' || game[at] === '#' ? game[at++] : '';
    throws.push({ points, power, option });
  }
  return throws;
}

export function solution(game: string): number {
  return tokenise(game).reduce((sum, { points, power, option }, index, throws) => {
    const own = option === '*' ? 2 : option === '#' ? -1 : 1;
    const fromNext = throws[index + 1]?.option === '*' ? 2 : 1;
    return sum + points ** power * own * fromNext;
  }, 0);
}
