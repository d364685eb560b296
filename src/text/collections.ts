/** Adds an item to the list that a map keeps for a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  entryOf(lists, key, () => []).push(item);
}

/** What a map keeps for a key. It is made when it is first asked for. */
export function entryOf<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** Adds to a set, and returns whether anything was new. */
export function addNew<Item>(set: Set<Item>, items: Iterable<Item>): boolean {
  const { size } = set;
  for (const item of items) set.add(item);
  return set.size > size;
}

/** A comparison for sorting, the lowest measure first. */
export function by<Item>(measure: (item: Item) => number): (a: Item, b: Item) => number {
  return (a, b) => measure(a) - measure(b);
}

/** Each number once, the lowest first. */
export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
