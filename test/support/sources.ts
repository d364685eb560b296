// The body of a right solution in each language, on one line, so that tests can count lines.
// It reads `game`, and leaves the score in `total`.

export const JS = `let total = 0, last = 0, now = 0, points = 0; for (const c of game) { if (c === '*') { total += last + now; now *= 2; } else if (c === '#') { total -= 2 * now; now = -now; } else if (c > '9') { last = now; now = points ** ' SDT'.indexOf(c); total += now; points = 0; } else points = points * 10 + +c; }`;

export const PYTHON = `t = __import__('re').findall(r'(\\d+)(.)([*#]?)', game); total = sum(int(p) ** ' SDT'.index(b) * {'*': 2, '#': -1, '': 1}[o] * (2 if n[2] == '*' else 1) for (p, b, o), n in zip(t, t[1:] + ['   ']))`;

const cLike = (characters) =>
  `int total = 0, last = 0, now = 0, points = 0; for (char c : ${characters}) { if (c == '*') { total += last + now; now *= 2; } else if (c == '#') { total -= 2 * now; now = -now; } else if (c > '9') { last = now; now = points * (c == 'S' ? 1 : points) * (c == 'T' ? points : 1); total += now; points = 0; } else points = points * 10 + c - '0'; }`;

export const JAVA = cLike('game.toCharArray()');
export const CPP = cLike('std::string(game)');

export const SWIFT = `var total = 0, last = 0, now = 0, points = 0; for c in game.utf8 { if c == 42 { total += last + now; now *= 2 } else if c == 35 { total -= 2 * now; now = -now } else if c > 57 { last = now; now = points * (c == 83 ? 1 : points) * (c == 84 ? points : 1); total += now; points = 0 } else { points = points * 10 + Int(c) - 48 } }`;
