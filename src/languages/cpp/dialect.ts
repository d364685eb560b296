import { insert, type Edit } from '../../syntax/edit.js';
import { declaredBy } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { LIKE_C, multiplied, type Dialect, type List } from '../dialect.js';

/** What a fix may call, and the headers that declare it. Some compilers find it without them. */
const HEADERS = [
  { calls: /\bpow\(/, header: 'cmath', included: /<(cmath|math\.h|bits\/.*)>/ },
  { calls: /\bis(alpha|digit)\(/, header: 'cctype', included: /<(cctype|ctype\.h|bits\/.*)>/ },
];

const holdsStrings = ({ holds, type }: List): boolean => holds === 'texts' && !/\bchar/.test(type);

export const dialect: Dialect = {
  ...LIKE_C,
  readsUnset: true,
  note: (probe, names) => [
    `stardart::note(${probe}, (`,
    `)${names.map((name) => `, ${name}`).join('')})`,
  ],
  // No template takes an array whose length is a variable.
  reading: (variable) =>
    hasVariableLength(variable) ? `STARDART_ITEMS(${variable.name})` : variable.name,
  caught: () => 'stardart::caught()',
  asTruth: '(bool)',
  canTrace: (fn) => !fn.children.some(({ text }) => text === 'constexpr' || text === 'consteval'),
  isPointer: (variable) =>
    variable.at.parent!.is('pointer_declarator') ||
    (isParameter(variable) && variable.type.includes('[')),
  isView({ at, type, scope }) {
    const declarators = at.ancestors().slice(0, 2);
    const refers = declarators.some((part) =>
      part.is('reference_declarator', 'pointer_declarator'),
    );
    // `auto` may be any of them, but for the copy that a loop makes of each item.
    const isUnknown = type === 'auto' && scope.kind !== 'loop';
    return refers || isUnknown || /string_view|span|match/.test(type);
  },
  showTypes: (root) => root.walk().flatMap(showMembers),
  isText: (item, list, text, isEqual) =>
    holdsStrings(list) ? `${item} ${isEqual ? '==' : '!='} "${text}"` : null,
  turn: 'stardart_turn()',
  isOneProgram: true,
  length: ({ name }) => `${name}.size()`,
  isBonus: (item, list) => `isalpha(${item}${holdsStrings(list) ? '[0]' : ''})`,
  power: (base, exponent) => multiplied(base, exponent) ?? `(int) pow(${base}, ${exponent})`,
  imports: (code, file) =>
    HEADERS.filter(
      ({ calls, included }) => calls.test(code) && !calls.test(file) && !included.test(file),
    ).map(({ header }) => `#include <${header}>`),
  splitter(pieces, { name, type, holds }, game) {
    if (!type.includes('vector') || pieces === 'marks') return null;
    const [isDigit, wasDigit] = [`isdigit(${game}[i])`, `isdigit(${game}[i - 1])`];
    const startsThrow = `i == 0 || (${isDigit} && !${wasDigit})`;
    const startsToken = `i == 0 || !${isDigit} || !${wasDigit}`;
    const turn =
      holds === 'numbers'
        ? `if (${startsThrow}) ${name}.push_back(stoi(${game}.substr(i)));`
        : `if (${pieces === 'tokens' ? startsToken : startsThrow}) ${name}.push_back("");\n\t` +
          `${pieces === 'points' ? `if (${isDigit}) ` : ''}${name}.back() += ${game}[i];`;
    return { statements: `for (int i = 0; i < ${game}.size(); i++) {\n\t${turn}\n}` };
  },
};

function isParameter({ at }: Variable): boolean {
  return at.ancestors().some(({ field }) => field === 'parameters');
}

function hasVariableLength(variable: Variable): boolean {
  const { parent } = variable.at;
  const length = parent?.is('array_declarator') ? parent.children[1] : undefined;
  return length !== undefined && length.kind !== 'number' && !isParameter(variable);
}

/** C++ cannot list a struct's members, so the struct gets a function that shows them. */
function showMembers(type: Node): Edit[] {
  const body = type.kind === 'class' ? type.get('body') : undefined;
  const isData = ({ kind, text }: Node): boolean =>
    kind === 'declaration' && !/\(|^static/.test(text);
  const members = body?.children.filter(isData).flatMap(declaredBy) ?? [];
  if (!body || members.length === 0) return [];
  const pairs = members.map(({ text }) => `"${text}", ${text}`).join(', ');
  const shower = `std::string stardart_show() const { return stardart::fields(${pairs}); }`;
  return [insert(body.end - 1, ` public: ${shower} `)];
}
