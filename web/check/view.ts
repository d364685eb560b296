import WRONG_EXAMPLE from '../../examples/wrong.js?raw';
import { ALL_LANGUAGES, isPost, languageNamed, languageOfFile } from '../../src/languages/table.js';
import { SOURCE_LIMIT } from '../../src/syntax/reason.js';
import { button, html } from '../dom.js';
import { heading } from '../heading.js';
import { inEachLang, labelled, say, words } from '../lang.js';
import { didLastRunDie, storeOf } from '../storage.js';
import { codeOf, guessedTitle, type Draft } from './code.js';
import type { Editor } from './editor.js';
import { textOf } from './open-file.js';
import { casesView } from './other-languages.js';
import { ReportPane } from './report-pane.js';
import { VersionsView } from './versions-view.js';
import { Versions, type Typing } from './versions.js';

export interface CheckView {
  readonly element: HTMLElement;
  /** Puts code into the editor, and checks it. */
  take(code: string | readonly File[]): void;
}

export function makeCheckView(): CheckView {
  let editor: Editor | null = null;
  const versions = new Versions(storeOf('localStorage'), storeOf('sessionStorage'));
  const replace = (draft: Draft): void => {
    versions.replace(draft);
    editor?.replace(draft.text);
    onEdit();
  };
  const pane = new ReportPane(versions, { replace, mark: (marks) => editor?.mark(marks), draw });
  const { status, checks } = pane;
  const check = (): void => pane.check();
  // Code that is brought back may be what closed the tab, so it waits to be checked.
  const bringBack = (version: Draft): void => {
    replace(version);
    editor?.focus();
  };
  const history = new VersionsView(versions, checks, { bringBack, draw });

  function onEdit(): void {
    // A notice is about the text that it was given for.
    status.notify(null);
    checks.update();
  }

  const checkText = (text: string, language: string | null = null): void => {
    replace({ text, language });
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
    onEdit();
  });
  const notSaved = html('p', { class: 'notice', role: 'status' }, words('notSaved'));

  function draw(): void {
    const { text, language } = versions.current;
    guessed.textContent = text.trim() === '' ? say.notGuessed : say.guessed(guessedTitle(text));
    chooser.value = languageNamed(language)?.name ?? '';
    notSaved.hidden = versions.isSaved;
    history.draw();
    editor?.highlight(codeOf(versions.current).language);
    pane.draw();
  }
  inEachLang(() => checks.update());
  // Another tab may have made room.
  addEventListener('storage', () => {
    versions.save();
    draw();
  });

  const frame = html('div', { class: 'editor' }, html('p', {}, words('loading')));
  import('./editor.js').then(
    ({ makeEditor }) => {
      frame.replaceChildren();
      const onType = (typing: Typing): void => {
        versions.type(typing);
        onEdit();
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
  const code = html('div', { class: 'code' }, toolbar, editorHead, frame, ...underEditor);
  const title = heading('checkTitle', 'checkLead');
  const panes = html('div', { class: 'panes' }, code, status.element, pane.element);
  const element = html('section', { class: 'check-view' }, ...title, panes, casesView());
  return {
    element,
    take: (code) => (typeof code === 'string' ? checkText(code) : void open(code)),
  };
}
