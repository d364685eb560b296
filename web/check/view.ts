import WRONG_EXAMPLE from '../../examples/wrong.js?raw';
import { reasonMessages } from '../../src/messages/reasons.js';
import {
  ALL_LANGUAGES,
  guessLanguage,
  isPost,
  languageOfFile,
  languageNamed,
} from '../../src/languages/table.js';
import type { Language } from '../../src/languages/language.js';
import { SOURCE_LIMIT } from '../../src/source/reason.js';
import { button, enable, html } from '../dom.js';
import { heading } from '../heading.js';
import { inEachLang, labelled, lang, say, words } from '../lang.js';
import { didLastRunDie } from '../storage.js';
import { Drafts } from './drafts.js';
import type { Editor } from './editor.js';
import { keptView } from './kept-view.js';
import { takeDrops, textOf } from './open-file.js';
import { casesView } from './other-languages.js';
import { ReportPane, type Code } from './report-pane.js';
import { Status } from './status.js';

export function makeCheckView(): HTMLElement {
  let editor: Editor | null = null;
  const drafts = new Drafts(draw);
  const currentCode = (): Code => {
    const { source, language } = drafts.current;
    return { text: source, language: language ?? guessLanguage(source) };
  };

  const stop = button({ 'aria-disabled': 'true' }, () => status.notify('stopped'), words('stop'));
  const status = new Status((isBusy) => enable(stop, isBusy));
  const pane = new ReportPane(status, currentCode, () => editor);
  const check = (): void => void pane.check();

  const replace = (source: string, isTyped: boolean, language: Language | null): void => {
    editor?.replace(source);
    drafts.replace(source, isTyped, language);
    // Code that is brought back may be what closed the tab, so it waits to be asked.
    if (isTyped) status.stop();
    else check();
  };
  const bringBack = (source: string): void => replace(source, true, null);
  const showExample = (): void =>
    replace(WRONG_EXAMPLE.replace(/^\/\/.*/, `// ${say.exampleComment}`), false, null);
  const open = async (file: File | undefined): Promise<void> => {
    if (file === undefined) return;
    const language = languageOfFile(file.name);
    const refuse = (): void => status.notify(() => say.notASolution(file.name));
    if (!language && !isPost(file.name) && !/\.txt$/i.test(file.name)) return refuse();
    if (file.size > SOURCE_LIMIT)
      return status.notify(() => reasonMessages[lang].reasons['too-large']({ code: 'too-large' }));
    try {
      const text = await textOf(file);
      if (text === null) refuse();
      else replace(text, false, language);
    } catch {
      status.notify('couldNotLoad');
    }
  };

  const picker = html('input', { type: 'file', hidden: '' });
  picker.addEventListener('change', () => {
    void open(picker.files?.[0]);
    picker.value = '';
  });
  const guessed = html('option', { value: '' });
  const titles = ALL_LANGUAGES.map(({ name, title }) => html('option', { value: name }, title));
  const chooser = labelled(html('select', {}, guessed, ...titles), 'language');
  chooser.addEventListener('change', () => drafts.setLanguage(languageNamed(chooser.value)));
  const restore = button(
    { class: 'small' },
    () => bringBack(drafts.current.kept[0]!),
    words('restore'),
  );
  const kept = html('details', { class: 'kept' });
  const notSaved = html('p', { class: 'notice', role: 'status' }, words('notSaved'));

  function draw(): void {
    const { current } = drafts;
    guessed.textContent = say.guessed(guessLanguage(current.source).title);
    chooser.value = current.language?.name ?? '';
    notSaved.hidden = drafts.isSaved;
    restore.hidden = kept.hidden = current.kept.length === 0;
    kept.replaceChildren(...keptView(current.kept, bringBack, (source) => drafts.discard(source)));
    // The editor takes no change from inside one of its own.
    queueMicrotask(() => {
      editor?.highlight(currentCode().language);
      pane.draw();
    });
  }
  inEachLang(draw);

  const frame = html('div', { class: 'editor' }, html('p', {}, words('loading')));
  import('./editor.js').then(
    ({ makeEditor }) => {
      frame.replaceChildren();
      const onType = (source: string): void => drafts.type(source);
      editor = makeEditor({
        parent: frame,
        source: drafts.current.source,
        labelledBy: 'editor-label',
        onType,
        onRun: check,
      });
      draw();
    },
    () => frame.replaceChildren(html('p', {}, words('couldNotLoad'))),
  );
  void didLastRunDie().then((died) => died && status.notify('tabDied'));

  const toolbar = html(
    'div',
    { class: 'toolbar' },
    button({ class: 'primary' }, check, words('run')),
    stop,
    button({}, () => picker.click(), words('open')),
    button({ class: 'star' }, showExample, words('example')),
    picker,
  );
  const editorHead = html(
    'div',
    { class: 'editor-head' },
    html('b', { id: 'editor-label' }, words('editor')),
    restore,
    chooser,
  );
  const code = html('div', { class: 'code' }, editorHead, frame, pane.traceElement, notSaved, kept);
  const element = html(
    'section',
    { class: 'check-view' },
    ...heading('checkTitle', 'checkLead'),
    toolbar,
    html('div', { class: 'panes' }, status.element, code, pane.element),
    casesView(),
  );
  takeDrops(element, (file) => void open(file));
  return element;
}
