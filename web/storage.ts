// What the page keeps in localStorage. Later releases must go on reading these formats.

const LANG_KEY = 'stardart.lang';
const DRAFT_KEY = 'stardart.draft.v1';

export interface Draft {
  readonly source: string;
  /** The user's code that a file or the example replaced. */
  readonly replaced: string | null;
}

// A browser may refuse storage altogether, or be out of room.
function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const loadLang = (): string | null => read(LANG_KEY);
export const saveLang = (lang: string): boolean => write(LANG_KEY, lang);
export const saveDraft = (draft: Draft): boolean => write(DRAFT_KEY, JSON.stringify(draft));

export function loadDraft(): Draft {
  const text = read(DRAFT_KEY) ?? '';
  try {
    const { source, replaced } = JSON.parse(text) as Record<string, unknown>;
    if (typeof source === 'string')
      return { source, replaced: typeof replaced === 'string' ? replaced : null };
  } catch {
    // Whatever it is, it is shown rather than thrown away.
  }
  return { source: text, replaced: null };
}
