import { diffLines } from 'diff';
import { hunksOf } from '../../src/fix/explain/diff.js';
import { disclosure, html, isNew, onceButton, redraw, type Child } from '../dom.js';
import { lang, say } from '../lang.js';
import type { Checks, State } from './checks.js';
import { codeView } from './code-view.js';
import { codeOf } from './code.js';
import { diffView } from './diff-view.js';
import { outcomeView } from './outcome-view.js';
import type { Version } from './version-store.js';
import { MOST_VERSIONS, type Versions } from './versions.js';

/** A longer diff is folded, and one of more lines than `compared` would take long to make. */
const MOST_LINES = { unfolded: 12, compared: 200 };

/** The list of every text that the editor has held. */
export class VersionsView {
  readonly element = html('details', { class: 'versions' });
  private readonly title = html('summary');
  private readonly list = html('ul', { tabindex: -1 });
  private readonly note = html('small');
  /** What was deleted on this page keeps its place, with a way back. */
  private readonly deleted = new Map<string, { version: Version; undo: () => void }>();
  /** By text. A row is made again only when it would read otherwise, so that typing stays quick. */
  private rows = new Map<string, { madeFor: unknown[]; element: HTMLElement }>();

  constructor(
    private readonly versions: Versions,
    private readonly checks: Checks,
    private readonly desk: { bringBack(version: Version): void; draw(): void },
  ) {
    this.element.append(this.title, this.list, this.note);
    this.element.addEventListener('toggle', () => this.draw());
  }

  draw(): void {
    const kept = this.versions.list();
    for (const { text } of kept) this.deleted.delete(text);
    const gone = [...this.deleted.values()].map(({ version }) => version);
    const all = [...kept, ...gone].sort((a, b) => b.at - a.at);
    this.element.hidden = all.length === 0;
    this.title.textContent = say.versions(kept.length);
    this.note.textContent = say.versionsNote(MOST_VERSIONS);

    const earlierRows = this.rows;
    this.rows = new Map();
    const rows = (this.element.open ? all : []).map((version, index) => {
      if (gone.includes(version)) return this.deletedRow(version);
      const { text, at, language } = version;
      const [number, before] = [all.length - index, kept[kept.indexOf(version) + 1]];
      const state = this.checks.stateOf(version);
      const isCurrent = text === this.versions.current.text;
      const outcome = 'outcome' in state ? JSON.stringify(state.outcome) : state.kind;
      const madeFor = [lang, number, at, language, outcome, isCurrent, before?.text];
      const earlier = earlierRows.get(text);
      const isSame = earlier && !isNew(madeFor, earlier.madeFor);
      const element = isSame ? earlier.element : this.row(version, number, state, before);
      this.rows.set(text, { madeFor, element });
      return element;
    });
    redraw(this.list, ...rows);
  }

  private row(version: Version, number: number, state: State, before?: Version): HTMLElement {
    const { id, text, at } = version;
    const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
    const time = at > 0 ? new Date(at).toLocaleString(lang, style) : say.oldDraft;
    const remove = (): void => {
      this.deleted.set(text, { version, undo: this.versions.delete(text) });
      this.desk.draw();
    };
    const isCurrent = text === this.versions.current.text;
    const actions = isCurrent
      ? [html('b', { class: 'in-editor' }, say.inEditor)]
      : [
          onceButton({ class: 'small' }, () => this.desk.bringBack(version), say.bringBack),
          onceButton({ class: 'small', 'data-focus': id }, remove, say.discard),
        ];
    return html(
      'li',
      isCurrent ? { 'aria-current': 'true' } : {},
      html('p', {}, html('b', {}, say.version(number)), ...stateView(state)),
      html('p', {}, html('small', {}, time), html('span', { class: 'buttons' }, ...actions)),
      ...(before ? differences(before.text, text) : []),
      codeView(say.readVersion, text, () => codeOf(version).language),
    );
  }

  private deletedRow({ id, text }: Version): HTMLElement {
    const undo = (): void => {
      this.deleted.get(text)!.undo();
      this.desk.draw();
    };
    const back = onceButton({ class: 'small', 'data-focus': id }, undo, say.undo);
    return html('li', {}, html('p', {}, html('small', {}, say.deleted), back));
  }
}

function stateView(state: State): HTMLElement[] {
  if ('outcome' in state) return outcomeView(state.outcome);
  return [html('span', { class: 'verdict neutral' }, say.states[state.kind])];
}

function differences(beforeText: string, afterText: string): Child[] {
  // With every line ended, two last lines that read the same are the same.
  const [before, after] = [`${beforeText}\n`, `${afterText}\n`];
  const changes = diffLines(before, after, { maxEditLength: MOST_LINES.compared });
  if (!changes) return [html('small', {}, say.tooDifferent(MOST_LINES.compared))];
  const linesThatAre = (side: 'added' | 'removed'): number =>
    changes.reduce((sum, change) => sum + (change[side] ? change.count : 0), 0);
  const [added, removed] = [linesThatAre('added'), linesThatAre('removed')];
  const drawn = (): Child[] => diffView(hunksOf(before, after));
  if (added + removed <= MOST_LINES.unfolded) return drawn();
  return [disclosure(say.linesChanged(added, removed), drawn)];
}
