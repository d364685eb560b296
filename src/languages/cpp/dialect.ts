import { insert, type Edit } from '../../syntax/edit.js';
import { declaredBy } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { LIKE_C, type Dialect, type List } from '../dialect.js';

const holdsStrings = ({ holds, type }: List): boolean => holds === 'texts' && !/\bchar/.test(type);

export const dialect: Dialect = {
  ...LIKE_C,
  readsUnset: true,
  note: (probe, names) => [
    `stardart::note(${probe}, (`,
    `)${names.map((name) => `, ${name}`).join('')})`,
  ],
  asTruth: '(bool)',
  canTrace: (fn) => !fn.children.some(({ text }) => text === 'constexpr' || text === 'consteval'),
  isPointer({ at, type }) {
    const isParameter = at.ancestors().some(({ field }) => field === 'parameters');
    return at.parent!.is('pointer_declarator') || (isParameter && type.includes('['));
  },
  showTypes: (root) => root.walk().flatMap(showMembers),
  isText: (item, list, text, isEqual) =>
    holdsStrings(list) ? `${item} ${isEqual ? '==' : '!='} "${text}"` : null,
  turn: 'stardart_turn()',
  isOneProgram: true,
  length: ({ name }) => `${name}.size()`,
  isBonus: (item, list) => `isalpha(${item}${holdsStrings(list) ? '[0]' : ''})`,
  power: (base, exponent) => `pow(${base}, ${exponent})`,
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
