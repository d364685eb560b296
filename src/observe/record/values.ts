/** A value as a driver shows it, taken apart. Lists, maps and objects all have items. */
export interface Value {
  readonly text: string;
  /** Without quotes; null for something with items. */
  readonly word: string | null;
  readonly items: readonly Item[];
}

export interface Item {
  /** Null in a list. */
  readonly key: string | null;
  readonly value: Value;
}

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|=>|[[\]{}(),:=]|[^\s[\]{}(),:='"]+/g;

/** Reads what any of the drivers shows: `[1, 2]`, `{a: 1}`, `Dart(a=1)` or `Map {"a" => 1}`. */
export function readValue(text: string): Value {
  const tokens = [...text.matchAll(TOKEN)];
  let at = 0;
  const next = (): string => tokens[at]?.[0] ?? '';
  const opens = (): boolean => /^[[{(]$/.test(next());

  const readOne = (): Value => {
    const start = tokens[at]?.index ?? text.length;
    const first = opens() ? '' : (tokens[at++]?.[0] ?? '');
    if (!opens()) return { text: first, word: first.replace(/^(["'])(.*)\1$/s, '$2'), items: [] };
    const items: Item[] = [];
    for (at++; at < tokens.length && !/^[\]})]$/.test(next());) {
      const value = readOne();
      const hasKey = /^(:|=>?)$/.test(next());
      if (hasKey) at++;
      items.push(hasKey ? { key: value.text, value: readOne() } : { key: null, value });
      if (next() === ',') at++;
    }
    const end = (tokens[at++]?.index ?? text.length) + 1;
    // `deque([1, 2])` is the list inside it.
    const isWrapper =
      first !== '' && items.length === 1 && items[0]!.key === null && items[0]!.value.word === null;
    return {
      text: text.slice(start, end),
      word: null,
      items: isWrapper ? items[0]!.value.items : items,
    };
  };
  return readOne();
}

/** The mark around a text. Empty for any other value. */
export function quoteOf({ text }: Value): string {
  return /^["']/.exec(text)?.[0] ?? '';
}

/** `.score` for a name, and `[1]` for any other key. */
export function pathTo(key: string): string {
  return /^[\p{L}_]/u.test(key) ? `.${key}` : `[${key}]`;
}

/** The smallest parts of a value that are new, each with its path, such as `[1].score`. */
export function changedParts(
  before: Value | undefined,
  after: Value,
  path: string = '',
): [string, string][] {
  if (before?.text === after.text) return [];
  const hasGrown = before && before.word === null && before.items.length <= after.items.length;
  if (!hasGrown || after.word !== null) return [[path, after.text]];
  return after.items.flatMap(({ key, value }, index) => {
    const old = key === null ? before.items[index] : before.items.find((item) => item.key === key);
    return changedParts(old?.value, value, path + pathTo(key ?? String(index)));
  });
}
