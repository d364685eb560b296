// This passes all seven published examples, and is wrong. Can you see why?
export function solution(game) {
  const values = [];
  for (const text of game.match(/10[SDT]|\d[SDT][*#]?/g)) {
    const bonus = text.match(/[SDT]/)[0];
    let value = parseInt(text) ** ' SDT'.indexOf(bonus);
    if (text.endsWith('#')) value *= -1;
    if (text.endsWith('*')) {
      value *= 2;
      if (values.length > 0) values[values.length - 1] *= 2;
    }
    values.push(value);
  }
  return values[0] + values[1] + values[2];
}
