// The rules written again, from the problem's statement and with nothing from src/.

export function referenceScore(game) {
  const throws = [...game.matchAll(/(\d+)([SDT])([*#]?)/g)];
  let sum = 0;
  throws.forEach(([, points, bonus, option], index) => {
    let value = Math.pow(Number(points), ' SDT'.indexOf(bonus));
    if (option === '#') value = -value;
    if (option === '*') value += value;
    if (throws[index + 1]?.[3] === '*') value += value;
    sum += value;
  });
  return sum;
}

export const VALID_GAME = /^((10|\d)[SDT][*#]?){3}$/;

export const THROW_TEXTS = [];
for (let points = 0; points <= 10; points++) {
  for (const bonus of 'SDT')
    for (const option of ['', '*', '#']) THROW_TEXTS.push(points + bonus + option);
}

export const allGames = () =>
  THROW_TEXTS.flatMap((a) => THROW_TEXTS.flatMap((b) => THROW_TEXTS.map((c) => a + b + c)));
