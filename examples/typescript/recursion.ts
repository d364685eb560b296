// Score the first throw, and hand its value on with the rest of the text.
export function solution(game: string, previous = 0): number {
  if (game === '') return previous;
  const width = game.startsWith('10') ? 2 : 1;
  const value = Number(game.slice(0, width)) ** ' SDT'.indexOf(game[width]);
  const rest = game.slice(width + 1);
  if (rest[0] === '*') return previous * 2 + solution(rest.slice(1), value * 2);
  if (rest[0] === '#') return previous + solution(rest.slice(1), -value);
  return previous + solution(rest, value);
}
