import type { Verdict } from '../../src/check/result.js';
import { DRAFT_KEY, type Store } from '../storage.js';
import type { Draft } from './code.js';

// Each version has a key of its own, which only the page that made it ever writes.

const VERSION = 'stardart.version.';
/** A mark that hides a version, as long as that has not been written again. */
const DELETED = 'stardart.deleted.';

/** What is remembered of a check. An earlier release kept only the verdict. */
export interface Outcome {
  readonly verdict: Verdict;
  readonly games?: number;
  readonly wrong?: number;
  /** Where the text has several attempts, the line of the one that was judged. */
  readonly line?: number;
}

export interface Version extends Draft {
  readonly id: string;
  /** When it was last written, in milliseconds. It is 0 for an old draft, which had no time. */
  readonly at: number;
  readonly outcome: Outcome | null;
}

export const EMPTY: Version = { id: '', text: '', language: null, at: 0, outcome: null };

/** Versions as the browser keeps them. One text may be in several. */
export class VersionStore {
  private readonly ownIds = new Set<string>();
  /** Those that the browser has refused so far. */
  private readonly unsaved = new Map<string, Version>();

  constructor(private readonly store: Store) {}

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** The latest first, deleted ones too. */
  all(): Version[] {
    const stored = this.store
      .keys()
      .flatMap((key) => (key.startsWith(VERSION) ? key.slice(VERSION.length) : []))
      .filter((id) => !this.unsaved.has(id))
      .map((id) => readVersion(id, this.store.read(VERSION + id) ?? ''));
    const drafts = readDraft(this.store.read(DRAFT_KEY));
    return [...stored, ...this.unsaved.values(), ...drafts].sort((a, b) => b.at - a.at);
  }

  visible(): Version[] {
    return this.all().filter((version) => !this.isDeleted(version));
  }

  isOwn({ id }: Version): boolean {
    return this.ownIds.has(id);
  }

  newId(): string {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
    this.ownIds.add(id);
    return id;
  }

  write(version: Version): void {
    this.unsaved.set(version.id, version);
    this.save();
  }

  /** Tries to store all that is not stored yet, the latest first. */
  save(): void {
    for (const { id, outcome, ...fields } of [...this.unsaved.values()].reverse()) {
      const json = JSON.stringify({ ...fields, verdict: null, ...outcome });
      const attempt = (): boolean => this.store.write(VERSION + id, json);
      if (attempt() || (this.forgetDeleted() && attempt())) this.unsaved.delete(id);
    }
  }

  delete(version: Version): void {
    const { id, at } = version;
    // With no room for the mark, the version itself must go.
    if (this.unsaved.has(id) || !this.store.write(DELETED + id, String(at))) this.forget(version);
    this.save();
  }

  undelete(version: Version): void {
    this.store.write(DELETED + version.id, null);
    const isThere = this.all().some(({ id, at }) => id === version.id && at === version.at);
    if (!isThere) this.write({ ...version, id: this.newId() });
  }

  forget({ id }: Version): void {
    this.unsaved.delete(id);
    for (const key of [VERSION + id, DELETED + id]) this.store.write(key, null);
  }

  private forgetDeleted(): boolean {
    const deleted = this.all().filter((version) => this.isDeleted(version) && !isOldDraft(version));
    for (const version of deleted) this.forget(version);
    return deleted.length > 0;
  }

  private isDeleted({ id, at }: Version): boolean {
    return this.store.read(DELETED + id) === String(at);
  }
}

export function isOldDraft({ id }: Version): boolean {
  return id.startsWith(DRAFT_KEY);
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
  const { text, language = null, at = 0, verdict, games, wrong, line } = fieldsOf(json);
  if (typeof text !== 'string') return { ...EMPTY, id, text: json };
  return {
    id,
    text,
    language,
    at,
    outcome: verdict ? { verdict, games, wrong, line } : null,
  } as Version;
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
