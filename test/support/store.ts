/** One of a browser's stores. It refuses a text that is longer than its `room`. */
export function storeWith(entries = {}, room = Infinity) {
  const map = new Map(Object.entries(entries));
  const store = {
    room,
    read: (key) => map.get(key) ?? null,
    keys: () => [...map.keys()],
    write(key, text) {
      if (text !== null && text.length > store.room) return false;
      if (text === null) map.delete(key);
      else map.set(key, text);
      return true;
    },
  };
  return store;
}

/** What the editor tells of a text that is typed or pasted over `removed` characters. */
export const typed = (text, removed = 0) => ({ text, removed, isDeletion: false });
export const draftOf = (text, language = null) => ({ text, language });
