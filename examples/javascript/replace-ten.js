// Write each 10 as one character, so that all points are one character long.
function solution(game) {
  // The 0 is what a star on the first throw doubles.
  const values = [0];
  for (const character of game.replace(/10/g, 'A')) {
    const last = values.length - 1;
    if (character === '*') {
      values[last] *= 2;
      values[last - 1] *= 2;
    } else if (character === '#') {
      values[last] *= -1;
    } else if ('SDT'.includes(character)) {
      values[last] **= ' SDT'.indexOf(character);
    } else {
      values.push(parseInt(character, 16));
    }
  }
  return values.reduce((total, value) => total + value);
}
