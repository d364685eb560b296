// Walk the characters, and keep each throw's value in a list.
function solution(game) {
  const values = [];
  let points = 0;
  for (const character of game) {
    const last = values.length - 1;
    if (character === '*') {
      values[last] *= 2;
      if (last > 0) values[last - 1] *= 2;
    } else if (character === '#') {
      values[last] *= -1;
    } else if ('SDT'.includes(character)) {
      values.push(points ** ' SDT'.indexOf(character));
      points = 0;
    } else {
      points = points * 10 + Number(character);
    }
  }
  return values.reduce((total, value) => total + value, 0);
}
