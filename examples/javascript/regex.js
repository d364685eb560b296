// One regular expression describes a throw.
const POWERS = { S: 1, D: 2, T: 3 };
const FACTORS = { '': 1, '*': 2, '#': -1 };

function solution(game) {
  const values = [];
  for (const [, points, bonus, option] of game.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    if (option === '*' && values.length > 0) values[values.length - 1] *= 2;
    values.push(Number(points) ** POWERS[bonus] * FACTORS[option]);
  }
  return values.reduce((total, value) => total + value, 0);
}
