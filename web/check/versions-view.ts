import { diffArrays } from 'diff';
import { checkMessages } from '../../src/output/messages/check.js';
import { clip, harmless } from '../../src/text/harmless.js';
import { html, onceButton, redraw } from '../dom.js';
import { lang, say } from '../lang.js';
import { MOST_VERSIONS, type Version, type Versions } from './versions.js';

const PREVIEW = { lines: 3, characters: 100 };
const MOST_EDITS = 100;

/** The list of every text that the editor has held. */
export class VersionsView {
  readonly element = html('details', { class: 'versions' });
  private readonly title = html('summary');
  private readonly list = html('div', { tabindex: -1 });
  /** What was deleted on this page keeps its place, with a way back. */
  private readonly deleted = new Map<string, { version: Version; undo: () => void }>();

  constructor(
    private readonly versions: Versions,
    private readonly bringBack: (version: Version) => void,
  ) {
    this.element.append(this.title, this.list);
    this.element.addEventListener('toggle', () => this.draw());
  }

  draw(): void {
    const kept = this.versions.list();
    const isGone = ({ text }: Version): boolean => !kept.some((version) => version.text === text);
    const gone = [...this.deleted.values()].map(({ version }) => version).filter(isGone);
    const all = [...kept, ...gone].sort((a, b) => b.at - a.at);
    this.element.hidden = all.every(({ text }) => text === this.versions.current.text);
    this.title.textContent = say.versions(kept.length);
    const rows = (this.element.open ? all : []).map((version) =>
      gone.includes(version)
        ? this.deletedRow(version)
        : this.row(version, kept[kept.indexOf(version) + 1]),
    );
    redraw(this.list, html('ul', {}, ...rows), html('small', {}, say.versionLimit(MOST_VERSIONS)));
  }

  private row(version: Version, before: Version | undefined): HTMLElement {
    const { text, at, verdict } = version;
    const time =
      at > 0
        ? new Date(at).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' })
        : say.oldDraft;
    const isJudged = verdict !== null && verdict !== 'not-checked';
    const tone = !isJudged ? 'neutral' : verdict.endsWith('correct') ? 'good' : 'bad';
    const word = checkMessages[lang].verdicts[verdict ?? 'not-checked'];
    const badge = html('span', { class: `verdict ${tone}` }, word);
    const remove = (): void => {
      this.deleted.set(text, { version, undo: this.versions.delete(text) });
      this.draw();
    };
    const actions =
      text === this.versions.current.text
        ? [html('small', {}, say.inEditor)]
        : [
            onceButton({ class: 'small' }, () => this.bringBack(version), say.bringBack),
            onceButton({ class: 'small', 'data-focus': version.id }, remove, say.discard),
          ];
    const head = html('p', {}, html('span', {}, time), badge, ...actions);
    return html('li', {}, head, html('pre', {}, differences(before?.text ?? '', text).join('\n')));
  }

  private deletedRow({ id, text }: Version): HTMLElement {
    const undo = (): void => {
      this.deleted.get(text)!.undo();
      this.draw();
    };
    const back = onceButton({ class: 'small', 'data-focus': id }, undo, say.undo);
    return html('li', {}, html('p', {}, html('span', {}, say.deleted), back));
  }
}

/** The first few lines that one text has and the other lacks. */
function differences(before: string, after: string): string[] {
  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');
  const [old, now] = [linesOf(before), linesOf(after)];
  // Texts that have little in common would take long to compare, so each then counts whole.
  const changes = diffArrays(old, now, { maxEditLength: MOST_EDITS });
  const rowsOf = (side: 'removed' | 'added', sign: string, whole: string[]): string[] => {
    const lines = changes?.flatMap((change) => (change[side] ? change.value : [])) ?? whole;
    return lines.map((line) => `${sign} ${harmless(clip(line.trim(), PREVIEW.characters))}`);
  };
  const [removed, added] = [rowsOf('removed', '−', old), rowsOf('added', '+', now)];
  const all = removed.length + added.length;
  if (all === 0) return [say.layoutOnly];
  const ordered = all <= PREVIEW.lines ? [...removed, ...added] : [...added, ...removed];
  const shown = ordered.slice(0, PREVIEW.lines);
  return all > shown.length ? [...shown, say.linesChanged(added.length, removed.length)] : shown;
}
