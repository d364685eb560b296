// Split the text twice: into its numbers, and into the marks between them.
function solution(game) {
  const numbers = game.split(/\D+/);
  const marks = game.split(/\d+/).slice(1);
  const values = marks.map(([bonus, option], index) => {
    let value = Number(numbers[index]) ** ' SDT'.indexOf(bonus);
    if (option === '#') value *= -1;
    if (option === '*') value *= 2;
    return marks[index + 1]?.endsWith('*') ? value * 2 : value;
  });
  return values.reduce((total, value) => total + value, 0);
}
