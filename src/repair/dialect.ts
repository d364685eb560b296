import type { Language } from '../source/language.js';

export interface Variable {
  readonly name: string;
  /** As it was declared, in a language that has types. */
  readonly type: string;
}

/** How a language spells the few things that an edit or a trace adds. */
export interface Dialect {
  /** A statement that reports a value; with no name, that a loop has come round. */
  note(line: number, name: string): string;
  /** A statement that ends the game once its loops have come round too often. */
  readonly turn: string;
  length(list: Variable): string;
  item(list: Variable, index: string): string;
  /** The quote around one character. */
  readonly quote: string;
  toNumber(text: string): string;
  power(base: string, exponent: string): string;
  readonly equals: string;
  readonly differs: string;
  readonly and: string;
  readonly or: string;
  truth(value: boolean): string;
  /** A statement that does nothing. */
  readonly nothing: string;
  /** What ends a statement. */
  readonly end: string;
}

const quoted = JSON.stringify;

const cLike = {
  quote: "'",
  equals: '==',
  differs: '!=',
  and: '&&',
  or: '||',
  truth: String,
  nothing: '{}',
  end: ';',
  item: ({ name }: Variable, index: string) => `${name}[${index}]`,
} as const;

const javascript: Dialect = {
  ...cLike,
  equals: '===',
  differs: '!==',
  note: (line, name) => `__stardart.note(${line}, ${quoted(name)}${name && `, () => ${name}`});`,
  turn: '__stardart.turn();',
  length: ({ name }) => `${name}.length`,
  toNumber: (text) => `Number(${text})`,
  power: (base, exponent) => `${base} ** ${exponent}`,
};

const python: Dialect = {
  ...cLike,
  and: 'and',
  or: 'or',
  truth: (value) => (value ? 'True' : 'False'),
  nothing: 'pass',
  end: '',
  note: (line, name) => `_stardart_.note(${line}, ${quoted(name)}${name && `, lambda: ${name}`})`,
  turn: '_stardart_.turn()',
  length: ({ name }) => `len(${name})`,
  toNumber: (text) => `int(${text})`,
  power: (base, exponent) => `${base} ** ${exponent}`,
};

const java: Dialect = {
  ...cLike,
  note: (line, name) => `stardart.Probe.note(${line}, ${quoted(name)}, ${name || 'null'});`,
  turn: 'stardart.Probe.turn();',
  length({ name, type }) {
    if (type.includes('[')) return `${name}.length`;
    return type.startsWith('String') ? `${name}.length()` : `${name}.size()`;
  },
  item({ name, type }, index) {
    if (type.includes('[')) return `${name}[${index}]`;
    return type.startsWith('String') ? `${name}.charAt(${index})` : `${name}.get(${index})`;
  },
  toNumber: (text) => `(${text} - '0')`,
  power: (base, exponent) => `(int) Math.pow(${base}, ${exponent})`,
};

const cpp: Dialect = {
  ...cLike,
  note: (line, name) => `stardart_note(${line}, ${quoted(name)}, ${name || '0'});`,
  turn: 'stardart_turn();',
  length: ({ name }) => `${name}.size()`,
  toNumber: (text) => `(${text} - '0')`,
  power: (base, exponent) => `pow(${base}, ${exponent})`,
};

export const DIALECTS: Readonly<Partial<Record<Language, Dialect>>> = {
  javascript,
  typescript: javascript,
  python,
  java,
  cpp,
};
