/** Gives a function that picks from lists, in the same way on every run. */
export function seededRandom(): <Item>(items: readonly Item[]) => Item {
  let state = 17_682;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length]!;
  };
}
