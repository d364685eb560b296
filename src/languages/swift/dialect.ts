import { LIKE_C, inBraces, multiplied, type Dialect } from '../dialect.js';

export const dialect: Dialect = {
  ...LIKE_C,
  end: '',
  note: (probe, names) => [`Stardart.note(${probe}, (`, `), [${names.join(', ')}])`],
  entering: (note) => [`${note}; return `, ''],
  returnsLoneExpression: true,
  readsUnset: false,
  // A lone `if` or `switch` may be the function's value, which a note beside it would undo.
  canTrace(fn) {
    const [only, other] = fn.get('body')?.children ?? [];
    const isLone = !other && only?.hasKind('if', 'switch');
    return !isLone || !fn.hasToken('->') || fn.walk().some(({ kind }) => kind === 'return');
  },
  isComputed: ({ at }) => at.parent!.children.some((part) => part.is('computed_property')),
  turn: 'Stardart.turn()',
  quotes: '"',
  nothing: '_ = ()',
  guarded: (condition, code) =>
    `if ${condition} ${code.includes('\n') ? inBraces(code) : `{ ${code} }`}`,
  otherwise: (statement) => `else { ${statement} }`,
  counting: (index, length, code) => `for ${index} in 0..<${length} ${inBraces(code)}`,
  declareNumber: (name, value = 0) => `var ${name} = ${value}`,
  increment: (name) => `${name} += 1`,
  length: ({ name }) => `${name}.count`,
  item: ({ name, holds }, index) => `${holds === 'text' ? `Array(${name})` : name}[${index}]`,
  numbered: (index, item, list) => [`(${index}, ${item})`, `${list}.enumerated()`],
  isBonus: (character) => `"SDT".contains(${character})`,
  toNumber: (text) => `Int(String(${text}))!`,
  power: (base, exponent) =>
    multiplied(base, exponent) ?? `Int(pow(Double(${base}), Double(${exponent})))`,
  splitter(pieces, { name, holds }, game) {
    const convert = holds === 'numbers' ? 'Int($0)!' : 'String($0)';
    if (pieces === 'points') return { value: `${game}.split { !$0.isNumber }.map { ${convert} }` };
    if (pieces === 'marks') return { value: `${game}.split { $0.isNumber }.map { ${convert} }` };
    const join = pieces === 'tokens' ? '!character.isNumber ||' : 'character.isNumber &&';
    const turn = [
      `if ${join} ${name}.last?.last?.isNumber != true { ${name}.append("") }`,
      `${name}[${name}.count - 1].append(character)`,
    ];
    return { statements: `for character in ${game} {\n\t${turn.join('\n\t')}\n}` };
  },
};
