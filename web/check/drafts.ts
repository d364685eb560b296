import type { Language } from '../../src/languages/language.js';
import { languageNamed } from '../../src/languages/table.js';
import { DRAFT_KEY, read, write } from '../storage.js';

interface Draft {
  readonly source: string;
  /** False for a file or the example as it came, which can be had again. */
  readonly isTyped: boolean;
  /** Chosen by the user or by a file's name. Without one, the text decides. */
  readonly language: Language | null;
  /** Code that gave way to something else, the latest first. */
  readonly kept: readonly string[];
}

/** The code in the editor, and all typed code that it has taken the place of, in any tab. */
export class Drafts {
  current: Draft = load();
  isSaved = true;
  private savedSource = this.current.source;

  constructor(private readonly onChange: () => void) {
    addEventListener('storage', ({ key }) => {
      if (key !== DRAFT_KEY) return;
      this.current = { ...this.current, kept: this.keptElsewhere() };
      onChange();
    });
  }

  type(source: string): void {
    // Emptying the editor is how the next solution begins, whatever its language.
    this.save({
      source,
      isTyped: true,
      language: source.trim() === '' ? null : this.current.language,
    });
  }

  setLanguage(language: Language | null): void {
    this.save({ language });
  }

  /** Puts other code into the editor, and keeps what was typed there. */
  replace(source: string, isTyped: boolean, language: Language | null): void {
    const { current } = this;
    this.save({ source, isTyped, language }, current.isTyped ? [current.source] : []);
  }

  discard(source: string): void {
    this.save({}, [], source);
  }

  /** What is stored, with the draft of another tab if it has written one since this tab did. */
  private keptElsewhere(): string[] {
    const stored = load();
    const theirs = stored.isTyped ? [stored.source] : [];
    const unsaved = this.isSaved ? [] : this.current.kept;
    const isOurs = (one: string): boolean =>
      one === this.current.source || one === this.savedSource;
    const all = new Set([...theirs, ...stored.kept, ...unsaved]);
    return [...all].filter((one) => !isOurs(one) && one.trim() !== '');
  }

  private save(changes: Partial<Draft>, toKeep: readonly string[] = [], discarded?: string): void {
    const next = { ...this.current, ...changes };
    const isWanted = (one: string): boolean =>
      one.trim() !== '' && one !== next.source && one !== discarded;
    const kept = [...new Set([...toKeep, ...this.keptElsewhere()])].filter(isWanted);
    this.current = { ...next, kept };

    const { source, isTyped } = next;
    const language = next.language?.name ?? null;
    const [replaced = null, ...earlier] = kept;
    this.isSaved = write(
      DRAFT_KEY,
      JSON.stringify({ source, replaced, earlier, isTyped, language }),
    );
    if (this.isSaved) this.savedSource = source;
    this.onChange();
  }
}

function load(): Draft {
  const text = read(DRAFT_KEY) ?? '';
  try {
    const { source, replaced, earlier, isTyped, language } = JSON.parse(text) as Record<
      string,
      unknown
    >;
    const kept = [replaced, earlier].flat().filter((one) => typeof one === 'string');
    if (typeof source === 'string') {
      return { source, kept, isTyped: isTyped !== false, language: languageNamed(language) };
    }
  } catch {
    // Whatever it is, it is shown rather than thrown away.
  }
  return { source: text, kept: [], isTyped: true, language: null };
}
