export function solution(game) {
  const values = [];
  let digits = '';
  for (const character of game) {
    const last = values.length - 1;
    if (character === '*') {
      values[last] *= 2;
      if (last > 0) values[last - 1] *= 2;
    } else if (character === '#') {
      values[last] *= -1;
    } else if ('SDT'.includes(character)) {
      values.push(Number(digits) ** ' SDT'.indexOf(character));
      digits = '';
    } else {
      digits += character;
    }
  }
  return values[0] + values[1] + values[2];
}
