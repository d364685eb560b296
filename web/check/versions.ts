import type { Store } from '../storage.js';
import { isSameCode, type Draft } from './code.js';
import { EMPTY, VersionStore, isOldDraft, type Outcome, type Version } from './version-store.js';

/** In a tab's own store: the version that its editor shows. */
const SHOWN_KEY = 'stardart.shown';
export const MOST_VERSIONS = 200;
/** Taking away this many characters replaces code, whether at once or in a run of deletions. */
const REPLACED = 30;

/** What one action did in the editor. */
export interface Typing {
  readonly text: string;
  /** How many characters it took away. */
  readonly removed: number;
  /** It wrote nothing new, as with Backspace or undo. */
  readonly isDeletion: boolean;
}

interface Deletions {
  readonly start: Draft;
  removed: number;
  isKept: boolean;
}

/** The code in the editor, and every text that it has been. */
export class Versions {
  current: Version;
  private readonly store: VersionStore;
  /** Typing goes on in the current version, until that is checked or replaced. */
  private isOpen = false;
  private deletions: Deletions | null = null;

  constructor(
    shared: Store,
    private readonly tab: Store,
    private readonly now: () => number = Date.now,
  ) {
    this.store = new VersionStore(shared);
    const shownId = tab.read(SHOWN_KEY);
    const shown = this.store.all().find(({ id }) => id === shownId);
    this.current = shown ?? this.store.visible()[0] ?? EMPTY;
  }

  get isSaved(): boolean {
    return this.store.isSaved;
  }

  save(): void {
    this.store.save();
  }

  /** The latest first. A text stands once, where it first stood. */
  list(): Version[] {
    return this.copiesByText().map((copies) => {
      const { text, language } = copies[0]!.text === this.current.text ? this.current : copies[0]!;
      const outcome = judgedAmong(copies, { text, language })?.outcome ?? null;
      return { ...copies.at(-1)!, language, outcome };
    });
  }

  type({ text, removed, isDeletion }: Typing): void {
    const before = this.current;
    const run = (isDeletion && this.deletions) || { start: before, removed: 0, isKept: false };
    run.removed += removed;
    const isOther = removed > 1 && removed * 2 >= before.text.length;
    if (!run.isKept && (isOther || run.removed >= REPLACED)) {
      if (run.start !== before) this.show(run.start);
      this.keep();
      run.isKept = true;
    }
    this.deletions = isDeletion ? run : null;
    this.show({ text, language: isOther || text.trim() === '' ? null : before.language });
  }

  replace(draft: Draft): void {
    this.keep();
    this.show(draft);
  }

  setLanguage(language: string | null): void {
    this.show({ text: this.current.text, language });
  }

  /** Sees to it that the present text stays, whatever comes next. */
  keep(): void {
    // Another page may go on typing in its own version, so only one of ours is safe.
    const isKept = this.copiesOf(this.current).some((copy) => this.store.isOwn(copy));
    if (!isKept && this.current.text.trim() !== '') this.show(this.current);
    this.isOpen = false;
    this.deletions = null;
  }

  noteOutcome(draft: Draft, outcome: Outcome): void {
    const copies = this.copiesOf(draft);
    const isSettled = (copy: Version): boolean =>
      this.store.isOwn(copy) && !(this.isOpen && copy.id === this.current.id);
    const [latest] = copies;
    // What was deleted during its check stays deleted.
    if (!latest) return;
    const own = copies.find(isSettled) ?? { ...latest, id: this.store.newId() };
    this.store.write({ ...own, outcome });
  }

  /** Gives a function that takes the deletion back. */
  delete(text: string): () => void {
    const copies = this.store.visible().filter((version) => version.text === text);
    for (const copy of copies) this.store.delete(copy);
    return () => copies.forEach((copy) => this.store.undelete(copy));
  }

  private show({ text, language }: Draft): void {
    const id = this.isOpen ? this.current.id : this.store.newId();
    const at = Math.max(this.now(), this.current.at + 1);
    this.current = { id, text, language, at, outcome: null };
    this.store.write(this.current);
    this.tab.write(SHOWN_KEY, id);
    if (!this.isOpen) this.keepToLimit();
    this.isOpen = true;
  }

  /** Past the limit, what was deleted or is a needless copy goes first, and then the oldest. */
  private keepToLimit(): void {
    const stored = this.store.all().filter((version) => !isOldDraft(version));
    if (stored.length <= MOST_VERSIONS) return;
    const needed = this.copiesByText()
      .filter(([latest], place) => place < MOST_VERSIONS || latest!.id === this.current.id)
      .flatMap((copies) => [copies[0], copies.at(-1), judgedAmong(copies, copies[0]!)]);
    const neededIds = new Set([this.current, ...needed].flatMap((version) => version?.id ?? []));
    const spare = stored.filter(({ id }) => !neededIds.has(id));
    const room = Math.max(0, MOST_VERSIONS - neededIds.size);
    for (const version of spare.slice(room)) this.store.forget(version);
  }

  private copiesOf(draft: Draft): Version[] {
    return this.store.visible().filter((version) => isSameCode(version, draft));
  }

  /** Each text's copies, the latest first. The texts are in the order of their earliest copies. */
  private copiesByText(): Version[][] {
    const byText = new Map<string, Version[]>();
    for (const version of this.store.visible().reverse())
      if (version.text.trim() !== '')
        byText.set(version.text, [version, ...(byText.get(version.text) ?? [])]);
    return [...byText.values()].reverse();
  }
}

function judgedAmong(copies: readonly Version[], draft: Draft): Version | undefined {
  return copies.find((copy) => copy.outcome && isSameCode(copy, draft));
}
