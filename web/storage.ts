// What the page keeps in the browser. Later releases must go on reading these formats.

const LANG_KEY = 'stardart.lang';
export const DRAFT_KEY = 'stardart.draft.v1';
const RUNNING_KEY = 'stardart.running';
const GAMES_KEY = 'stardart.games';

type Area = 'localStorage' | 'sessionStorage';

// A browser may refuse storage altogether, or be out of room.
function read(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether it worked. */
function write(key: string, text: string | null, area: Area = 'localStorage'): boolean {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** One of the browser's stores. */
export interface Store {
  read(key: string): string | null;
  write(key: string, text: string | null): boolean;
  keys(): string[];
}

export function storeOf(area: Area): Store {
  return {
    read: (key) => read(key, area),
    write: (key, text) => write(key, text, area),
    keys() {
      try {
        return Object.keys(window[area]);
      } catch {
        return [];
      }
    },
  };
}

export const loadLang = (): string | null => read(LANG_KEY);
export const saveLang = (lang: string): boolean => write(LANG_KEY, lang);

/** The texts that this tab's game has been, a line each, the present one last. */
export const loadGames = (): string[] => read(GAMES_KEY, 'sessionStorage')?.split('\n') ?? [''];
export const saveGames = (games: readonly string[]): boolean =>
  write(GAMES_KEY, games.join('\n'), 'sessionStorage');

/** Leaves a mark until the signal is given. Only a tab that dies leaves it for good. */
export function markRunning(signal: AbortSignal): void {
  const unmark = (): boolean => write(RUNNING_KEY, null);
  write(RUNNING_KEY, '1');
  addEventListener('pagehide', unmark, { signal });
  signal.addEventListener('abort', unmark);
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  // The lock tells another tab that the mark's owner is alive. Plain HTTP has no locks.
  void navigator.locks
    ?.request(RUNNING_KEY, { mode: 'shared' }, () => ended)
    .catch(() => undefined);
}

export async function didLastRunDie(): Promise<boolean> {
  if (read(RUNNING_KEY) === null) return false;
  const locks = await navigator.locks?.query().catch(() => undefined);
  return !locks?.held?.some(({ name }) => name === RUNNING_KEY) && write(RUNNING_KEY, null);
}
