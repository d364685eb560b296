export function plain(game) {
  const values = [];
  let digits = '';
  for (const character of game) {
    if (character === 'S' || character === 'D' || character === 'T') {
      const points = Number(digits);
      values.push(
        character === 'S' ? points : character === 'D' ? points * points : points * points * points,
      );
      digits = '';
    } else if (character === '*') {
      values[values.length - 1] *= 2;
      if (values.length > 1) values[values.length - 2] *= 2;
    } else if (character === '#') {
      values[values.length - 1] *= -1;
    } else {
      digits += character;
    }
  }
  return values[0] + values[1] + values[2];
}
