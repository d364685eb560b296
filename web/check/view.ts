import WRONG_EXAMPLE from '../../examples/wrong.js?raw';
import {
  ALL_LANGUAGES,
  guessLanguage,
  isPost,
  languageNamed,
  languageOfFile,
} from '../../src/languages/table.js';
import { SOURCE_LIMIT } from '../../src/syntax/reason.js';
import { button, html } from '../dom.js';
import { heading } from '../heading.js';
import { inEachLang, labelled, say, words } from '../lang.js';
import { didLastRunDie, storeOf } from '../storage.js';
import type { Editor } from './editor.js';
import type { Code } from './findings.js';
import { textOf } from './open-file.js';
import { casesView } from './other-languages.js';
import { ReportPane } from './report-pane.js';
import { Status } from './status.js';
import { VersionsView } from './versions-view.js';
import { Versions } from './versions.js';

export interface CheckView {
  readonly element: HTMLElement;
  /** Puts code into the editor, and checks it. */
  take(code: string | readonly File[]): void;
}

export function makeCheckView(): CheckView {
  let editor: Editor | null = null;
  const versions = new Versions(storeOf('localStorage'), storeOf('sessionStorage'));
  const currentCode = (): Code => {
    const { text, language } = versions.current;
    return { text, language: languageNamed(language) ?? guessLanguage(text) };
  };
  const replace = (text: string, language: string | null): void => {
    versions.replace(text, language);
    editor?.replace(text);
    draw();
  };

  const status = new Status();
  const pane = new ReportPane(status, {
    code: currentCode,
    replace: (text) => replace(text, versions.current.language),
    mark: (marks) => editor?.mark(marks),
    onCheck: () => versions.keep(),
    onVerdict(text, verdict) {
      versions.noteVerdict(text, verdict);
      draw();
    },
  });
  const check = (): void => void pane.check();
  // Code that is brought back may be what closed the tab, so it waits to be checked.
  const history = new VersionsView(versions, ({ text, language }) => {
    status.stop();
    replace(text, language);
    editor?.focus();
  });

  const checkText = (text: string, language: string | null = null): void => {
    replace(text, language);
    check();
  };
  const showExample = (): void =>
    checkText(WRONG_EXAMPLE.replace(/^\/\/.*/, `// ${say.exampleComment}`));
  const open = async ([file, ...others]: readonly File[]): Promise<void> => {
    if (file === undefined) return;
    if (others.length > 0) return status.notify(() => say.severalFiles(others.length + 1));
    const language = languageOfFile(file.name);
    const refuse = (): void => status.notify(() => say.notASolution(file.name));
    if (!language && !isPost(file.name) && !/\.txt$/i.test(file.name)) return refuse();
    if (file.size > SOURCE_LIMIT) return status.notify('tooLarge');
    try {
      const text = await textOf(file);
      if (text === null) refuse();
      else checkText(text, language?.name);
    } catch {
      status.notify('couldNotLoad');
    }
  };

  const picker = html('input', { type: 'file', hidden: '' });
  picker.addEventListener('change', () => {
    void open([...(picker.files ?? [])]);
    picker.value = '';
  });
  const guessed = html('option', { value: '' });
  const titles = ALL_LANGUAGES.map(({ name, title }) => html('option', { value: name }, title));
  const chooser = labelled(html('select', {}, guessed, ...titles), 'language');
  chooser.addEventListener('change', () => {
    versions.setLanguage(chooser.value || null);
    draw();
  });
  const notSaved = html('p', { class: 'notice', role: 'status' }, words('notSaved'));

  function draw(): void {
    const { text, language } = versions.current;
    guessed.textContent = say.guessed(guessLanguage(text).title);
    chooser.value = languageNamed(language)?.name ?? '';
    notSaved.hidden = versions.isSaved;
    history.draw();
    // The editor takes no change from inside one of its own.
    queueMicrotask(() => {
      editor?.highlight(currentCode().language);
      pane.draw();
    });
  }
  inEachLang(draw);
  addEventListener('storage', () => history.draw());

  const frame = html('div', { class: 'editor' }, html('p', {}, words('loading')));
  import('./editor.js').then(
    ({ makeEditor }) => {
      frame.replaceChildren();
      const onType = (text: string, removed: number): void => {
        versions.type(text, removed);
        draw();
      };
      editor = makeEditor({
        parent: frame,
        source: versions.current.text,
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
    button({}, () => picker.click(), words('open')),
    button({ class: 'star' }, showExample, words('example')),
    picker,
  );
  const label = html('b', { id: 'editor-label' }, words('editor'));
  const editorHead = html('div', { class: 'editor-head' }, label, chooser);
  const underEditor = [pane.traceElement, notSaved, history.element];
  const code = html('div', { class: 'code' }, editorHead, frame, ...underEditor);
  const title = heading('checkTitle', 'checkLead');
  const panes = html('div', { class: 'panes' }, status.element, code, pane.element);
  const element = html('section', { class: 'check-view' }, ...title, toolbar, panes, casesView());
  return {
    element,
    take: (code) => (typeof code === 'string' ? checkText(code) : void open(code)),
  };
}
