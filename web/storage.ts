// What the page keeps in the browser. Later releases must go on reading these formats.

const LANG_KEY = 'stardart.lang';
export const DRAFT_KEY = 'stardart.draft.v1';
const RUNNING_KEY = 'stardart.running';
const GAMES_KEY = 'stardart.games';

/** One of the browser's stores. */
export interface Store {
  read(key: string): string | null;
  /** Null removes the key. Returns whether it worked. */
  write(key: string, text: string | null): boolean;
  keys(): string[];
}

export function storeOf(area: 'localStorage' | 'sessionStorage'): Store {
  // A browser may refuse storage altogether, or be out of room.
  const attempt = <Value>(use: (storage: Storage) => Value, otherwise: Value): Value => {
    try {
      return use(window[area]);
    } catch {
      return otherwise;
    }
  };
  return {
    read: (key) => attempt((storage) => storage.getItem(key), null),
    write: (key, text) =>
      attempt((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
        return true;
      }, false),
    keys: () => attempt(Object.keys, []),
  };
}

const shared = storeOf('localStorage');
const tab = storeOf('sessionStorage');

export const loadLang = (): string | null => shared.read(LANG_KEY);
export const saveLang = (lang: string): boolean => shared.write(LANG_KEY, lang);

/** The texts that this tab's game has been, a line each, the present one last. */
export const loadGames = (): string[] => tab.read(GAMES_KEY)?.split('\n') ?? [''];
export const saveGames = (games: readonly string[]): boolean =>
  tab.write(GAMES_KEY, games.join('\n'));

/** Leaves a mark until the signal is given. Only a tab that dies leaves it for good. */
export function markRunning(signal: AbortSignal): void {
  const unmark = (): boolean => shared.write(RUNNING_KEY, null);
  shared.write(RUNNING_KEY, '1');
  addEventListener('pagehide', unmark, { signal });
  signal.addEventListener('abort', unmark);
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  // The lock tells another tab that the mark's owner is alive. Plain HTTP has no locks.
  void navigator.locks
    ?.request(RUNNING_KEY, { mode: 'shared' }, () => ended)
    .catch(() => undefined);
}

export async function didLastRunDie(): Promise<boolean> {
  if (shared.read(RUNNING_KEY) === null) return false;
  const locks = await navigator.locks?.query().catch(() => undefined);
  return !locks?.held?.some(({ name }) => name === RUNNING_KEY) && shared.write(RUNNING_KEY, null);
}
