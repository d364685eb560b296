import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { keymap, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { EditorView, basicSetup } from 'codemirror';

export interface Editor {
  replace(source: string): void;
}

interface Options {
  readonly parent: HTMLElement;
  readonly source: string;
  readonly labelledBy: string;
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
}

/** Tab is left to move the focus, so that the keyboard is never trapped. */
export function makeEditor({ parent, source, labelledBy, onChange, onRun }: Options): Editor {
  const run = (): boolean => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run }]),
      basicSetup,
      javascript({ typescript: true }),
      // Classes rather than colours, so that the style sheet can follow the theme.
      syntaxHighlighting(classHighlighter),
      placeholder('function solution(dartResult) { … }'),
      EditorView.contentAttributes.of({ 'aria-labelledby': labelledBy, tabindex: '0' }),
      // The view around it takes a dropped file; the editor would paste it in.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    replace: (text) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } }),
  };
}
