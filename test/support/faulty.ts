// Solutions with the mistakes that people really make. Each passes the seven published examples.

const power = (bonus) => ' SDT'.indexOf(bonus);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const isDigit = (character) => character >= '0' && character <= '9';

function apply(values, index, option) {
  if (option === '#') values[index] *= -1;
  if (option === '*') values[index] *= 2;
  if (option === '*' && index > 0) values[index - 1] *= 2;
}

/** A right scan, but for the step that `onDigit` or `onOption` replaces. */
function scan({
  onDigit = null,
  onOption = (values, option) => apply(values, values.length - 1, option),
}) {
  return (game) => {
    const values = [];
    for (let at = 0; at < game.length; at++) {
      const character = game[at];
      if (character === '*' || character === '#') onOption(values, character, at);
      else if (!isDigit(character)) values[values.length - 1] **= power(character);
      else if (onDigit) onDigit(values, Number(character));
      else if (isDigit(game[at - 1])) values[values.length - 1] = 10;
      else values.push(Number(character));
    }
    return sum(values);
  };
}

function fromThrows(texts) {
  const values = [];
  for (const text of texts) {
    values.push(parseInt(text) ** power(text.match(/[SDT]/)[0]));
    apply(values, values.length - 1, text.at(-1));
  }
  return sum(values);
}

const right = scan({});

export const FAULTY = {
  'three characters at most': (game) =>
    fromThrows(game.match(/\d+[SDT][*#]?/g).map((text) => text.slice(0, 3))),

  'an option belongs to throw position ÷ 3': scan({
    onOption: (values, option, at) => apply(values, Math.floor(at / 3), option),
  }),

  'a first star stands at index 2': scan({
    onOption(values, option, at) {
      if (option === '*' && at !== 2 && values.length < 2) return values.push(NaN);
      apply(values, values.length - 1, option);
    },
  }),

  'options are looked up in the unmerged text': (game) => {
    const tokens = game.match(/10|./g);
    const values = [];
    tokens.forEach((token, at) => {
      if (isDigit(token[0])) values.push(Number(token));
      else if (power(token) > 0) values[values.length - 1] **= power(token);
      else apply(values, values.length - 1, game[at]);
    });
    return sum(values);
  },

  'the loop outruns a list that shrank': (game) => {
    const tokens = [...game];
    for (let at = 0; at < game.length - 1; at++) {
      if (tokens[at] === undefined) return NaN;
      if (tokens[at] + tokens[at + 1] === '10') tokens.splice(at, 2, '10');
    }
    return right(game);
  },

  'the digits are split again without their letters': (game) => {
    const points = game.replace(/\D/g, '').match(/10|\d/g);
    return points.length === 3 ? right(game) : NaN;
  },

  'a 0 after a value of 1 makes 10': scan({
    onDigit: (values, digit) =>
      digit === 0 && values.at(-1) === 1 ? (values[values.length - 1] = 10) : values.push(digit),
  }),

  'a 0 needs something before it': (game) => (game[0] === '0' ? NaN : right(game)),

  'a 0 after a value of 10 is skipped': (game) => {
    const values = [];
    for (let at = 0; at < game.length; at++) {
      const character = game[at];
      if (character === '0' && values.at(-1) === 10) continue;
      if (isDigit(character)) values.push(game.startsWith('10', at) ? 10 : Number(character));
      else if (power(character) > 0) values[values.length - 1] **= power(character);
      else apply(values, values.length - 1, character);
    }
    return sum(values);
  },

  '-10 means no previous throw': scan({
    onOption(values, option) {
      if (option === '*' && values.at(-2) === -10) values[values.length - 1] *= 2;
      else apply(values, values.length - 1, option);
    },
  }),

  'a third star doubles what the first option added': scan({
    onOption(values, option) {
      if (values.length === 1) values.first = values[0];
      const added =
        values.length === 3 && option === '*' ? values[0] - (values.first ?? values[0]) : 0;
      apply(values, values.length - 1, option);
      values[0] += added;
    },
  }),
};
