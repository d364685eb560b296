// Walk the characters, and hold only the current throw and the one before it.
function solution(game) {
  let settled = 0;
  let previous = 0;
  let current = 0;
  let points = 0;
  for (const character of game) {
    if (character === '*') {
      previous *= 2;
      current *= 2;
    } else if (character === '#') {
      current *= -1;
    } else if ('SDT'.includes(character)) {
      settled += previous;
      previous = current;
      current = points ** ' SDT'.indexOf(character);
      points = 0;
    } else {
      points = points * 10 + Number(character);
    }
  }
  return settled + previous + current;
}
