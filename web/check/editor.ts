import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { syntaxHighlighting, type LanguageSupport } from '@codemirror/language';
import { closeSearchPanel, openSearchPanel } from '@codemirror/search';
import { Compartment, EditorState, StateEffect, StateField, type Text } from '@codemirror/state';
import {
  Decoration,
  WidgetType,
  keymap,
  placeholder,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { EditorView, basicSetup } from 'codemirror';
import type { Language } from '../../src/languages/language.js';
import { editorPhrases } from '../../src/output/messages/editor.js';
import { html } from '../dom.js';
import { inEachLang, lang, say } from '../lang.js';
import type { Typing } from './versions.js';

/** Something to show on one line: a colour, and text beside it. */
export interface LineMark {
  readonly line: number;
  readonly tone: 'error' | 'current' | 'past' | 'lead';
  readonly text?: string;
}

export interface Editor {
  /** Shows other code, without calling `onType`. */
  replace(source: string): void;
  highlight(language: Language): void;
  focus(): void;
  /** The marks go with the next change. The last one is scrolled into view. */
  mark(marks: readonly LineMark[]): void;
}

interface EditorOptions {
  readonly parent: HTMLElement;
  readonly source: string;
  readonly labelledBy: string;
  readonly onType: (typing: Typing) => void;
  readonly onRun: () => void;
}

class Remark extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return html('span', { class: 'line-remark' }, this.text);
  }
}

const setMarks = StateEffect.define<readonly LineMark[]>();

const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    if (marks) return decorate(marks, newDoc);
    return docChanged ? Decoration.none : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorate(marks: readonly LineMark[], doc: Text): DecorationSet {
  const ranges = marks.flatMap(({ line, tone, text }) => {
    const { from, to } = doc.line(Math.min(line, doc.lines));
    const remark = text ? [Decoration.widget({ widget: new Remark(text), side: 1 }).range(to)] : [];
    return [Decoration.line({ class: `line-${tone}` }).range(from), ...remark];
  });
  return Decoration.set(ranges, true);
}

/** The languages that the page cannot run look near enough like JavaScript. */
function grammarOf({ name }: Language): LanguageSupport {
  return name === 'python' ? python() : javascript({ typescript: name !== 'javascript' });
}

function typingOf({ changes, state, transactions }: ViewUpdate): Typing {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  const added = changes.newLength - changes.length + removed;
  const isUndo = transactions.some((one) => one.isUserEvent('undo') || one.isUserEvent('redo'));
  return { text: state.doc.toString(), removed, isDeletion: added === 0 || isUndo };
}

/** Code in the editor's colours, for reading outside it. */
export function coloured(text: string, language: Language): (Node | string)[] {
  const parts: (Node | string)[] = [];
  highlightCode(
    text,
    grammarOf(language).language.parser.parse(text),
    classHighlighter,
    (code, classes) => parts.push(classes ? html('span', { class: classes }, code) : code),
    () => parts.push('\n'),
  );
  return parts;
}

/** Tab is left to move the focus, so that the keyboard is never trapped. */
export function makeEditor({ parent, source, labelledBy, onType, onRun }: EditorOptions): Editor {
  const [grammar, phrases] = [new Compartment(), new Compartment()];
  let highlighted: Language | undefined;
  let isReplacing = false;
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
      grammar.of([]),
      phrases.of([]),
      marksField,
      EditorView.lineWrapping,
      // Classes rather than colours, so that the style sheet can follow the theme.
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ 'aria-labelledby': labelledBy, tabindex: '0' }),
      // The view around it takes a dropped file; the editor would paste it in.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => {
        // The editor takes no change from inside one of its own, and drawing the page makes some.
        if (update.docChanged && !isReplacing) queueMicrotask(() => onType(typingOf(update)));
      }),
    ],
  });
  inEachLang(() => {
    const worded = [EditorState.phrases.of(editorPhrases[lang]), placeholder(say.pasteHere)];
    view.dispatch({ effects: phrases.reconfigure(worded) });
    // An open panel keeps the words that it was made with.
    if (closeSearchPanel(view)) openSearchPanel(view);
  });

  return {
    replace(text) {
      isReplacing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      isReplacing = false;
    },
    focus: () => view.focus(),
    highlight(language) {
      if (language !== highlighted)
        view.dispatch({ effects: grammar.reconfigure(grammarOf(language)) });
      highlighted = language;
    },
    mark(marks) {
      view.dispatch({ effects: setMarks.of(marks) });
      const { doc } = view.state;
      const last = marks.at(-1);
      if (!last) return;
      // Only the editor scrolls, and not the page around it.
      const { top } = view.lineBlockAt(doc.line(Math.min(last.line, doc.lines)).from);
      view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
    },
  };
}
