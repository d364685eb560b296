import type { Verdict } from '../../src/check/result.js';
import { DRAFT_KEY, type Store } from '../storage.js';

// Each version has a key of its own, which only the page that made it ever writes.

const VERSION = 'stardart.version.';
/** A mark that hides a version, as long as that has not been written again. */
const DELETED = 'stardart.deleted.';
/** In a tab's own store: the version that its editor shows. */
const SHOWN_KEY = 'stardart.shown';
export const MOST_VERSIONS = 200;
/** A change that takes away this many characters, or half of the text, replaces code. */
const REPLACED = 30;

export interface Version {
  readonly id: string;
  readonly text: string;
  /** Chosen by the user or by a file's name. Without one, the text decides. */
  readonly language: string | null;
  /** When it was last written, in milliseconds. It is 0 for an old draft, which had no time. */
  readonly at: number;
  readonly verdict: Verdict | null;
}

const EMPTY: Version = { id: '', text: '', language: null, at: 0, verdict: null };

/** The code in the editor, and every text that it has been. */
export class Versions {
  current: Version;
  /** This page's own versions, in case the browser will not keep them. */
  private readonly own = new Map<string, Version>();
  private readonly unsaved = new Set<string>();
  /** Typing goes on in the current version, until that is checked or replaced. */
  private isOpen = false;

  constructor(
    private readonly shared: Store,
    private readonly tab: Store,
    private readonly now: () => number = Date.now,
  ) {
    const shown = tab.read(SHOWN_KEY);
    this.current = this.all().find(({ id }) => id === shown) ?? this.visible()[0] ?? EMPTY;
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** The latest first, and each text once. */
  list(): Version[] {
    const byText = new Map<string, Version>();
    for (const version of this.visible().filter(({ text }) => text.trim() !== '')) {
      const later = byText.get(version.text) ?? version;
      byText.set(version.text, { ...later, verdict: later.verdict ?? version.verdict });
    }
    return [...byText.values()];
  }

  /** The user has changed the text, and taken away this many characters in doing so. */
  type(text: string, removed: number): void {
    const { text: before, language } = this.current;
    const isOther = removed > 1 && removed * 2 >= before.length;
    if (isOther || removed >= REPLACED) this.keep();
    this.show(text, isOther || text.trim() === '' ? null : language);
  }

  replace(text: string, language: string | null): void {
    this.keep();
    this.show(text, language);
  }

  setLanguage(language: string | null): void {
    this.show(this.current.text, language);
  }

  /** Sees to it that the present text stays, whatever comes next. */
  keep(): void {
    const { text, language } = this.current;
    // Another page may go on typing in its own version, so only one of ours is safe.
    const isKept = this.visible().some(
      (version) => version.text === text && this.own.has(version.id),
    );
    if (!isKept && text.trim() !== '') this.show(text, language);
    this.isOpen = false;
  }

  noteVerdict(text: string, verdict: Verdict): void {
    const known = this.visible().find((version) => version.text === text);
    if (known && known.verdict !== verdict)
      this.write({ ...known, id: this.own.has(known.id) ? known.id : this.newId(), verdict });
  }

  /** Gives a function that takes the deletion back. */
  delete(text: string): () => void {
    const deleted = this.visible().filter((version) => version.text === text);
    for (const { id, at } of deleted) {
      // With no room for the mark, the version itself must go.
      if (!this.shared.write(DELETED + id, String(at))) this.forget(id);
    }
    return () => {
      for (const version of deleted) {
        this.shared.write(DELETED + version.id, null);
        if (!this.all().some((version) => version.text === text))
          this.write({ ...version, id: this.newId() });
      }
    };
  }

  private show(text: string, language: string | null): void {
    const id = this.isOpen ? this.current.id : this.newId();
    const at = Math.max(this.now(), this.current.at + 1);
    this.current = { id, text, language, at, verdict: null };
    this.write(this.current);
    this.tab.write(SHOWN_KEY, id);
    if (!this.isOpen) this.keepToLimit();
    this.isOpen = true;
  }

  private write(version: Version): void {
    const { id, ...stored } = version;
    const attempt = (): boolean => this.shared.write(VERSION + id, JSON.stringify(stored));
    this.own.set(id, version);
    if (attempt() || (this.forgetDeleted() && attempt())) this.unsaved.delete(id);
    else this.unsaved.add(id);
  }

  /** Past the limit, what was deleted or stands twice goes first, and then the oldest. */
  private keepToLimit(): void {
    const stored = this.all().filter(({ id }) => !id.startsWith(DRAFT_KEY));
    if (stored.length <= MOST_VERSIONS) return;
    const listed = new Set([this.current, ...this.list()].map(({ id }) => id));
    const byWorth = stored.toSorted((a, b) => Number(listed.has(b.id)) - Number(listed.has(a.id)));
    for (const { id } of byWorth.slice(MOST_VERSIONS)) this.forget(id);
  }

  private forgetDeleted(): boolean {
    const deleted = this.all().filter(
      (version) => this.isDeleted(version) && !version.id.startsWith(DRAFT_KEY),
    );
    for (const { id } of deleted) this.forget(id);
    return deleted.length > 0;
  }

  private forget(id: string): void {
    this.own.delete(id);
    this.unsaved.delete(id);
    for (const key of [VERSION + id, DELETED + id]) this.shared.write(key, null);
  }

  private isDeleted({ id, at }: Version): boolean {
    return this.shared.read(DELETED + id) === String(at);
  }

  private visible(): Version[] {
    return this.all().filter((version) => !this.isDeleted(version));
  }

  private all(): Version[] {
    const ids = this.shared
      .keys()
      .flatMap((key) => (key.startsWith(VERSION) ? key.slice(VERSION.length) : []));
    const stored = ids
      .filter((id) => !this.unsaved.has(id))
      .map((id) => readVersion(id, this.shared.read(VERSION + id) ?? ''));
    const unsaved = [...this.unsaved].map((id) => this.own.get(id)!);
    return [...stored, ...unsaved, ...readDraft(this.shared.read(DRAFT_KEY))].sort(
      (a, b) => b.at - a.at,
    );
  }

  private newId(): string {
    return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
  }
}

/** Whatever cannot be read as it should be is shown, rather than thrown away. */
function fieldsOf(json: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    return {};
  }
}

function readVersion(id: string, json: string): Version {
  const fields = fieldsOf(json);
  return typeof fields.text === 'string'
    ? { ...EMPTY, ...fields, id }
    : { ...EMPTY, id, text: json };
}

/** The draft of formats 1 and 2, which is read where it lies and never changed. */
function readDraft(json: string | null): Version[] {
  if (json === null) return [];
  const { source, replaced, earlier, language } = fieldsOf(json);
  const texts = typeof source === 'string' ? [source, replaced, earlier].flat() : [json];
  return texts
    .filter((text) => typeof text === 'string')
    .map((text, index) => ({
      ...EMPTY,
      // An older page may still move its texts about, so a place in the list is no name for one.
      id: `${DRAFT_KEY}.${[...text].reduce((hash, character) => (hash * 31 + character.codePointAt(0)!) % 2 ** 40, 0)}`,
      text,
      language: index === 0 && typeof language === 'string' ? language : null,
    }));
}
