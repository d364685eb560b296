const MOST_ITEMS = 40;
const MOST_DEPTH = 4;

/** Any value as text, with a string in quotes so that "37" does not pass for 37. */
export function show(value: unknown): string {
  try {
    return showAt(value, 0);
  } catch {
    return typeof value;
  }
}

function showAt(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Promise) return 'Promise';
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof RegExp) return String(value);
  if (depth > MOST_DEPTH) return '…';

  const inner = (item: unknown): string => showAt(item, depth + 1);
  const field = ([key, item]: [string, unknown]): string => `${key}: ${inner(item)}`;
  if (value instanceof Set) return `Set {${join([...value], inner)}}`;
  if (value instanceof Map)
    return `Map {${join([...value], ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (!Array.isArray(value) && !ArrayBuffer.isView(value))
    return `{${join(fieldsOf(value), field)}}`;

  const first = Array.prototype.slice.call(value, 0, MOST_ITEMS + 1) as unknown[];
  const items = Array.from(first, inner);
  // What was written at index -1 is often the very fault.
  const strays = Object.entries(value).filter(([key]) => /^(-\d|NaN|undefined|\d+\.)/.test(key));
  return `[${join([...items, ...strays.map(field)], String)}]`;
}

/** A getter is the user's code, and looking must not run it. */
function fieldsOf(value: object): [string, unknown][] {
  const all = Object.entries(Object.getOwnPropertyDescriptors(value));
  return all.flatMap(([key, own]) => (own.enumerable && !own.get ? [[key, own.value]] : []));
}

function join<Item>(items: readonly Item[], showItem: (item: Item) => string): string {
  const shown = items.slice(0, MOST_ITEMS).map((item) => showItem(item));
  return [...shown, ...(items.length > MOST_ITEMS ? ['…'] : [])].join(', ');
}
