import WRONG_EXAMPLE from '../examples/wrong.js?raw';
import { checkMessages } from '../src/messages/check.js';
import { decodeFile } from '../src/text/encoding.js';
import { SOURCE_LIMIT } from '../src/trial/obstacle.js';
import { button, enable, html } from './dom.js';
import type { Editor } from './editor.js';
import { heading } from './heading.js';
import { Judging } from './judging.js';
import { lang, say, words } from './lang.js';
import { otherLanguages } from './other-languages.js';
import { loadDraft, saveDraft } from './storage.js';
import type { Draft } from './storage.js';

export function makeCheckView(): HTMLElement {
  let draft = loadDraft();
  let editor: Editor | null = null;

  const check = (): void =>
    draft.source.trim() === ''
      ? judging.notify(() => say.emptySource)
      : judging.start(draft.source);
  const stop = button(
    { 'aria-disabled': 'true' },
    () => judging.notify(() => say.stopped),
    words(() => say.stop),
  );
  const judging = new Judging((isBusy) => enable(stop, isBusy));
  const notSaved = html(
    'p',
    { class: 'notice', role: 'status', hidden: '' },
    words(() => say.notSaved),
  );

  const keep = (next: Draft): void => {
    draft = next;
    notSaved.hidden = saveDraft(draft);
    restore.hidden = draft.replaced === null;
  };
  /** The code that gives way is kept, so that one click cannot lose it. */
  const replace = (source: string): void => {
    const isWorthKeeping = ![source.trim(), WRONG_EXAMPLE.trim(), ''].includes(draft.source.trim());
    keep({
      source,
      replaced: isWorthKeeping ? draft.source : source === draft.replaced ? null : draft.replaced,
    });
    editor?.replace(source);
    check();
  };
  const restore = button(
    {},
    () => replace(draft.replaced ?? ''),
    words(() => say.restore),
  );
  restore.hidden = draft.replaced === null;

  const open = async (file: File | undefined): Promise<void> => {
    if (file === undefined) return;
    if (!/\.([cm]?[jt]s|txt)$/i.test(file.name))
      return judging.notify(() => say.notAScript(file.name));
    if (file.size > SOURCE_LIMIT)
      return judging.notify(() => checkMessages[lang].reasons['too-large']({ code: 'too-large' }));
    try {
      // Unlike Node's, a browser's euc-kr decoder reads all of CP949.
      replace(
        decodeFile(new Uint8Array(await file.arrayBuffer()), (bytes, encoding) =>
          new TextDecoder(encoding).decode(bytes),
        ),
      );
    } catch (error) {
      judging.notify(() => say.couldNotRun(String(error)));
    }
  };
  const picker = html('input', { type: 'file', hidden: '' });
  picker.addEventListener('change', () => {
    void open(picker.files?.[0]);
    picker.value = '';
  });

  const frame = html(
    'div',
    { class: 'editor' },
    html(
      'p',
      {},
      words(() => say.loading),
    ),
  );
  import('./editor.js').then(
    ({ makeEditor }) => {
      frame.replaceChildren();
      editor = makeEditor({
        parent: frame,
        source: draft.source,
        labelledBy: 'editor-label',
        onChange: (source) => keep({ ...draft, source }),
        onRun: check,
      });
    },
    () =>
      frame.replaceChildren(
        html(
          'p',
          {},
          words(() => say.couldNotLoad),
        ),
      ),
  );

  const element = html(
    'section',
    { class: 'check-view' },
    ...heading(
      () => say.checkTitle,
      () => say.checkLead,
    ),
    html(
      'span',
      { id: 'editor-label', hidden: '' },
      words(() => say.editor),
    ),
    html(
      'div',
      { class: 'toolbar' },
      button(
        { class: 'primary' },
        check,
        words(() => say.run),
      ),
      stop,
      restore,
      button(
        {},
        () => picker.click(),
        words(() => say.open),
      ),
      button(
        { class: 'star' },
        () => replace(WRONG_EXAMPLE),
        words(() => say.example),
      ),
      picker,
    ),
    frame,
    notSaved,
    judging.element,
    otherLanguages(),
  );
  // On the whole window, because a browser leaves the page for a file that is dropped beside it.
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (element.hidden || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') void open(event.dataTransfer.files[0]);
    });
  }
  return element;
}
